/** Changes to a maze's grid. Each returns a new one. */
import { cellAt, contentAt, FLOOR, type Grid, WALL } from '../../../src/model/maze.js';

/** The one brush that is not a cell's value. */
export const START = -1;

/** The start can be moved but not painted over, so that there is always one. */
export function painted(grid: Grid, cells: readonly number[], brush: number): Grid {
  const start = brush === START ? (cells.at(-1) ?? grid.start) : grid.start;
  const contents = grid.cells.slice();
  if (brush !== START) for (const cell of cells) contents[cell] = brush;
  contents[start] = FLOOR;
  return { size: grid.size, start, cells: contents };
}

/** The cells along a stroke, so that a quick hand leaves no gaps. */
export function cellsBetween(grid: Grid, from: number, to: number): number[] {
  const [a, b] = [cellAt(grid, from), cellAt(grid, to)];
  const steps = Math.max(Math.abs(b.row - a.row), Math.abs(b.column - a.column), 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const along = (p: number, q: number): number => Math.round(p + ((q - p) * i) / steps);
    return along(a.row, b.row) * grid.size + along(a.column, b.column);
  });
}

/**
 * Rows and columns come and go at the bottom and the right, inside a border of wall. Growing changes
 * no cell, and so no game: the new floor lies behind the old border.
 */
export function resized(grid: Grid, size: number): Grid {
  const last = grid.size - 1;
  const cells = Uint8Array.from({ length: size * size }, (_, index) => {
    const { row, column } = cellAt({ size }, index);
    const furthest = Math.max(row, column);
    if (furthest === size - 1) return WALL;
    if (furthest <= last) return contentAt(grid, row, column);
    const besideGap =
      furthest === last + 1 &&
      contentAt(grid, Math.min(row, last), Math.min(column, last)) !== WALL;
    return besideGap || Math.min(row, column) === 0 ? WALL : FLOOR;
  });
  const { row, column } = cellAt(grid, grid.start);
  const start = Math.min(row, size - 2) * size + Math.min(column, size - 2);
  return painted({ size, start, cells }, [start], START);
}

/** The moves of the papers that a resized grid no longer has. */
export function lostPapers(before: Grid, after: Grid): number[] {
  return [...before.cells].filter((content, index) => {
    const { row, column } = cellAt(before, index);
    return content < FLOOR && contentAt(after, row, column) !== content;
  });
}

export function cleared(size: number): Grid {
  const inside = (index: number): boolean => index > 0 && index < size - 1;
  const cells = Uint8Array.from({ length: size * size }, (_, index) => {
    const { row, column } = cellAt({ size }, index);
    return inside(row) && inside(column) ? FLOOR : WALL;
  });
  return { size, start: size + 1, cells };
}
