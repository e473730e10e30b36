/**
 * SVG as plain values, which become text for a file or nodes on the page. Looks are presentation
 * attributes, never `style`, so a strict Content Security Policy and a slide both draw them.
 * There are no ids, so any number of pictures fit in one page.
 */

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Shape {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly content: readonly Shape[] | string;
}

/** It draws nothing, and keeps the place of a path that may come back. */
export const NO_SHAPE: Shape = { tag: 'path', attributes: {}, content: [] };

export function group(content: readonly Shape[], attributes: Attributes = {}): Shape {
  return { tag: 'g', attributes, content };
}

export function label(text: string | number, attributes: Attributes): Shape {
  return { tag: 'text', attributes, content: String(text) };
}

export function filled(d: string, fill: string, more?: Attributes): Shape {
  return d ? { tag: 'path', attributes: { d, fill, ...more }, content: [] } : NO_SHAPE;
}

export function stroked(d: string, stroke: string, width: number, more?: Attributes): Shape {
  return filled(d, 'none', {
    stroke,
    'stroke-width': rounded(width),
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...more,
  });
}

/** Nothing is escaped: values are numbers, colours and our own words. */
export function markup(shape: Shape): string {
  if (shape === NO_SHAPE) return '';
  const { tag, attributes, content } = shape;
  const inside = typeof content === 'string' ? content : content.map(markup).join('');
  const settings = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${value}"`,
  );
  return `<${tag}${settings.join('')}${inside ? `>${inside}</${tag}>` : '/>'}`;
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
