import { type Wave, waves } from '../binding/discovery.js';
import { CONTEST_MAX_SIZE } from '../binding/limits.js';
import { type Grid, requireSize } from './maze.js';

export type { Wave };

/**
 * The breadth-first search over (cell, board), one footstep at a time. It begins with the start
 * alone, and ends when a step reaches nothing new. It may be abandoned at any point.
 */
export function* discover(grid: Grid): Generator<Wave, void> {
  requireSize(grid, CONTEST_MAX_SIZE, 'The discovery');
  yield* waves(grid);
}
