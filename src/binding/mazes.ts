/** Mazes as plain values, to and from the engine's handles. */
import { mtt_status } from '../../build/generated/types.js';
import { asMazeError, check, type Engine, engine } from './module.js';

export { FLOOR, WALL } from '../../build/generated/constants.js';

/** Cells are numbered row by row. Each holds FLOOR, WALL or a paper's move. The start is floor. */
export interface Grid {
  readonly size: number;
  readonly start: number;
  readonly cells: Uint8Array;
}

/** Work on a handle, which lasts only until it returns. */
export type MazeAction<Result> = (engine: Engine, maze: number) => Result;

/** Lends the action a maze that the latest call has made, and then frees it. */
export function withNewMaze<Result>(wasm: Engine, action: MazeAction<Result>): Result {
  const maze = wasm.word(wasm.first);
  try {
    return action(wasm, maze);
  } catch (error) {
    throw asMazeError(error);
  } finally {
    wasm.c.mtt_maze_free(maze);
  }
}

export function withMaze<Result>({ size, start, cells }: Grid, action: MazeAction<Result>): Result {
  const wasm = engine();
  check(wasm.c.mtt_maze_create(size, wasm.put(cells), start, wasm.first));
  return withNewMaze(wasm, action);
}

export function copyGrid(wasm: Engine, maze: number): Grid {
  const size = wasm.c.mtt_maze_size(maze);
  const room = wasm.room(size * size);
  wasm.c.mtt_maze_contents(maze, room);
  return { size, start: wasm.c.mtt_maze_start(maze), cells: wasm.bytes(room, size * size).slice() };
}

/** Null when no maze with a count in the range turns up. */
export function generateGrid(size: number, seed: number, least: number, most: number): Grid | null {
  const wasm = engine();
  const status = wasm.c.mtt_maze_generate(size, seed, least, most, wasm.first);
  if (mtt_status[status] === 'cannot-generate') return null;
  check(status);
  return withNewMaze(wasm, copyGrid);
}
