/** The page's one dialog. */
import { html, nothing, render } from 'lit';
import { button } from '../widgets/controls.js';

export class Dialog {
  readonly node = document.createElement('dialog');
  #title = '';

  open(title: string, contents: unknown): void {
    this.#title = title;
    this.node.setAttribute('aria-label', title);
    // Nothing is left of the last time, such as "Copied."
    render(nothing, this.node);
    this.fill(contents);
    this.node.showModal();
    this.node.querySelector<HTMLElement>('.primary')?.focus();
  }

  fill(contents: unknown): void {
    const close = button('Close', () => this.node.close());
    render(
      html`<header class="row"><h2>${this.#title}</h2>${close}</header>${contents}`,
      this.node,
    );
  }
}
