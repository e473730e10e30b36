/** Facts about a maze that the lessons show. */
import { type Board, boardTexts } from './board.js';
import { engineWith, type Maze } from './maze.js';

export interface Region {
  /** Where Bessie can walk without writing anything. */
  readonly inside: readonly number[];
  /** The papers at its edge: the moves that she can make next. */
  readonly rim: readonly number[];
}

export function regionOf(maze: Maze, filled: number): Region {
  const inside: number[] = [];
  const rim: number[] = [];
  for (const entry of engineWith(maze).query('region', filled)) {
    (entry & 1 ? rim : inside).push(entry >> 1);
  }
  return { inside, rim };
}

// The rest are for mazes of up to 25×25.

/** The fields of `Census` in src/engine/teach/census.h. */
export interface Census {
  readonly cellStates: number;
  readonly nodeStates: number;
  readonly searchSteps: number;
  readonly boards: number;
}

export function censusOf(maze: Maze): Census {
  const counts = new Float64Array(engineWith(maze).query('census').buffer);
  const [cellStates = 0, nodeStates = 0, searchSteps = 0, boards = 0] = counts;
  return { cellStates, nodeStates, searchSteps, boards };
}

/** The unfinished boards that Bessie can hold while she stands on a cell. */
export function boardsAt(maze: Maze, cell: number): Board[] {
  return boardTexts(engineWith(maze).query('boards_at', cell));
}

/** For the start and each paper, its neighbours in the textbook search's graph. */
export function graphOf(maze: Maze): Map<number, number[]> {
  const reply = engineWith(maze).query('graph');
  const graph = new Map<number, number[]>();
  for (let at = 0; at < reply.length; ) {
    const [cell = 0, degree = 0] = reply.subarray(at);
    graph.set(cell, [...reply.subarray(at + 2, at + 2 + degree)]);
    at += 2 + degree;
  }
  return graph;
}
