/** SVG path data. A cell of the maze and a square of a board are both 100 units wide. */
import { cellAt, type Grid } from '../../src/model/maze.js';

export const UNIT = 100;

export type Point = readonly [x: number, y: number];

/** Only `size` matters, so a board is a grid too. */
export type Layout = Pick<Grid, 'size'>;

export const BOARD: Layout = { size: 3 };

export function corner(layout: Layout, cell: number): Point {
  const { row, column } = cellAt(layout, cell);
  return [column * UNIT, row * UNIT];
}

export function centre(layout: Layout, cell: number): Point {
  const [x, y] = corner(layout, cell);
  return [x + UNIT / 2, y + UNIT / 2];
}

/** Letters are strokes and not text, so they look the same whatever fonts a reader has. */
export function letterPath(letter: string, [x, y]: Point, size: number): string {
  const half = size / 2;
  if (letter === 'O')
    return `M${x - half} ${y}a${half} ${half} 0 1 0 ${size} 0a${half} ${half} 0 1 0 ${-size} 0`;
  const lean = size * 0.44;
  return `M${x - lean} ${y + half - 1}v${2 - size}l${lean} ${size * 0.6}l${lean} ${-size * 0.6}v${size - 2}`;
}

export function roundedSquare([x, y]: Point, inset: number, radius: number, width = UNIT): string {
  const side = width - 2 * inset - 2 * radius;
  const turn = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + inset + radius} ${y + inset}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}
