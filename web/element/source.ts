/** Where an element's maze comes from: what the host page set last, or else the element's own text. */
import type { ReactiveController } from 'lit';
import { WORKED_EXAMPLE } from '../state/examples.js';
import type { SavedSession, Session } from '../state/session.js';
import { loadError, readText } from '../widgets/files.js';

export class Source implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #session: Session;
  readonly #observer = new MutationObserver(() => this.#readContent());
  readonly #loaded: () => void;
  #origin: 'content' | 'maze' | 'src' = 'content';
  #content: string | undefined;
  /** Still to be fetched, and the text that it is to replace. */
  #wanted: { url: string; replaces: string } | undefined;
  #request: AbortController | undefined;

  /** `loaded` is called after each maze from the host. */
  constructor(element: HTMLElement, session: Session, loaded: () => void) {
    this.#loaded = loaded;
    this.#element = element;
    this.#session = session;
  }

  /** It ends when the user types or draws: that maze is newer than the one on its way. */
  get loading(): boolean {
    return this.#wanted?.replaces === this.#session.workspace.text;
  }

  setMaze(text: string | null): void {
    if (this.#switchTo('maze', text)) this.#load(String(text));
  }

  setSrc(url: string | null): void {
    if (!this.#switchTo('src', url || null)) return;
    this.#wanted = { url: String(url), replaces: this.#session.workspace.text };
    if (this.#element.isConnected) this.#fetch();
  }

  /** Takes up a session from before a reload, in place of a maze from the host. */
  restore(saved: SavedSession): void {
    this.#switchTo('maze', saved.workspace.current.text);
    this.#session.restore(saved);
  }

  hostConnected(): void {
    this.#observer.observe(this.#element, { childList: true, characterData: true, subtree: true });
    this.#element.ownerDocument.addEventListener('DOMContentLoaded', this.#readContent);
    if (this.#content !== undefined) this.#readContent();
    this.#fetch();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#element.ownerDocument.removeEventListener('DOMContentLoaded', this.#readContent);
    this.#request?.abort();
  }

  /** Takes in the element's text now, where the observer would report it only after the script. */
  catchUp(): void {
    if (!this.#element.isConnected) return;
    if (this.#content === undefined || this.#observer.takeRecords().length > 0) this.#readContent();
  }

  #load(text: string): void {
    this.#session.load(text);
    this.#loaded();
  }

  readonly #readContent = (): void => {
    if (this.#origin !== 'content' || this.#isBeingParsed()) return;
    const unslotted = [...this.#element.childNodes].filter(
      (node) => node.nodeType !== Node.COMMENT_NODE && !(node as Element).slot,
    );
    const content = unslotted
      .map((node) => node.textContent)
      .join('')
      .trim();
    if (content === this.#content) return;
    this.#content = content;
    // The indentation belongs to the host's HTML, not to the maze.
    this.#load(content ? `${content.replace(/^[ \t]+/gm, '')}\n` : WORKED_EXAMPLE);
  };

  /** The parser may have delivered only half of the text. It is past the end once something follows. */
  #isBeingParsed(): boolean {
    let node: Node | null = this.#element;
    while (node && !node.nextSibling) node = node.parentNode;
    const { readyState, currentScript } = this.#element.ownerDocument;
    // The parser stands still at a running script, so the element came before it or from it.
    const stopped = currentScript !== null && !currentScript.hasAttribute('async');
    return readyState === 'loading' && !node && !stopped;
  }

  /** Null withdraws an origin, which leaves the element's own text. Returns whether there is a value. */
  #switchTo(origin: 'maze' | 'src', value: string | null): boolean {
    const withdrawn = value === null || value === undefined;
    if (withdrawn && this.#origin !== origin) return false;
    this.#request?.abort();
    this.#wanted = this.#content = undefined;
    this.#origin = withdrawn ? 'content' : origin;
    if (withdrawn) this.#readContent();
    return !withdrawn;
  }

  async #fetch(): Promise<void> {
    if (!this.#wanted) return;
    const { url } = this.#wanted;
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const outcome = await fetch(url, { signal })
      .then((response) => {
        if (!response.ok) throw new Error(`The server answered ${response.status}.`);
        return response.body ? readText(response.body) : '';
      })
      .catch((cause) =>
        loadError(
          url,
          cause instanceof TypeError
            ? 'Check the address, and that its server lets this site read it (CORS).'
            : cause,
        ),
      );
    if (signal.aborted) return;
    const overtaken = !this.loading;
    this.#wanted = undefined;
    if (overtaken) return;
    if (typeof outcome === 'string') this.#load(outcome);
    else this.#session.fail(outcome);
  }
}
