/** Fires events, once the element shows what they report and scripts can be listening. */
import type { LitElement } from 'lit';
import type { Emit } from '../state/public-types.js';

/** Until then, a script further down the page may have yet to add its listener. */
function isStillLoading({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [load] = defaultView?.performance.getEntriesByType?.('navigation') ?? [];
  return (load as PerformanceNavigationTiming | undefined)?.domContentLoadedEventStart === 0;
}

export function outbox(element: LitElement): Emit {
  const waiting: CustomEvent[] = [];
  function send(): void {
    if (element.isConnected) for (const event of waiting.splice(0)) element.dispatchEvent(event);
  }
  function sendSoon(): void {
    if (waiting.length === 0) return;
    const page = element.ownerDocument;
    if (!isStillLoading(page)) queueMicrotask(send);
    else page.defaultView?.addEventListener('DOMContentLoaded', send, { once: true });
  }
  element.addController({ hostUpdated: sendSoon });
  return (name, detail) => {
    waiting.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    // If no render is on the way, the element shows it already.
    queueMicrotask(() => element.isUpdatePending || sendSoon());
  };
}
