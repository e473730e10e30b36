import { type Board, boardBits, boardTexts, EMPTY_BOARD } from './board.js';
import { engine } from './engine.js';
import { engineWith, type Maze } from './maze.js';
import type { MazeWarning } from './messages.js';
import { type MazeSource, type ReadOptions, read } from './read.js';

export interface Solution {
  /** The number of distinct boards on which a game can end. */
  readonly count: number;
  /** Those boards, sorted as strings. They are built when first read. */
  readonly boards: readonly Board[];
  readonly warnings: readonly MazeWarning[];
}

function listWins(reach: Int32Array, from: Board): Board[] {
  engine().reach = reach;
  return boardTexts(engine().query('wins', boardBits(from)));
}

function solveHeldMaze(warnings: readonly MazeWarning[]): Solution {
  const count = engine().call('solve');
  const reach = engine().reach;
  let boards: Board[] | undefined;
  return {
    count,
    get boards(): readonly Board[] {
      boards ??= listWins(reach, EMPTY_BOARD);
      return boards;
    },
    warnings,
  };
}

/**
 * Finds every board on which a game in this maze can end.
 * @throws {MazeError} unless the text holds exactly one whole maze.
 */
export function solve(maze: MazeSource, options?: ReadOptions): Solution {
  return solveHeldMaze(read(engine(), maze, options));
}

export function solveMaze(maze: Maze): Solution {
  engineWith(maze);
  return solveHeldMaze(maze.warnings);
}

/** The wins that are still open to a game which has reached this board. */
export function winsAfter(maze: Maze, board: Board): Board[] {
  engineWith(maze).call('solve');
  return listWins(engine().reach, board);
}
