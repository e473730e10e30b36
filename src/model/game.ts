/** One game, a step at a time. The engine decides what each step does. */
import { afterMove } from '../binding/boards.js';
import type { Direction, GameState } from '../binding/playing.js';
import { type Board, EMPTY_BOARD } from './board.js';
import { type Grid, paperAt } from './maze.js';

export { DIRECTIONS, type Direction, type GameState, step } from '../binding/playing.js';

export function newGame(grid: Grid): GameState {
  return { cell: grid.start, board: EMPTY_BOARD };
}

export function directionBetween(from: number, to: number): Direction {
  if (Math.abs(to - from) === 1) return to > from ? 'east' : 'west';
  return to > from ? 'south' : 'north';
}

/** A walk with its boards. Only the steps that write are stored, as a walk can have millions. */
export class Route {
  readonly cells: ArrayLike<number>;
  readonly #writes: { step: number; board: Board }[] = [];

  constructor(grid: Grid, cells: ArrayLike<number>) {
    this.cells = cells;
    let board = EMPTY_BOARD;
    for (let step = 1; step < cells.length; step++) {
      const move = paperAt(grid, cells[step] ?? 0);
      const next = move === undefined ? board : afterMove(board, move);
      if (next !== board) this.#writes.push({ step, board: next });
      board = next;
    }
  }

  get steps(): number {
    return this.cells.length - 1;
  }

  at(step: number): GameState {
    const board = this.#writes.findLast((write) => write.step <= step)?.board ?? EMPTY_BOARD;
    return { cell: this.cells[step] ?? 0, board };
  }
}
