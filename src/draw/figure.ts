/** What a still picture of a maze shows. */

import type { Board } from '../model/board.js';
import { explainMaze } from '../model/explanation.js';
import { Route } from '../model/game.js';
import { type Cell, type Grid, type Maze, WALL } from '../model/maze.js';
import { walkCells } from '../model/walk.js';
import { isOnBorder } from './ground.js';
import type { Marks } from './marks.js';

export interface Figure {
  readonly maze: Grid;
  /** Papers whose squares are filled on it are drawn faded. */
  readonly board?: Board;
  readonly bessie?: number | undefined;
  readonly trail?: { readonly cells: ArrayLike<number>; readonly step: number };
  readonly marks?: Marks;
}

export function walkFigure(maze: Maze, cells: ArrayLike<number>, step = Infinity): Figure {
  const trail = { cells, step: Math.min(step, cells.length - 1) };
  const state = new Route(maze, cells).at(trail.step);
  return { maze, trail, board: state.board, bessie: state.cell };
}

/** The walk to a board, up to a step; or, where there is none, what stands in the way. */
export function figureOf(maze: Maze, board?: Board, step = Number.POSITIVE_INFINITY): Figure {
  if (board === undefined) return { maze, bessie: maze.start };
  const cells = walkCells(maze, board);
  if (cells.length > 0) return walkFigure(maze, cells, step);
  const { fullest, region, needed, obstacles } = explainMaze(maze, board);
  const indexes = (list: readonly Cell[]): number[] =>
    list.map(({ row, column }) => row * maze.size + column);
  // The outer wall is drawn as a fence, which has no cells to mark.
  const obstacle = indexes(obstacles).filter(
    (cell) => maze.cells[cell] !== WALL || !isOnBorder(maze, cell),
  );
  return {
    maze,
    bessie: maze.start,
    marks: { region: indexes(region), needed: indexes(needed), obstacle },
    ...(fullest && { board: fullest }),
  };
}
