/** A button that opens a panel over what lies below it. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { icon } from '../../draw/icons.js';

/** Wraps a button's action, so that pressing the button also shuts the panel. */
export type Choice = (action: () => void) => () => void;

interface MenuParts {
  readonly kind: string;
  readonly label: unknown;
  readonly panel: (choice: Choice) => unknown;
  readonly onOpen?: () => void;
}

class Menu extends Directive {
  readonly #isOpen = signal(false);
  #opener: HTMLElement | undefined;

  render({ kind, label, panel, onOpen }: MenuParts): TemplateResult {
    const isOpen = this.#isOpen.value;
    const toggle = ({ currentTarget }: Event): void => {
      this.#opener = currentTarget as HTMLElement;
      // Safari gives a button no focus when it is clicked.
      this.#opener.focus();
      this.#isOpen.value = !isOpen;
      if (!isOpen) onOpen?.();
    };
    const choice: Choice = (action) => () => {
      this.#shut();
      action();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !isOpen) return;
      event.preventDefault();
      this.#shut();
    };
    const onLeave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
      if (!(currentTarget as Node).contains(relatedTarget as Node | null))
        this.#isOpen.value = false;
    };
    return html`<div class="drop-down ${kind}" tabindex="-1" @keydown=${onKey} @focusout=${onLeave}>
      <button type="button" aria-expanded=${isOpen} @click=${toggle}>${label}${icon('south')}</button>
      ${isOpen ? html`<div class="drop-down-panel">${panel(choice)}</div>` : nothing}
    </div>`;
  }

  #shut(): void {
    this.#opener?.focus();
    this.#isOpen.value = false;
  }
}

export const menu: (parts: MenuParts) => unknown = directive(Menu);
