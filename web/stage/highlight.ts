/** The cells that the `highlight` attribute marks. */
import { cellText, type Grid } from '../../src/model/maze.js';

/** It lists places such as `2,3`, a row and a column from 0, and cells by their text, such as `M13`. */
export function highlightedCells(grid: Grid, attribute: string): number[] {
  const { size } = grid;
  const places = [...attribute.matchAll(/\b(\d+)\s*[,:]\s*(\d+)\b/g)]
    .map(([, row, column]) => [Number(row), Number(column)] as const)
    .filter(([row, column]) => row < size && column < size)
    .map(([row, column]) => row * size + column);
  const names = new Set(attribute.toUpperCase().match(/\b([MO][1-3]{2}|BBB)\b/g));
  const named = names.size > 0 ? [...grid.cells.keys()] : [];
  return [...new Set([...places, ...named.filter((cell) => names.has(cellText(grid, cell)))])];
}
