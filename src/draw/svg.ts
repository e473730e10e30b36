/**
 * SVG as text. Looks are presentation attributes, never `style`, so that a strict Content Security
 * Policy, a slide and a browser all draw the same. There are no ids, so any number fit in one page.
 *
 * Nothing is escaped: values are numbers, colours and our own words.
 */

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export function tag(name: string, attributes: Attributes, ...content: string[]): string {
  let text = `<${name}`;
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) text += ` ${key}="${value}"`;
  return content.length > 0 ? `${text}>${content.join('')}</${name}>` : `${text}/>`;
}

export function filled(d: string, fill: string, more?: Attributes): string {
  return d && tag('path', { d, fill, ...more });
}

export function stroked(d: string, stroke: string, width: number, more?: Attributes): string {
  return filled(d, 'none', {
    stroke,
    'stroke-width': rounded(width),
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...more,
  });
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
