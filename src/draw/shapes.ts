/** SVG path data. A cell of the maze and a square of a board are both 100 units wide. */
import { cellAt, type Grid } from '../model/maze.js';
import type { Look } from './palette.js';
import { rounded } from './svg.js';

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

/** A length that grows with the picture, but is never seen smaller than so many pixels. */
export function atLeast(units: number, pixels: number, { cellPixels }: Look): number {
  return rounded(Math.max(units, (pixels * UNIT) / cellPixels));
}

export function circle([x, y]: Point, radius: number): string {
  const half = (way: number): string => `a${radius} ${radius} 0 1 0 ${2 * way * radius} 0`;
  return `M${x - radius} ${y}${half(1)}${half(-1)}`;
}

/** Letters are strokes and not text, so they look the same whatever fonts a reader has. */
export function letterPath(letter: string, [x, y]: Point, size: number): string {
  if (letter === 'O') return circle([x, y], size / 2);
  const [lean, dip] = [Math.round(size * 0.46), Math.round(size * 0.6)];
  return `M${x - lean} ${y + size / 2 - 1}v${2 - size}l${lean} ${dip}l${lean} ${-dip}v${size - 2}`;
}

export function square([x, y]: Point, side: number): string {
  return `M${x} ${y}h${side}v${side}h${-side}z`;
}

export function roundedSquare([x, y]: Point, inset: number, radius: number, width = UNIT): string {
  const side = width - 2 * inset - 2 * radius;
  const turn = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + inset + radius} ${y + inset}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}
