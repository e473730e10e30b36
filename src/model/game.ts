/** One game, a step at a time. The engine decides what each step does. */
import { type Board, boardBits, boardText, EMPTY_BOARD } from './board.js';
import { engineWith, type Grid, type Maze, paperAt } from './maze.js';

/** In the engine's order. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface GameState {
  readonly cell: number;
  readonly board: Board;
}

export function newGame(grid: Grid): GameState {
  return { cell: grid.start, board: EMPTY_BOARD };
}

/** Null at a wall, and once the game is won. */
export function step(maze: Maze, from: GameState, direction: Direction): GameState | null {
  const heading = DIRECTIONS.indexOf(direction);
  const [cell = 0, bits = 0] = engineWith(maze).query(
    'step',
    from.cell,
    boardBits(from.board),
    heading,
  );
  return cell === from.cell ? null : { cell, board: boardText(bits) };
}

export function directionBetween(from: number, to: number): Direction {
  if (Math.abs(to - from) === 1) return to > from ? 'east' : 'west';
  return to > from ? 'south' : 'north';
}

/** A walk with its boards. Only the steps that write are stored, as a walk can have millions. */
export class Route {
  readonly cells: ArrayLike<number>;
  readonly #writes: { step: number; board: Board }[] = [];

  constructor(maze: Maze, cells: ArrayLike<number>) {
    this.cells = cells;
    let bits = 0;
    for (let step = 1; step < cells.length; step++) {
      const move = paperAt(maze, cells[step] ?? 0);
      const next = move === undefined ? bits : engineWith(maze).call('write', bits, move);
      if (next !== bits) this.#writes.push({ step, board: boardText(next) });
      bits = next;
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
