interface LitRoot {
  readonly host?: { performUpdate(): void };
}

/** Says whether the page is being printed, for a widget that otherwise draws only what is in sight. */
export class PrintWatcher {
  printing = false;
  readonly #changed: () => void;
  #stop: (() => void) | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Watches this element's window; with none, it stops. */
  watch(element: Element | undefined): void {
    this.#stop?.();
    const view = element?.ownerDocument.defaultView;
    // The events come before the pages are laid out. Print previews change only the medium.
    const medium = view?.matchMedia?.('print');
    const listener = ({ type }: Event): void => {
      this.printing = type === 'change' ? medium?.matches === true : type === 'beforeprint';
      this.#changed();
      // Inside a script's own `print()`, an update that waits for a microtask would come too late.
      (element?.getRootNode() as LitRoot | undefined)?.host?.performUpdate();
    };
    const apply = (method: 'addEventListener' | 'removeEventListener'): void => {
      view?.[method]('beforeprint', listener);
      view?.[method]('afterprint', listener);
      medium?.[method]('change', listener);
    };
    this.printing = medium?.matches === true;
    apply('addEventListener');
    this.#stop = () => apply('removeEventListener');
  }
}
