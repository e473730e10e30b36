/** @deprecated Use `floodOf` in study.ts. */
import type { Maze } from './maze.js';
import { type FloodVisit, floodOf } from './study.js';

export type Footprint = FloodVisit & { readonly counted: boolean };

export function trailOf(_habits: object, maze: Maze): Footprint[] | null {
  return floodOf(maze).map((visit) => ({ ...visit, counted: visit.newWin }));
}
