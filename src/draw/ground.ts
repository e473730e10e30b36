/** What never moves: the floor, the hay, the fence and the start. */
import { MAX_DETAILED_SIZE } from '../binding/limits.js';
import { cellAt, type Grid, WALL } from '../model/maze.js';
import { outline } from './outline.js';
import type { Look } from './palette.js';
import { atLeast, centre, circle, corner, type Layout, roundedSquare, UNIT } from './shapes.js';
import { filled, group, type Shape, stroked } from './svg.js';

/** Shadows and straw are this, thinned, so that they suit hay of any colour. */
const SHADE = '#3a2400';
const STRAWS = [
  'm18 28l26-7m14 30l24 5m-58 20l24 5',
  'm52 22l24 6m-58 22l26-6m12 34l26-7',
  'm20 20l22 7m14 16l26-7m-50 38l26-4',
];

export function isOnBorder(layout: Layout, cell: number): boolean {
  const { row, column } = cellAt(layout, cell);
  return Math.min(row, column) === 0 || Math.max(row, column) === layout.size - 1;
}

/**
 * How much of each side to leave out of the picture. A border that is all wall is drawn as a thin
 * fence, unless one of the cells that must be seen lies on it.
 */
export function borderCrop(grid: Grid, mustShow: readonly number[] = []): number {
  const { size, cells } = grid;
  if (size > MAX_DETAILED_SIZE || mustShow.some((cell) => isOnBorder(grid, cell))) return 0;
  if (cells.some((content, cell) => content !== WALL && isOnBorder(grid, cell))) return 0;
  return UNIT - Math.min(8 + 2 * size, 60);
}

function fence({ size }: Layout, crop: number, { palette }: Look): Shape {
  const room = UNIT - crop;
  const post = Math.round(room * 0.8);
  const [near, length] = [crop + post / 2, size * UNIT - 2 * crop - post];
  const gaps = Math.min(size - 2, 12);
  let posts = '';
  for (let gap = 0; gap < gaps; gap++) {
    const along = Math.round((length * gap) / gaps);
    const sides = [
      [along, 0],
      [length, along],
      [length - along, length],
      [0, length - along],
    ] as const;
    for (const [x, y] of sides) posts += roundedSquare([crop + x, crop + y], 0, post / 4, post);
  }
  const rail = roundedSquare([near, near], 0, 0, length);
  return group([
    filled(rail, palette.floor),
    stroked(rail, palette.fence, post * 0.42, { opacity: 0.75 }),
    filled(posts, palette.fence, { class: 'fence' }),
  ]);
}

function hay(grid: Grid, crop: number, look: Look): Shape {
  const isHay = (cell: number): boolean =>
    grid.cells[cell] === WALL && !(crop > 0 && isOnBorder(grid, cell));
  let straw = '';
  if (look.cellPixels >= 16) {
    for (let cell = 0; cell < grid.cells.length; cell++)
      if (isHay(cell)) straw += `M${corner(grid, cell)}${STRAWS[((cell * cell) % 7) % 3]}`;
  }
  const edge = { stroke: SHADE, 'stroke-opacity': 0.22, 'stroke-width': atLeast(2, 1, look) };
  return group([
    filled(outline(grid, isHay), look.palette.wall, { class: 'wall', ...edge }),
    stroked(straw, SHADE, atLeast(3, 1, look), { opacity: 0.14 }),
  ]);
}

export function ground(grid: Grid, crop: number, look: Look): Shape {
  const { floor, text } = look.palette;
  const dots = { pathLength: 12, 'stroke-dasharray': '0.01 0.99', opacity: 0.6 };
  return group([
    crop > 0
      ? fence(grid, crop, look)
      : filled(roundedSquare([0, 0], 0, 16, grid.size * UNIT), floor),
    hay(grid, crop, look),
    stroked(circle(centre(grid, grid.start), 28), text, atLeast(4.5, 2, look), dots),
  ]);
}
