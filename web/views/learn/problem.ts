/** The task, beside the maze that it is set in. */
import { rules } from '../../widgets/rules.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

export class ProblemChapter implements Chapter {
  readonly title = 'The problem';
  readonly #puzzle: ChapterTools['puzzle'];

  constructor({ puzzle }: ChapterTools) {
    this.#puzzle = puzzle;
  }

  render(): Screen {
    const { maze } = this.#puzzle.value;
    return { scene: { maze, bessie: maze.start }, side: rules() };
  }
}
