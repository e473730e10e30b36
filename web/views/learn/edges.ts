/** The graph's edges, drawn over the maze. */
import { centre, type Layout } from '../../../src/draw/shapes.js';
import { type Shape, stroked } from '../../../src/draw/svg.js';
import { THEMED } from '../../draw/theme.js';

export type Edge = readonly [from: number, to: number];

/** Slightly bowed, so that edges along one corridor stay apart. They stop short of the papers' letters. */
export function drawEdges(layout: Layout, edges: readonly Edge[], faint = false): Shape {
  const arc = ([from, to]: Edge): string => {
    const [[x, y], [toX, toY]] = [
      centre(layout, Math.min(from, to)),
      centre(layout, Math.max(from, to)),
    ];
    const [bendX, bendY] = [(x + toX) / 2 + (toY - y) * 0.16, (y + toY) / 2 - (toX - x) * 0.16];
    const inset = (endX: number, endY: number): string => {
      const share = 32 / Math.hypot(bendX - endX, bendY - endY);
      return `${Math.round(endX + (bendX - endX) * share)} ${Math.round(endY + (bendY - endY) * share)}`;
    };
    return `M${inset(x, y)}Q${bendX} ${bendY} ${inset(toX, toY)}`;
  };
  return stroked(edges.map(arc).join(''), THEMED.search, faint ? 4 : 7, {
    opacity: faint ? 0.5 : 1,
  });
}
