/** Keeps a session awake while its element is on screen. */
import type { ReactiveController } from 'lit';
import type { Session } from '../state/session.js';

export class Visibility implements ReactiveController {
  readonly #element: Element;
  readonly #session: Session;
  #observer: IntersectionObserver | undefined;

  constructor(element: Element, session: Session) {
    this.#element = element;
    this.#session = session;
  }

  hostConnected(): void {
    // Its own window's, since it may have been moved. jsdom has none, and no screen either.
    const Observer = this.#element.ownerDocument.defaultView?.IntersectionObserver;
    this.#observer =
      Observer && new Observer((entries) => this.#wake(entries.at(-1)?.isIntersecting === true));
    this.#observer?.observe(this.#element);
    this.#session.update();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#wake(false);
  }

  #wake(awake: boolean): void {
    this.#session.awake = awake;
    this.#session.update();
  }
}
