/** Zooming into a large maze. It outlasts an edit, but not a maze of another size. */
import { html, nothing } from 'lit';
import type { Field, State } from '../state/state.js';
import { button } from './controls.js';

/** Smaller mazes are readable on any screen. */
const ZOOM_FROM_SIZE = 10;
const FEWEST_CELLS = 9;
const MAX_ZOOM = 16;

export class Zoom {
  readonly #chosen: Field<{ size: number; factor: number }>;

  constructor(state: State) {
    this.#chosen = state.field('zoom', { first: { size: 0, factor: 1 } });
  }

  factor(size: number): number {
    return this.#chosen.value.size === size ? this.#chosen.value.factor : 1;
  }

  buttons(size: number): unknown {
    if (size < ZOOM_FROM_SIZE) return nothing;
    const factor = this.factor(size);
    const by = (change: number) => (): void => {
      this.#chosen.value = { size, factor: factor * change };
    };
    const closest = factor >= MAX_ZOOM || size / factor < FEWEST_CELLS;
    return html`<div class="zoom">
      ${button('Zoom out', by(0.5), { icon: 'minus', disabled: factor === 1 })}
      ${button('Zoom in', by(2), { icon: 'plus', disabled: closest })}
    </div>`;
  }
}
