/** Keeps a cell of a zoomed maze in sight, until the user looks elsewhere. */
import type { ScreenPoint } from './flight.js';

/** How far from the middle the followed cell may drift, as a share of the width. */
const DRIFT = 0.35;

export class Follower {
  /** Where we last scrolled to. Any other position is the user's choice, and stays. */
  #scrolledTo: string | undefined;

  /** Ends the user's choice of position. */
  resume(): void {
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
}
