/** A maze as a plain value, for code that draws it, edits it or asks about it many times. */

import { FLOOR, type Grid, WALL } from '../binding/mazes.js';
import { type MazeSource, type ReadOptions, readGrid, sourceText } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import type { MazeWarning } from '../messages/reading.js';
import { MOVES, moveName } from './board.js';

export { FLOOR, type Grid, WALL };

/** Both count from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Maze extends Grid {
  readonly warnings: readonly MazeWarning[];
  /** The text that it was read from. */
  readonly source: string;
}

export function readMaze(source: MazeSource, options?: ReadOptions): Maze {
  const text = sourceText(source, options);
  const { result, warnings } = readGrid(text, options);
  return { ...result, warnings, source: text };
}

/** Undefined for a text that is not a whole maze. */
export function mazeIn(text: string): Maze | undefined {
  try {
    return readMaze(text);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

export function requireSize(maze: Grid, limit: number, activity: string): void {
  if (maze.size <= limit) return;
  const message = `${activity} takes mazes up to ${limit}×${limit}, and this one is ${maze.size}×${maze.size}.`;
  throw new MazeError('too-large', message);
}

export function cellAt({ size }: Pick<Grid, 'size'>, index: number): Cell {
  return { row: Math.floor(index / size), column: index % size };
}

/** A cell that came from outside, such as from a link, if the maze has it. */
export function cellOrStart({ cells, start }: Grid, cell: number | undefined): number {
  return cell !== undefined && cell < cells.length ? cell : start;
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

export function sameGrid(a: Grid, b: Grid): boolean {
  return (
    a.start === b.start && a.size === b.size && a.cells.every((cell, i) => cell === b.cells[i])
  );
}

/** FNV-1a, in 32 bits. */
export function hashOf(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** A short name for a maze, whatever text it was read from. Saved tabs hold these. */
export function fingerprint({ size, start, cells }: Grid): string {
  return `${size}-${start}-${hashOf(cells).toString(36)}`;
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
