/** Saves an SVG as a file, as it is or as a PNG. */
import { saveFile } from '../widgets/files.js';

/** The PNG's longer side, which is sharp on a slide. */
const PNG_PIXELS = 1920;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function saveSvg(svg: string): void {
  saveFile('maze.svg', svg, 'image/svg+xml');
}

export async function savePng(svg: string): Promise<void> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const scale = PNG_PIXELS / Math.max(image.width, image.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && saveFile('maze.png', png, png.type));
}
