/** Every colour of the pictures and of the page. M and O stay apart for colour-blind readers. */

export const LIGHT = {
  background: '#faf6ec',
  surface: '#ffffff',
  text: '#2c261e',
  accent: '#23704a',
  'on-accent': '#ffffff',
  wall: '#e9cb85',
  fence: '#a67c4c',
  floor: '#fffcf3',
  m: '#c63f12',
  o: '#1562b8',
  danger: '#a8201a',
  search: '#7139b8',
  highlight: '#ffe27a',
};

export type Palette = Readonly<typeof LIGHT>;

export const DARK: Palette = {
  background: '#1c1a17',
  surface: '#322e29',
  text: '#f1ebdf',
  accent: '#74cf9c',
  'on-accent': '#10241a',
  wall: '#66532a',
  fence: '#8a6842',
  floor: '#141210',
  m: '#ff9668',
  o: '#7dbaff',
  danger: '#ffa199',
  search: '#c9a6ff',
  highlight: '#1f4d55',
};

/** How a picture will be seen. Thin lines and small print depend on the size of a cell. */
export interface Look {
  readonly palette: Palette;
  readonly cellPixels: number;
}

export function letterColour(palette: Palette, letter: string): string {
  return letter === 'M' ? palette.m : palette.o;
}
