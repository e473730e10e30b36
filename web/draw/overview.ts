/** A maze too large for labels: one pixel for each cell. */
import { moveLetter } from '../../src/model/board.js';
import { FLOOR, type Grid, WALL } from '../../src/model/maze.js';

/** Middle tones on a clear floor, which suit the light theme and the dark. */
const COLOURS = {
  wall: [196, 152, 62, 255],
  floor: [0, 0, 0, 0],
  region: [52, 168, 108, 150],
  M: [226, 92, 48, 255],
  O: [58, 134, 214, 255],
};

export function paintOverview(
  canvas: HTMLCanvasElement,
  { size, cells }: Grid,
  region: readonly number[],
): void {
  const colours = Array.from({ length: WALL + 1 }, (_, content) => {
    if (content < FLOOR) return COLOURS[moveLetter(content)];
    return content === WALL ? COLOURS.wall : COLOURS.floor;
  });
  const palette = new Uint32Array(Uint8Array.from(colours.flat()).buffer);
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = palette[cells[i] ?? WALL] ?? 0;
  for (const cell of region) if (cells[cell] === FLOOR) image.data.set(COLOURS.region, 4 * cell);
  canvas.width = canvas.height = size;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}
