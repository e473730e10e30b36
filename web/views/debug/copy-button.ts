/** A button that copies a text. Where the clipboard is refused, it shows the text selected instead. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { ref } from 'lit/directives/ref.js';

const NOTE_MILLISECONDS = 2000;

function select(box?: Element): void {
  if (!(box instanceof HTMLTextAreaElement)) return;
  queueMicrotask(() => {
    box.focus();
    box.select();
  });
}

class CopyButton extends Directive {
  readonly #result = signal<'copied' | 'refused' | undefined>(undefined);

  render(label: string, text: () => string, onCopied?: () => void): TemplateResult {
    const clear = (): void => {
      this.#result.value = undefined;
    };
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text());
        this.#result.value = 'copied';
        onCopied?.();
        setTimeout(clear, NOTE_MILLISECONDS);
      } catch {
        this.#result.value = 'refused';
      }
    };
    const byHand = (): TemplateResult =>
      html`<label class="drop-down-panel">Selected: press Ctrl+C or ⌘C.
        <textarea readonly rows="5" wrap="off" translate="no" .value=${text()} @copy=${onCopied} @blur=${clear} ${ref(select)}></textarea>
      </label>`;
    const result = this.#result.value;
    return html`<span class="copy-button">
      <button type="button" @click=${copy}>${label}</button>
      <output>${result === 'copied' ? 'Copied.' : nothing}</output>
    </span>${result === 'refused' ? byHand() : nothing}`;
  }
}

export const copyButton: (label: string, text: () => string, onCopied?: () => void) => unknown =
  directive(CopyButton);
