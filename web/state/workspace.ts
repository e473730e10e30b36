/** The maze's text, its history, and the last version of it that was a whole maze. */

import { type Solution, solveMaze } from '../../src/api/solve.js';
import { MazeError } from '../../src/messages/error.js';
import { type Maze, readMaze } from '../../src/model/maze.js';

/** In characters, so that many small mazes can be undone and a few huge ones. */
const HISTORY_LIMIT = 40_000_000;

export interface Puzzle {
  readonly maze: Maze;
  readonly solution: Solution;
}

export class Workspace {
  text = '';
  /** Out of date while there is an error. */
  puzzle: Puzzle | null = null;
  error: MazeError | null = null;
  #past: string[] = [];
  #future: string[] = [];
  #gesture: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that belong to the same gesture, such as one stroke, are undone together. */
  write(text: string, gesture?: unknown): void {
    const continues = gesture !== undefined && gesture === this.#gesture;
    this.#gesture = text === this.text && !continues ? undefined : gesture;
    if (text === this.text) return;
    if (!continues && this.text !== '') this.#remember(this.text);
    this.#future = [];
    this.text = text;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Apart from `write`, so that typing in a huge maze can put it off. */
  solve(): void {
    try {
      const maze = readMaze(this.text);
      const solution = Object.freeze(solveMaze(maze));
      this.puzzle = { maze, solution };
      this.error = null;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.error = error;
    }
  }

  #remember(text: string): void {
    this.#past.push(text);
    let total = this.#past.reduce((sum, { length }) => sum + length, 0);
    while (total > HISTORY_LIMIT && this.#past.length > 1) total -= this.#past.shift()?.length ?? 0;
  }

  #travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
    this.#gesture = undefined;
  }
}
