import type { ReadOptions } from '../binding/read.js';
import { countWins, countWinsIn, winsAfter, winsIn } from '../binding/solving.js';
import type { MazeWarning } from '../messages/reading.js';
import { type Board, EMPTY_BOARD } from './board.js';
import type { Maze } from './maze.js';

export { winsAfter };

export interface Solution {
  /** The number of distinct boards on which a game can end. */
  readonly count: number;
  /** Those boards, sorted as strings. They are built when first read. */
  readonly boards: readonly Board[];
  readonly warnings: readonly MazeWarning[];
}

/** Counting is all that most callers want, so the boards wait until they are read. */
class LazySolution implements Solution {
  readonly count: number;
  declare readonly boards: readonly Board[];
  readonly warnings: readonly MazeWarning[];
  readonly #maze: Maze | string;
  #boards: readonly Board[] | undefined;

  /** An own property, so that spreading and JSON see it; shared, since a new getter is slow to make. */
  static readonly #BOARDS: PropertyDescriptor = {
    enumerable: true,
    get(this: LazySolution): readonly Board[] {
      const maze = this.#maze;
      this.#boards ??= typeof maze === 'string' ? winsIn(maze) : winsAfter(maze, EMPTY_BOARD);
      return this.#boards;
    },
  };

  constructor(maze: Maze | string, count: number, warnings: readonly MazeWarning[]) {
    this.count = count;
    this.warnings = warnings;
    Object.defineProperty(this, 'boards', LazySolution.#BOARDS);
    this.#maze = maze;
  }
}

export function solveMaze(maze: Maze): Solution {
  return new LazySolution(maze, countWins(maze), maze.warnings);
}

export function solveText(text: string, options?: ReadOptions): Solution {
  const { result, warnings } = countWinsIn(text, options);
  return new LazySolution(text, result, warnings);
}
