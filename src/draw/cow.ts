/** Bessie, in a cell at the origin. */
import { circle } from './shapes.js';
import { filled, group, type Shape, stroked } from './svg.js';

const INK = '#33291f';
const PATCH = '#7a5a3f';
const WHITE = '#fff';

const outlined = group(
  [
    filled('M30 27q-9-7-6-20 6 9 16 11zM70 27q9-7 6-20-6 9-16 11z', '#f3dfb0'),
    filled('M27 31Q11 24 3 35q8 14 23 10z', PATCH),
    filled('M73 31q16-7 24 4-8 14-23 10z', WHITE),
    filled('M22 44q0-28 28-28t28 28v26H22z', WHITE),
    filled('M22 44q0-26 24-28 5 10 0 17 3 12-5 18-9 6-19 2z', PATCH, { stroke: 'none' }),
    filled('M35 57h30a18 18 0 0 1 0 36H35a18 18 0 0 1 0-36z', '#f7b9b0'),
  ],
  { stroke: INK, 'stroke-width': 3.5, 'stroke-linejoin': 'round' },
);

export const BESSIE: Shape = group([
  outlined,
  filled(circle([36, 42], 7), WHITE),
  filled(circle([37, 43], 4.5) + circle([63, 43], 4.5), INK),
  stroked('M37 69v2M63 69v2', INK, 6.6),
  stroked('M42 81q8 6 16 0', INK, 3),
]);
