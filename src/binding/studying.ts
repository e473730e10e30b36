/** Facts for the lessons, about a maze of up to 25×25. */
import { BOARDS, CONTEST_MAX_CELLS } from '../../build/generated/constants.js';
import { mtt_census, mtt_visit } from '../../build/generated/types.js';
import { type Board, boardTexts } from './boards.js';
import { FLOOR, type Grid, withMaze } from './mazes.js';
import { check, WORD } from './module.js';
import { type GameState, gameState } from './playing.js';

/** How much work each search does. */
export interface Census {
  /** (cell, board) pairs. */
  readonly cellStates: number;
  /** (node, board) pairs, and the steps that the textbook search takes over them. */
  readonly nodeStates: number;
  readonly searchSteps: number;
  /** Unfinished boards: the solver's states. */
  readonly boards: number;
}

export function censusOf(grid: Grid): Census {
  return withMaze(grid, (wasm, maze) => {
    check(wasm.c.mtt_maze_census(maze, wasm.record));
    return wasm.struct(mtt_census);
  });
}

/** The unfinished boards that Bessie can hold while she stands on a cell. */
export function boardsAt(grid: Grid, cell: number): Board[] {
  return withMaze(grid, (wasm, maze) => {
    const room = wasm.room(BOARDS * WORD);
    check(wasm.c.mtt_maze_boards_at(maze, cell, room, wasm.first));
    return boardTexts(wasm.words(room, wasm.word(wasm.first)));
  });
}

/** For the start and each paper, its neighbours in the textbook search's graph. */
export function graphOf(grid: Grid): Map<number, number[]> {
  const papers = [...grid.cells.keys()].filter((cell) => (grid.cells[cell] ?? FLOOR) < FLOOR);
  return withMaze(grid, (wasm, maze) => {
    const room = wasm.room(CONTEST_MAX_CELLS * WORD);
    const neighbours = (cell: number): number[] => {
      check(wasm.c.mtt_maze_neighbours(maze, cell, room, wasm.first));
      return [...wasm.words(room, wasm.word(wasm.first))];
    };
    return new Map([grid.start, ...papers].map((cell) => [cell, neighbours(cell)]));
  });
}

export interface FloodVisit extends GameState {
  /** The index of the visit that led here, or -1 for the start. */
  readonly parent: number;
  readonly newWin: boolean;
}

/** The cells that a recursive flood fill enters, once each, in order. It turns back at a win. */
export function floodOf(grid: Grid): FloodVisit[] {
  return withMaze(grid, (wasm, maze) => {
    const room = wasm.room(CONTEST_MAX_CELLS * mtt_visit.bytes);
    check(wasm.c.mtt_maze_flood_fill(maze, room, wasm.first));
    return wasm
      .structs(mtt_visit, room, wasm.word(wasm.first))
      .map(({ state, parent, newWin }) => ({ ...gameState(state), parent, newWin }));
  });
}
