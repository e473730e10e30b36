/** Turns pointer events on the maze into taps and strokes on cells. */
import type { Scene } from './scene.js';

/** A finger that moves less than this is tapping. */
const TOUCH_SLOP = 12;

export function cellUnder(event: MouseEvent, size: number): number {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const along = (offset: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor((offset / box.width) * size)));
  return along(event.clientY - box.top) * size + along(event.clientX - box.left);
}

/** One pointer from down to up. It is also the gesture that its strokes share. */
interface Press {
  readonly down: PointerEvent;
  readonly scene: Scene;
  /** A finger on a zoomed maze pans it, and only its taps paint. */
  readonly pans: boolean;
  readonly listening: AbortController;
  cell: number;
  painting: boolean;
}

export class MazePointer {
  #press: Press | undefined;

  get pressed(): boolean {
    return this.#press !== undefined;
  }

  handle(event: PointerEvent, scene: Scene): void {
    const cell = cellUnder(event, scene.maze.size);
    if (event.type === 'pointerdown') this.#begin(event, scene, cell);
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    if (event.type === 'pointercancel') this.#cancel();
    // In a maze of another size, the cell where it began means nothing.
    else if (scene.maze.size !== press.scene.maze.size) this.#end();
    else this.#move(event, scene, press, cell);
  }

  #begin(down: PointerEvent, scene: Scene, cell: number): void {
    // A second finger makes it a pinch.
    if (down.pointerType === 'touch' && !down.isPrimary) this.#cancel();
    else if (down.button === 0) {
      this.#end();
      const field = down.currentTarget as Element;
      const pans = down.pointerType === 'touch' && field.closest('.zoomed') !== null;
      const listening = new AbortController();
      this.#press = { down, scene, pans, listening, cell, painting: false };
      if (!scene.onStroke) return;
      field.setPointerCapture(down.pointerId);
      const options = { capture: true, signal: listening.signal };
      field.ownerDocument.addEventListener('keydown', this.#onKey, options);
    }
  }

  #move(event: PointerEvent, { onStroke, onTap, cursor }: Scene, press: Press, cell: number): void {
    const lifted = event.type === 'pointerup';
    if (lifted) this.#end();
    const touch = event.pointerType === 'touch';
    const across = Math.abs(event.clientX - press.down.clientX);
    const along = Math.abs(event.clientY - press.down.clientY);
    const tapped = lifted && (touch ? Math.max(across, along) <= TOUCH_SLOP : cell === press.cell);
    if (!onStroke) {
      if (tapped) (onTap ?? cursor?.move)?.(press.cell);
      return;
    }
    // Up and down, a finger scrolls the page.
    const drags = !touch || (!press.pans && across > TOUCH_SLOP && across > along);
    if (press.painting ? cell === press.cell : !drags && !tapped) return;
    onStroke(press.cell, press.painting || drags ? cell : press.cell, press);
    Object.assign(press, { cell, painting: true });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    this.#cancel();
  };

  #cancel(): void {
    this.#press?.scene.onCancel?.(this.#press);
    this.#end();
  }

  #end(): void {
    this.#press?.listening.abort();
    this.#press = undefined;
  }
}
