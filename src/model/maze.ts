/** A maze as a plain value, for code that draws it, edits it or asks about it many times. */

import { type Engine, engine } from '../binding/engine.js';
import { engineText, type MazeSource, type ReadOptions, read } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import type { MazeWarning } from '../messages/reading.js';
import { MOVES, moveName } from './board.js';

/** Both count from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A value below FLOOR is a paper with that move. */
export const FLOOR = MOVES;
export const WALL = MOVES + 1;

/** Cells are numbered row by row. The start is a floor cell. */
export interface Grid {
  readonly size: number;
  readonly start: number;
  readonly cells: Uint8Array;
}

/** A text that the engine has accepted, and can be given again. */
export interface CheckedText {
  readonly warnings: readonly MazeWarning[];
  readonly source: string | Uint8Array;
}

export interface Maze extends Grid, CheckedText {}

export function checkMaze(source: MazeSource, options?: ReadOptions): CheckedText {
  const text = engineText(source);
  const warnings = read(engine(), text, options);
  // The caller may reuse its bytes.
  const checked = { warnings, source: typeof text === 'string' ? text : text.slice() };
  engine().holding = checked;
  return checked;
}

export function readMaze(source: MazeSource, options?: ReadOptions): Maze {
  return Object.assign(checkMaze(source, options), engine().cells());
}

/** The shared engine, with this maze in it. */
export function engineWith(maze: CheckedText): Engine {
  if (engine().holding !== maze) {
    read(engine(), maze.source);
    engine().holding = maze;
  }
  return engine();
}

export function requireSize(maze: Grid, limit: number, job: string): void {
  if (maze.size <= limit) return;
  const message = `${job} takes mazes up to ${limit}×${limit}, and this one is ${maze.size}×${maze.size}.`;
  throw new MazeError('too-large', message);
}

export function cellAt({ size }: Pick<Grid, 'size'>, index: number): Cell {
  return { row: Math.floor(index / size), column: index % size };
}

/** Outside the maze is wall. */
export function contentAt({ size, cells }: Grid, row: number, column: number): number {
  return column < 0 || column >= size ? WALL : (cells[row * size + column] ?? WALL);
}

/** The move of the paper on a cell, if there is one. */
export function paperAt({ cells }: Grid, index: number): number | undefined {
  const content = cells[index] ?? WALL;
  return content < FLOOR ? content : undefined;
}

const CELL_TEXTS = [...Array.from({ length: MOVES }, (_, move) => moveName(move)), '...', '###'];

export function cellText(grid: Grid, index: number): string {
  return index === grid.start ? 'BBB' : (CELL_TEXTS[grid.cells[index] ?? WALL] ?? '');
}

/** The contest's form. */
export function formatMaze(grid: Grid): string {
  const rows = Array.from({ length: grid.size }, (_, row) =>
    Array.from({ length: grid.size }, (_, column) => cellText(grid, row * grid.size + column)).join(
      '',
    ),
  );
  return `${grid.size}\n${rows.join('\n')}\n`;
}

/** The text of a maze given by its inside: rows of cells with spaces between, padded with wall. */
export function walledIn(rows: readonly string[], size = 0): string {
  const inside = rows.map((row) => row.split(' '));
  const side = Math.max(size, inside.length + 2, ...inside.map((row) => row.length + 2));
  const lines = Array.from({ length: side }, (_, row) =>
    `###${inside[row - 1]?.join('') ?? ''}`.padEnd(3 * side, '#'),
  );
  return `${side}\n${lines.join('\n')}\n`;
}
