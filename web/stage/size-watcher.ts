/** Tells a widget when an element that it rendered has a new size. */
export class SizeWatcher {
  element: Element | undefined;
  readonly #resized: (element: Element) => void;
  #observer: ResizeObserver | undefined;

  constructor(resized: (element: Element) => void) {
    this.#resized = resized;
  }

  /** For Lit's `ref`. */
  readonly attach = (element?: Element): void => {
    this.#observer?.disconnect();
    this.element = element;
    // jsdom lays nothing out.
    if (!element || typeof ResizeObserver === 'undefined') return;
    this.#observer = new ResizeObserver(() =>
      // A frame later, since drawing may resize the element again.
      requestAnimationFrame(() => element.clientWidth > 0 && this.#resized(element)),
    );
    this.#observer.observe(element);
  };
}
