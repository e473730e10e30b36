/** Changes to a maze's grid. Each returns a new one. */
import { cellAt, FLOOR, type Grid, WALL } from '../../src/model/maze.js';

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

/** Rows and columns come and go at the bottom and the right, inside a border of wall. */
export function resized(grid: Grid, size: number): Grid {
  const cells = Uint8Array.from({ length: size * size }, (_, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    const furthest = Math.max(row, column);
    if (furthest === size - 1) return WALL;
    if (furthest < grid.size - 1) return grid.cells[row * grid.size + column] ?? WALL;
    const kept = furthest < grid.size ? (grid.cells[row * grid.size + column] ?? WALL) : WALL;
    return kept === WALL && Math.min(row, column) > 0 ? FLOOR : kept;
  });
  const { row, column } = cellAt(grid, grid.start);
  const start = Math.min(row, size - 2) * size + Math.min(column, size - 2);
  return painted({ size, start, cells }, [start], START);
}

export function cleared(size: number): Grid {
  const oneCell = { size: 3, start: 4, cells: new Uint8Array(9).fill(WALL) };
  return resized(oneCell, size);
}
