/** The solver's answers about a maze of any size. */
import { type Board, boardBits, boardTexts } from './boards.js';
import { MAX_COUNT } from './limits.js';
import { type Grid, withMaze } from './mazes.js';
import { check, type Engine, WORD } from './module.js';
import { type Reading, type ReadOptions, withText } from './read.js';

function count(wasm: Engine, maze: number): number {
  check(wasm.c.mtt_maze_count(maze, wasm.first));
  return wasm.word(wasm.first);
}

function wins(wasm: Engine, maze: number, from = 0): Board[] {
  const room = wasm.room(MAX_COUNT * WORD);
  check(wasm.c.mtt_maze_wins(maze, from, room, wasm.first));
  return boardTexts(wasm.words(room, wasm.word(wasm.first)));
}

export function countWins(grid: Grid): number {
  return withMaze(grid, count);
}

/** The wins that are still open to a game which has reached this board, sorted as strings. */
export function winsAfter(grid: Grid, board: Board): Board[] {
  return withMaze(grid, (wasm, maze) => wins(wasm, maze, boardBits(board)));
}

// These two go straight from the text, which saves copying the cells out and in again.

export function countWinsIn(text: string, options?: ReadOptions): Reading<number> {
  return withText(text, options, count);
}

export function winsIn(text: string): Board[] {
  return withText(text, undefined, wins).result;
}

export interface Region {
  /** Where Bessie can walk without writing anything. */
  readonly inside: readonly number[];
  /** The papers at its edge: the moves that she can make next. */
  readonly rim: readonly number[];
}

export function regionOf(grid: Grid, filled: number): Region {
  return withMaze(grid, (wasm, maze) => {
    const room = wasm.room(grid.cells.length * WORD);
    check(wasm.c.mtt_maze_region(maze, filled, room, wasm.first, wasm.second));
    const inside = wasm.word(wasm.first);
    const cells = [...wasm.words(room, inside + wasm.word(wasm.second))];
    return { inside: cells.slice(0, inside), rim: cells.slice(inside) };
  });
}
