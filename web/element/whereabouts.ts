/** Where an element is: whether on screen, and which of its page's elements. */
import type { ReactiveController } from 'lit';
import type { Presenter } from './presenter.js';

/** The address's query is left out, because school platforms and trackers add their own to a link. */
export function identityOf(element: Element): string {
  const { pathname } = new URL(element.ownerDocument.URL);
  const all = (element.getRootNode() as ParentNode).querySelectorAll(element.localName);
  const name = element.id || Math.max(0, [...all].indexOf(element));
  return `${pathname.replace(/\/index\.html$/, '/')}#${name}`;
}

export function visibility(element: Element, { awake, placed }: Presenter): ReactiveController {
  let observer: IntersectionObserver | undefined;
  const notice = (entries: IntersectionObserverEntry[]): void => {
    awake.value = entries.at(-1)?.isIntersecting === true;
  };
  return {
    hostConnected(): void {
      // Its own window's, since it may have been moved. jsdom has none, and no screen either.
      const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
      observer = Observer && new Observer(notice);
      observer?.observe(element);
      placed.value = true;
    },
    hostDisconnected(): void {
      observer?.disconnect();
      awake.value = false;
    },
  };
}
