/** Zooming into a large maze, and keeping a cell in sight until the user looks elsewhere. */
import { html, nothing } from 'lit';
import type { Session } from '../state/session.js';
import { button } from '../widgets/controls.js';
import type { ScreenPoint } from './flight.js';

/** Smaller mazes are readable on any screen. */
const ZOOM_FROM_SIZE = 10;
const FEWEST_CELLS = 9;
const MAX_ZOOM = 16;
/** How far from the middle the followed cell may drift, as a share of the width. */
const DRIFT = 0.35;

export class Zoom {
  factor = 1;
  readonly #session: Session;
  /** Where we last scrolled to. Any other position is the user's choice, and stays. */
  #scrolledTo: string | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Ends the user's choice of position. */
  resumeFollowing(): void {
    this.#scrolledTo = undefined;
  }

  follow(viewport: Element, { x, y }: ScreenPoint): void {
    const position = (): string => `${viewport.scrollLeft} ${viewport.scrollTop}`;
    if (this.#scrolledTo !== undefined && this.#scrolledTo !== position()) return;
    const box = viewport.getBoundingClientRect();
    const [left, top] = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    if (Math.max(Math.abs(left), Math.abs(top)) > box.width * DRIFT) viewport.scrollBy(left, top);
    this.#scrolledTo = position();
  }

  buttons(size: number, changed: () => void): unknown {
    if (size < ZOOM_FROM_SIZE) return nothing;
    const by = (factor: number): (() => void) =>
      this.#session.act(() => {
        this.factor *= factor;
        this.resumeFollowing();
        changed();
      });
    const closest = this.factor >= MAX_ZOOM || size / this.factor < FEWEST_CELLS;
    return html`<div class="zoom">
      ${button('Zoom out', by(0.5), { icon: 'minus', disabled: this.factor === 1 })}
      ${button('Zoom in', by(2), { icon: 'plus', disabled: closest })}
    </div>`;
  }
}

/** A finger pans by itself. This lets a mouse drag the maze too. */
export function dragToPan(viewport: Element, event: PointerEvent): void {
  if (event.pointerType === 'mouse' && event.buttons === 1)
    viewport.scrollBy(-event.movementX, -event.movementY);
}
