/** The search as it spreads: a cell darkens with the boards that have reached it. */
import { html, type TemplateResult } from 'lit';
import type { Look, Palette } from '../../src/draw/palette.js';
import type { Point } from '../../src/draw/shapes.js';
import { atLeast, centre, corner, roundedSquare, square } from '../../src/draw/shapes.js';
import { filled, group, label, type Shape, stroked } from '../../src/draw/svg.js';
import { formatNumber } from '../../src/messages/words.js';
import { type Grid, paperAt } from '../../src/model/maze.js';
import { drawn } from '../draw/drawn.js';
import { THEMED } from '../draw/theme.js';

const SHADES = 12;
/** In a smaller cell the numbers cannot be read. */
const LEAST_NUMBERED_PIXELS = 30;
/** So that the first board or two to reach a cell are not yet its darkest shade. */
const LEAST_SCALE = 6;

export interface Glow {
  /** For each cell, how many different boards Bessie can stand there with. */
  readonly reached: Uint16Array;
  /** The same a moment ago. */
  readonly earlier: Uint16Array;
  /** The papers on which a game has been won. */
  readonly wonOn: readonly number[];
}

function opacity(shade: number): string {
  return (0.1 + 0.82 * (shade / SHADES) ** 1.6).toFixed(2);
}

export function glowingCells(grid: Grid, { reached, earlier }: Glow, look: Look): Shape {
  // Measured against this moment, and not the end, the cells differ for as long as the search lasts.
  const scale = Math.max(LEAST_SCALE, ...reached);
  const gain = (cell: number): number => (reached[cell] ?? 0) - (earlier[cell] ?? 0);
  const greatestGain = Math.max(1, ...Array.from(reached.keys(), gain));
  const isLarge = look.cellPixels >= LEAST_NUMBERED_PIXELS;
  // Hundreds of curves take longer than a frame to paint, so small cells get plain squares.
  const shape = (cell: number): string =>
    isLarge ? roundedSquare(corner(grid, cell), 3, 14) : square(corner(grid, cell), 100);
  const shades = Array.from({ length: SHADES + 1 }, () => '');
  let wave = '';
  reached.forEach((boards, cell) => {
    if (boards === 0) return;
    shades[Math.round((boards / scale) * SHADES)] += shape(cell);
    // The front of a wave, and not the trickle that follows it.
    if (!earlier[cell] || gain(cell) > 0.6 * greatestGain) wave += shape(cell);
  });
  const { search } = look.palette;
  const cells = shades.map((path, shade) =>
    filled(path, search, { 'fill-opacity': opacity(shade) }),
  );
  const front = stroked(wave, search, atLeast(5, 1.5, look), { class: 'wave' });
  return group([...cells, front], { 'shape-rendering': isLarge ? undefined : 'crispEdges' });
}

function stars(centres: readonly Point[], radius: number, { accent, floor }: Palette): Shape {
  const tips = Array.from({ length: 10 }, (_, tip) => {
    const [angle, reach] = [(tip * Math.PI) / 5, tip % 2 ? 0.5 * radius : radius];
    return [Math.round(reach * Math.sin(angle)), Math.round(-reach * Math.cos(angle))] as const;
  });
  const path = centres.map(([x, y]) => `M${tips.map(([dx, dy]) => [x + dx, y + dy]).join(' ')}z`);
  const edge = { stroke: floor, 'stroke-width': radius / 3, 'paint-order': 'stroke' };
  return filled(path.join(''), accent, { class: 'stars', 'stroke-linejoin': 'round', ...edge });
}

/**
 * A star on each paper that has won, and the count on floor. On a paper a count would read as part of
 * its name, and would leave out the boards that win there.
 */
export function glowLabels(grid: Grid, { reached, wonOn }: Glow, look: Look): Shape {
  const { palette, cellPixels } = look;
  const counted = [...(cellPixels >= LEAST_NUMBERED_PIXELS ? reached.keys() : [])].filter(
    (cell) => reached[cell] && cell !== grid.start && paperAt(grid, cell) === undefined,
  );
  // The longest number has to fit its cell.
  const size = Math.min(atLeast(26, 11, look), 120 / formatNumber(Math.max(...reached)).length);
  const counts = counted.flatMap((cell) => {
    const [[x, y], text] = [centre(grid, cell), formatNumber(reached[cell] ?? 0)];
    const half = (text.length - 1) * size * 0.22;
    return [
      stroked(`M${x - half} ${y}h${2 * half}`, palette.surface, size * 1.45),
      label(text, { x, y: y + size * 0.36, fill: palette.text }),
    ];
  });
  const radius = atLeast(20, 8, look);
  const inset = Math.max(4, 42 - radius);
  const tips = wonOn.map(
    (cell): Point => [corner(grid, cell)[0] + 100 - inset, corner(grid, cell)[1] + inset],
  );
  const font = { 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  return group([stars(tips, radius, palette), ...counts], font);
}

const SCALE = group(
  [0, 5, 9, 12].map((shade, index) =>
    filled(square([100 * index, 0], 100), THEMED.search, { 'fill-opacity': opacity(shade) }),
  ),
);
const FRONT = stroked(roundedSquare([0, 0], 8, 14), THEMED.search, 14);
const STAR = stars([[50, 54]], 50, THEMED);

export function glowLegend({ reached }: Glow): TemplateResult {
  const most = formatNumber(Math.max(1, ...reached));
  const key = (shape: Shape, width = 100): TemplateResult =>
    html`<svg viewBox="0 0 ${width} 100" aria-hidden="true">${drawn(shape)}</svg>`;
  return html`<ul class="legend glow-legend">
    <li class="scale">Different boards that have reached a cell: <b>1${key(SCALE, 400)}${most}</b></li>
    <li>${key(FRONT)}More arriving</li>
    <li>${key(STAR)}A game is won here</li>
  </ul>`;
}
