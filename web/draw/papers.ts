import { papers } from '../../src/draw/papers.js';
import type { Point } from '../../src/draw/shapes.js';
import { drawn } from './drawn.js';
import { THEMED } from './theme.js';

/** Papers as cards, for inside an `<svg>`. */
export function paperShapes(move: number, corners: readonly Point[]): unknown {
  return drawn(papers(move, corners, 'fresh', { palette: THEMED, cellPixels: 40 }));
}
