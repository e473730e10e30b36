/** Bessie's trail. She keeps to the right, so the way back lies beside the way there. */
import { moveSquare } from '../model/board.js';
import { type Grid, paperAt } from '../model/maze.js';
import type { Look } from './palette.js';
import { atLeast, centre, circle, corner, type Layout, type Point, UNIT } from './shapes.js';
import { type Attributes, filled, group, label, type Shape, stroked } from './svg.js';

const FIRST_LANE = 12;
const LANE_WIDTH = 12;
const LANES = 3;
const PIXELS_BETWEEN_ARROWS = 60;

export interface TrailStep {
  /** Where the step before ended. A path can begin with any step, if this comes first. */
  readonly start: string;
  readonly path: string;
  /** The head of an arrow, or nothing. */
  readonly arrow: string;
}

/** Path data for the steps from `first` to `last`. Step 1 leaves the start. */
export function trailSteps(
  layout: Layout,
  cells: ArrayLike<number>,
  [first, last]: readonly [number, number],
  look: Look,
): TrailStep[] {
  const arrowEvery = Math.ceil(PIXELS_BETWEEN_ARROWS / look.cellPixels);
  const barb = Math.round(atLeast(7, 3.2, look));
  const passes = new Map<string, number>();
  const steps: TrailStep[] = [];
  let pen: Point | undefined;
  let previous: Point = [0, 0];
  for (let step = first; step <= last; step++) {
    const [from = 0, to = 0] = [cells[step - 1], cells[step]];
    const [[x, y], [toX, toY]] = [centre(layout, from), centre(layout, to)];
    const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
    const pass = passes.get(`${from} ${to}`) ?? 0;
    passes.set(`${from} ${to}`, pass + 1);
    const lane = FIRST_LANE + LANE_WIDTH * (pass % LANES);
    const along = (distance: number, aside = 0): Point => [
      x + dx * distance - dy * (lane + aside),
      y + dy * distance + dx * (lane + aside),
    ];

    pen ??= along(0);
    // A curve that leaves along the old heading and arrives along the new one.
    const bend: Point = [pen[0] + previous[0] * 28, pen[1] + previous[1] * 28];
    const hasArrow = step % arrowEvery === 0;
    steps.push({
      start: `M${pen}`,
      path: `C${bend} ${along(8)} ${along(36)}L${along(64)}`,
      arrow: hasArrow
        ? `M${along(50 - barb, barb)} ${along(50 + barb)} ${along(50 - barb, -barb)}z`
        : '',
    });
    [pen, previous] = [along(64), [dx, dy]];
  }
  return steps;
}

export function trailLine(steps: readonly TrailStep[], look: Look, more?: Attributes): Shape {
  const line = (steps[0]?.start ?? '') + steps.map(({ path }) => path).join('');
  return stroked(line, look.palette.accent, atLeast(4.5, 2, look), { class: 'trail', ...more });
}

export function trail(steps: readonly TrailStep[], look: Look): Shape {
  const arrows = steps.map(({ arrow }) => arrow).join('');
  return group([trailLine(steps, look), filled(arrows, look.palette.accent, { class: 'arrows' })]);
}

/** The steps up to `last` on which a paper writes. */
export function writingSteps(grid: Grid, cells: ArrayLike<number>, last: number): number[] {
  const firstSteps = new Map<number, number>();
  for (let step = 1; step <= last; step++) {
    const move = paperAt(grid, cells[step] ?? 0);
    if (move !== undefined && !firstSteps.has(moveSquare(move)))
      firstSteps.set(moveSquare(move), step);
  }
  return [...firstSteps.values()];
}

/** Numbers these cells from 1, each at its top right corner. */
export function orderBadges(layout: Layout, cells: readonly number[], look: Look): Shape {
  const { accent, floor, 'on-accent': ink } = look.palette;
  const radius = Math.round(atLeast(14, 7, look));
  // In a small cell it sticks out, to leave the letter in sight.
  const inset = Math.max(0, 30 - radius);
  const badge = (cell: number, index: number): Shape[] => {
    const [left, top] = corner(layout, cell);
    const [x, y] = [left + UNIT - inset, top + inset];
    return [
      filled(circle([x, y], radius), accent, { stroke: floor, 'stroke-width': radius / 5 }),
      label(index + 1, { x, y: y + radius / 2, fill: ink }),
    ];
  };
  const font = {
    'font-family': 'system-ui, sans-serif',
    'font-size': Math.round(radius * 1.4),
    'font-weight': 700,
    'text-anchor': 'middle',
  };
  return group(cells.flatMap(badge), { class: 'order', ...font });
}
