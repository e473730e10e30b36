/** Marks on cells. They differ in their line as well as their colour. */
import { outline } from './outline.js';
import type { Look, Palette } from './palette.js';
import { atLeast, corner, type Layout, roundedSquare } from './shapes.js';
import { filled, group, NO_SHAPE, type Shape, stroked } from './svg.js';

interface Ring {
  readonly colour: keyof Palette;
  readonly width: number;
  /** In widths. */
  readonly dashes?: readonly number[];
  readonly tinted?: boolean;
}

/** In the order drawn. */
const RINGS = {
  highlight: { colour: 'search', width: 9, tinted: true },
  waiting: { colour: 'search', width: 7, dashes: [0, 2] },
  needed: { colour: 'search', width: 7, dashes: [2, 2] },
  next: { colour: 'accent', width: 7 },
  obstacle: { colour: 'danger', width: 7 },
  current: { colour: 'search', width: 10, tinted: true },
  cursor: { colour: 'text', width: 5 },
} satisfies Record<string, Ring>;

type RingKind = keyof typeof RINGS;
export type MarkKind = 'region' | RingKind;
export type Marks = Partial<Record<MarkKind, readonly number[]>>;

export function region(layout: Layout, cells: readonly number[], look: Look): Shape {
  if (cells.length === 0) return NO_SHAPE;
  const inside = new Set(cells);
  const { accent } = look.palette;
  return filled(
    outline(layout, (cell) => inside.has(cell)),
    accent,
    {
      class: 'region',
      'fill-opacity': 0.2,
      stroke: accent,
      'stroke-width': atLeast(3, 1.2, look),
    },
  );
}

function ring(layout: Layout, kind: RingKind, cells: readonly number[], look: Look): Shape {
  const { colour, width, dashes, tinted }: Ring = RINGS[kind];
  const line = atLeast(width, width / 3, look);
  const shape = (cell: number): string => {
    const at = corner(layout, cell);
    const cross = kind === 'obstacle' ? `M${at}m66 14l20 20m0-20l-20 20` : '';
    return roundedSquare(at, Math.ceil(line / 2), 14) + cross;
  };
  return stroked(cells.map(shape).join(''), look.palette[colour], line, {
    class: `ring ${kind}`,
    'stroke-dasharray': dashes?.map((dash) => dash * line).join(' '),
    ...(tinted && { fill: look.palette[colour], 'fill-opacity': 0.16 }),
  });
}

export function rings(layout: Layout, marks: Marks, look: Look): Shape {
  const kinds = Object.keys(RINGS) as RingKind[];
  return group(kinds.map((kind) => ring(layout, kind, marks[kind] ?? [], look)));
}
