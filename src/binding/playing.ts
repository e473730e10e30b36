/** Single games: a step, a walk to a board, and why there is no such walk. */
import { MARK_NEEDED, MARK_OBSTACLE, MARK_REGION } from '../../build/generated/constants.js';
import { mtt_direction, mtt_explanation, mtt_state } from '../../build/generated/types.js';
import { type Board, boardBits, boardText, members } from './boards.js';
import { type Grid, withMaze } from './mazes.js';
import { check } from './module.js';

export const DIRECTIONS = mtt_direction;
export type Direction = (typeof DIRECTIONS)[number];

export interface GameState {
  readonly cell: number;
  readonly board: Board;
}

export function gameState({ cell, board }: { cell: number; board: number }): GameState {
  return { cell, board: boardText(board) };
}

/** Null at a wall, and once the game is won. */
export function step(grid: Grid, from: GameState, direction: Direction): GameState | null {
  return withMaze(grid, (wasm, maze) => {
    const heading = DIRECTIONS.indexOf(direction);
    check(wasm.c.mtt_maze_step(maze, from.cell, boardBits(from.board), heading, wasm.record));
    const next = gameState(wasm.struct(mtt_state));
    return next.cell === from.cell ? null : next;
  });
}

export interface Footsteps {
  /** `from` is included. Empty when there is no such game. */
  readonly cells: Int32Array;
  readonly shortest: boolean;
}

/** `any` allows a target that does not win. */
export type Targets = 'wins' | 'any';

export function findWalk(
  grid: Grid,
  from: GameState,
  target: Board,
  targets: Targets = 'wins',
): Footsteps {
  return withMaze(grid, (wasm, maze) => {
    const { c } = wasm;
    const find = targets === 'any' ? c.mtt_walk_find_any : c.mtt_walk_find;
    check(find(maze, from.cell, boardBits(from.board), boardBits(target), wasm.first));
    const walk = wasm.word(wasm.first);
    try {
      const cells = wasm.words(c.mtt_walk_cells(walk), c.mtt_walk_length(walk)).slice();
      return { cells, shortest: Boolean(c.mtt_walk_is_shortest(walk)) };
    } finally {
      c.mtt_walk_free(walk);
    }
  });
}

/** `mtt_explanation` with lists for its sets of moves, and lists of cells for its marks. */
export interface Findings {
  readonly reason: 'none' | 'no-line' | 'wins-earlier' | 'missing-paper' | 'blocked';
  readonly fullest: Board;
  readonly mostLetters: number;
  readonly moves: Readonly<
    Record<'missing' | 'walledOff' | 'gated' | 'tooSoon' | 'obstacles', number[]>
  >;
  readonly cells: Readonly<Record<'region' | 'needed' | 'obstacles', number[]>>;
}

export function examineBoard(grid: Grid, target: Board, targets: Targets = 'wins'): Findings {
  return withMaze(grid, (wasm, maze) => {
    const room = wasm.room(grid.cells.length);
    const explain = targets === 'any' ? wasm.c.mtt_maze_explain_any : wasm.c.mtt_maze_explain;
    check(explain(maze, boardBits(target), wasm.record, room));
    const why = wasm.struct(mtt_explanation);
    const marks = wasm.bytes(room, why.reason === 'blocked' ? grid.cells.length : 0);
    const marked = (mark: number): number[] =>
      [...marks.keys()].filter((cell) => (marks[cell] ?? 0) & mark);
    return {
      reason: why.reason,
      fullest: boardText(why.fullest),
      mostLetters: why.mostLetters,
      moves: {
        missing: members(why.missing),
        walledOff: members(why.walledOff),
        gated: members(why.gated),
        tooSoon: members(why.tooSoon),
        obstacles: members(why.obstacles),
      },
      cells: {
        region: marked(MARK_REGION),
        needed: marked(MARK_NEEDED),
        obstacles: marked(MARK_OBSTACLE),
      },
    };
  });
}
