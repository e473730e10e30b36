/** Turns pointer events on the maze into taps and strokes on cells. */
import type { Scene } from './scene.js';

/** A finger has to move this far sideways to paint. Up and down, it scrolls the page. */
const TOUCH_SLOP = 12;

export function cellUnder(event: MouseEvent, size: number): number {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const along = (offset: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor((offset / box.width) * size)));
  return along(event.clientY - box.top) * size + along(event.clientX - box.left);
}

export class MazePointer {
  #press: { cell: number; x: number; painting: boolean } | undefined;

  get pressed(): boolean {
    return this.#press !== undefined;
  }

  handle(event: PointerEvent, { maze, onStroke, onTap, cursor }: Scene): void {
    const cell = cellUnder(event, maze.size);
    if (event.type === 'pointerdown' && event.button === 0) {
      this.#press = { cell, x: event.clientX, painting: false };
      if (onStroke) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
    const press = this.#press;
    if (!press) return;
    const lifted = event.type === 'pointerup';
    if (lifted || event.type === 'pointercancel') this.#press = undefined;
    if (event.type === 'pointercancel') return;

    if (onStroke) {
      const begins =
        lifted || event.pointerType !== 'touch' || Math.abs(event.clientX - press.x) > TOUCH_SLOP;
      if (press.painting ? cell === press.cell : !begins) return;
      onStroke(press.cell, cell, press);
      Object.assign(press, { cell, painting: true });
    } else if (lifted && cell === press.cell) {
      (onTap ?? cursor?.move)?.(cell);
    }
  }
}
