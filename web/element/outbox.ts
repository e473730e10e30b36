/** Fires events, once the element shows what they report and scripts can be listening. */
import type { LitElement, ReactiveController } from 'lit';
import type { Emit } from '../state/public-types.js';

/** Until then, a script further down the page may have yet to add its listener. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [load] = defaultView?.performance.getEntriesByType?.('navigation') ?? [];
  return (load as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

export class Outbox implements ReactiveController {
  readonly #element: LitElement;
  readonly #waiting: { name: string; detail: unknown }[] = [];

  constructor(element: LitElement) {
    this.#element = element;
  }

  readonly emit: Emit = (name, detail) => {
    this.#waiting.push({ name, detail });
    // If no render is on the way, the element shows it already.
    queueMicrotask(() => this.#element.isUpdatePending || this.hostUpdated());
  };

  hostUpdated(): void {
    if (this.#waiting.length === 0) return;
    const page = this.#element.ownerDocument;
    if (!isStillLoading(page)) queueMicrotask(this.#send);
    else page.defaultView?.addEventListener('DOMContentLoaded', this.#send, { once: true });
  }

  readonly #send = (): void => {
    if (!this.#element.isConnected) return;
    for (const { name, detail } of this.#waiting.splice(0)) {
      this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  };
}
