/** Hints, opened one at a time. */
import { html, nothing } from 'lit';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';

export class Hints {
  /** By their words, so that a hint stays open when the next check gives it again. */
  readonly #opened: Field<readonly string[]>;
  readonly #afterRender: Tools['afterRender'];

  constructor({ state, afterRender }: Pick<Tools, 'state' | 'afterRender'>) {
    this.#opened = state.field<readonly string[]>('hints', { first: [] });
    this.#afterRender = afterRender;
  }

  render(all: readonly string[], firstLabel = 'Show a hint'): unknown {
    if (all.length === 0) return nothing;
    const opened = this.#opened.value;
    const next = all.find((hint) => !opened.includes(hint));
    const shown = next ? all.slice(0, all.indexOf(next)) : all;
    const open = ({ target }: Event): void => {
      if (!next) return;
      this.#opened.value = [...opened, next];
      this.#afterRender(() => (target as Element).scrollIntoView({ block: 'nearest' }));
    };
    const label = shown.length === 0 ? firstLabel : next ? 'Another hint' : 'No more hints';
    return html`<div class="hints">
      <ol aria-label="Hints" aria-live="polite">${shown.map((hint) => html`<li>${hint}</li>`)}</ol>
      <button type="button" aria-disabled=${!next} @click=${open}>${label}</button>
    </div>`;
  }
}
