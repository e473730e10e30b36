/** The search as it spreads: a cell glows with the number of boards that have reached it. */
import type { Look } from '../../src/draw/palette.js';
import { centre, circle, corner, roundedSquare, square } from '../../src/draw/shapes.js';
import { filled, group, label, type Shape } from '../../src/draw/svg.js';
import { type Grid, paperAt } from '../../src/model/maze.js';

const SHADES = 10;
/** In a smaller cell the numbers cannot be read. */
const LEAST_NUMBERED_PIXELS = 40;

export interface Glow {
  /** For each cell. */
  readonly reached: ArrayLike<number>;
  /** The same a moment ago. The wave is where the two differ. */
  readonly earlier: ArrayLike<number>;
  /** What the brightest cell will come to. */
  readonly most: number;
}

export function glowingCells(grid: Grid, { reached, earlier, most }: Glow, look: Look): Shape {
  // By logarithm, so that the first board to reach a cell shows as well as the thousandth.
  const share = (boards: number): number => Math.log1p(boards) / Math.log1p(most);
  const numbered = look.cellPixels >= LEAST_NUMBERED_PIXELS;
  // Hundreds of curves take longer than a frame to paint, so small cells get plain squares.
  const shape = (cell: number, radius: number, round = false): string => {
    const [x, y] = centre(grid, cell);
    if (!numbered) return square([x - radius, y - radius], 2 * radius);
    return round ? circle([x, y], radius) : roundedSquare(corner(grid, cell), 50 - radius, 14);
  };
  const shades = Array.from({ length: SHADES + 1 }, () => '');
  let wave = '';
  for (let cell = 0; cell < reached.length; cell++) {
    const boards = reached[cell] ?? 0;
    if (boards === 0) continue;
    shades[Math.round(share(boards) * SHADES)] += shape(cell, 48);
    const gain = boards - (earlier[cell] ?? 0);
    if (gain > 0) wave += shape(cell, Math.round((numbered ? 27 : 10) + 20 * share(gain)), true);
  }
  const { search } = look.palette;
  const opacity = (shade: number): string => (0.04 + (0.42 * shade) / SHADES).toFixed(2);
  return group(
    [
      ...shades.map((cells, shade) => filled(cells, search, { 'fill-opacity': opacity(shade) })),
      filled(wave, search, { class: 'wave', 'fill-opacity': numbered ? 0.3 : 0.75 }),
    ],
    { 'shape-rendering': numbered ? undefined : 'crispEdges' },
  );
}

/** The numbers themselves: in the middle of floor, and in the free corner of a paper. */
export function glowNumbers(grid: Grid, { reached }: Glow, look: Look): Shape {
  if (look.cellPixels < LEAST_NUMBERED_PIXELS) return group([]);
  const labels = Array.from(reached).flatMap((boards, cell) => {
    if (boards === 0 || cell === grid.start) return [];
    const [x, y] = centre(grid, cell);
    const place =
      paperAt(grid, cell) === undefined
        ? { x, y: y + 10, 'font-size': 28, fill: look.palette.text }
        : { x: x + 22, y: y - 16, 'font-size': boards < 1000 ? 20 : 15, fill: look.palette.search };
    return label(boards, place);
  });
  return group(labels, { 'text-anchor': 'middle', 'font-weight': 700 });
}
