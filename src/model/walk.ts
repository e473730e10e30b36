import { findWalk } from '../binding/playing.js';
import { type Board, parseBoard } from './board.js';
import { type GameState, newGame } from './game.js';
import { type Cell, cellAt, type Grid } from './maze.js';

export interface Walk {
  /** From the start to the winning step, both included. */
  readonly cells: readonly Cell[];
  /** True up to 64×64. In a larger maze the walk is valid, but a shorter one may exist. */
  readonly shortest: boolean;
}

/** The cells of a walk, `from` included. Empty when there is none. */
export function walkCells(grid: Grid, target: Board, from: GameState = newGame(grid)): Int32Array {
  return findWalk(grid, from, parseBoard(target)).cells;
}

/** The same from the start, to a board that need not win. */
export function walkThrough(grid: Grid, board: Board): number[] {
  return [...findWalk(grid, newGame(grid), board, 'any').cells];
}

export function walkMaze(grid: Grid, target: Board): Walk | null {
  const { cells, shortest } = findWalk(grid, newGame(grid), parseBoard(target));
  if (cells.length === 0) return null;
  return { cells: Array.from(cells, (index) => cellAt(grid, index)), shortest };
}
