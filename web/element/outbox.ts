/** Fires the session's events, once the element shows what they report and scripts can be listening. */
import type { ReactiveController } from 'lit';
import type { Session } from '../state/session.js';

/** Until then, a script further down the page may have yet to add its listener. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [load] = defaultView?.performance.getEntriesByType?.('navigation') ?? [];
  return (load as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

export class Outbox implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #session: Session;

  constructor(element: HTMLElement, session: Session) {
    this.#element = element;
    this.#session = session;
  }

  hostUpdated(): void {
    if (this.#session.events.length === 0) return;
    const page = this.#element.ownerDocument;
    if (!isStillLoading(page)) queueMicrotask(this.#send);
    else page.defaultView?.addEventListener('DOMContentLoaded', this.#send, { once: true });
  }

  readonly #send = (): void => {
    if (!this.#element.isConnected) return;
    for (const { name, detail } of this.#session.events.splice(0)) {
      this.#element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  };
}
