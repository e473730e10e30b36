import type { MazeSource, ReadOptions } from '../binding/read.js';
import type { MazeWarning } from '../messages/reading.js';
import { type Board, boardBits, boardTexts, EMPTY_BOARD } from '../model/board.js';
import { type CheckedText, checkMaze, engineWith } from '../model/maze.js';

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
  readonly #maze: CheckedText;
  #boards: readonly Board[] | undefined;

  /** An own property, so that spreading and JSON see it; shared, since a new getter is slow to make. */
  static readonly #BOARDS: PropertyDescriptor = {
    enumerable: true,
    get(this: LazySolution): readonly Board[] {
      this.#boards ??= winsAfter(this.#maze, EMPTY_BOARD);
      return this.#boards;
    },
  };

  constructor(maze: CheckedText) {
    this.count = engineWith(maze).call('solve');
    Object.defineProperty(this, 'boards', LazySolution.#BOARDS);
    this.warnings = maze.warnings;
    this.#maze = maze;
  }
}

/**
 * Finds every board on which a game in this maze can end.
 * @throws {MazeError} unless the text holds exactly one whole maze.
 */
export function solve(maze: MazeSource, options?: ReadOptions): Solution {
  return solveMaze(checkMaze(maze, options));
}

export function solveMaze(maze: CheckedText): Solution {
  return new LazySolution(maze);
}

/** The wins that are still open to a game which has reached this board. */
export function winsAfter(maze: CheckedText, board: Board): Board[] {
  return boardTexts(engineWith(maze).query('wins', boardBits(board)));
}
