/** Hints, opened in order and shown one at a time. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Field } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';

interface Surroundings {
  /** It stands in the hint's place until a hint is opened. */
  readonly advice?: string | undefined;
  /** What else the student can do next, which may depend on whether hints are left. */
  readonly beside?: (isLast: boolean) => unknown;
}

export class Hints {
  /** They are known by their words, so that a hint stays open when the next check gives it again. */
  readonly #opened: Field<readonly string[]>;
  readonly #turnedTo = signal<string | undefined>(undefined);

  constructor({ state }: Pick<Tools, 'state'>) {
    this.#opened = state.field<readonly string[]>('hints', { first: [] });
  }

  render(all: readonly string[], { advice, beside }: Surroundings = {}): TemplateResult {
    const opened = this.#opened.value;
    const firstUnread = all.findIndex((hint) => !opened.includes(hint));
    const read = firstUnread < 0 ? all : all.slice(0, firstUnread);
    const turnedTo = read.indexOf(this.#turnedTo.value ?? '');
    const at = turnedTo < 0 ? read.length - 1 : turnedTo;
    const show = (hint = ''): void => {
      if (!opened.includes(hint)) this.#opened.value = [...opened, hint];
      this.#turnedTo.value = hint;
    };
    const isLast = at === all.length - 1;
    const label = at < 0 ? 'Show a hint' : isLast ? 'No more hints' : 'Another hint';
    const hint = html`<li><b>Hint ${at + 1} of ${all.length}.</b> ${all[at]}</li>`;
    return html`<div class="hints">
      ${advice && at < 0 ? html`<p>${advice}</p>` : nothing}
      <ol aria-label="Hints" aria-live="polite">${at < 0 ? nothing : hint}</ol>
      <div class="row tight">
        ${all.length > 1 && at >= 0 ? button('Previous hint', () => show(all[at - 1]), { icon: 'back', disabled: at === 0 }) : nothing}
        ${all.length > 0 ? button(label, () => show(all[at + 1]), { disabled: isLast }) : nothing}
        ${beside?.(isLast)}
      </div>
    </div>`;
  }
}
