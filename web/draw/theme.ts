/** The palette as custom properties, so that a change of theme redraws nothing. */
import { DARK, LIGHT, type Palette } from '../../src/draw/palette.js';

/** A host page may set these, as --mtt-wall and so on. */
const PUBLIC = ['background', 'surface', 'text', 'accent', 'wall', 'floor', 'm', 'o'];

/** The palette that pictures on the page are drawn with. */
export const THEMED = Object.fromEntries(
  Object.keys(LIGHT).map((name) => [name, `var(--${name})`]),
) as Palette;

function declarations(palette: Palette, scheme: string): string {
  const properties = Object.entries(palette).map(
    ([name, colour]) =>
      `--${name}:${PUBLIC.includes(name) ? `var(--mtt-${name},${colour})` : colour};`,
  );
  return `{${properties.join('')}color-scheme:${scheme}}`;
}

const [light, dark] = [declarations(LIGHT, 'light'), declarations(DARK, 'dark')];

/** For the element's frame and for our own page. Print is always light. */
export const THEME_STYLES = `.frame,:root${light}
@media screen{:host([theme=dark]) .frame,:root[data-theme=dark]${dark}}
@media screen and (prefers-color-scheme:dark){:host(:not([theme=light])) .frame,:root:not([data-theme=light])${dark}}`;
