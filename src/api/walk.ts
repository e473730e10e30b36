import { MAX_DETAILED_SIZE } from '../binding/limits.js';
import type { MazeSource } from '../binding/read.js';
import { type Board, boardBits, parseBoard } from '../model/board.js';
import { type GameState, newGame } from '../model/game.js';
import { type Cell, cellAt, engineWith, type Maze, readMaze } from '../model/maze.js';

export interface Walk {
  /** From the start to the winning step, both included. */
  readonly cells: readonly Cell[];
  /** True up to 64×64. In a larger maze the walk is valid, but a shorter one may exist. */
  readonly shortest: boolean;
}

/** The cells of a walk, `from` included. Empty when there is none. */
export function walkCells(maze: Maze, target: Board, from: GameState = newGame(maze)): Int32Array {
  return engineWith(maze).query('walk', from.cell, boardBits(from.board), parseBoard(target));
}

export function walkMaze(maze: Maze, board: Board): Walk | null {
  const cells = Array.from(walkCells(maze, board), (index) => cellAt(maze, index));
  return cells.length > 0 ? { cells, shortest: maze.size <= MAX_DETAILED_SIZE } : null;
}

/**
 * Finds a game that ends on the board, or returns null when there is none.
 * @throws {MazeError} for a bad maze or a malformed board.
 */
export function walk(maze: MazeSource, board: Board): Walk | null {
  return walkMaze(readMaze(maze), board);
}
