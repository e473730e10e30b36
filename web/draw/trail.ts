/** Bessie's trail. She keeps to the right, so the way back lies beside the way there. */
import { centre, type Layout, type Point } from './shapes.js';

const FIRST_LANE = 11;
const LANE_WIDTH = 12;
const LANES = 3;
/** Only the end of a longer walk is drawn. */
const MOST_STEPS = 4000;

/** Path data for each step up to `last`. Any part can begin a path if it follows `start`. */
export function trailSteps(
  layout: Layout,
  cells: ArrayLike<number>,
  last: number,
): { start: string; path: string }[] {
  const passes = new Map<string, number>();
  const steps: { start: string; path: string }[] = [];
  let pen: Point | undefined;
  let previous: Point = [0, 0];
  for (let step = Math.max(1, last - MOST_STEPS); step <= last; step++) {
    const [from = 0, to = 0] = [cells[step - 1], cells[step]];
    const [[x, y], [toX, toY]] = [centre(layout, from), centre(layout, to)];
    const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
    const pass = passes.get(`${from} ${to}`) ?? 0;
    passes.set(`${from} ${to}`, pass + 1);
    const lane = FIRST_LANE + LANE_WIDTH * (pass % LANES);
    const along = (distance: number): Point => [
      x + dx * distance - dy * lane,
      y + dy * distance + dx * lane,
    ];

    pen ??= along(0);
    // A curve that leaves along the old heading and arrives along the new one.
    const bend: Point = [pen[0] + previous[0] * 28, pen[1] + previous[1] * 28];
    steps.push({ start: `M${pen}`, path: `C${bend} ${along(8)} ${along(36)}L${along(64)}` });
    [pen, previous] = [along(64), [dx, dy]];
  }
  return steps;
}
