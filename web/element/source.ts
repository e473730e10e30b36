/** Where an element's maze comes from: what the host page set last, or else the element's own text. */
import { signal } from '@preact/signals-core';
import type { ReactiveController } from 'lit';
import { WORKED_EXAMPLE } from '../state/examples.js';
import type { SavedWorkspace, Workspace } from '../state/workspace.js';
import { loadError, readText } from '../widgets/files.js';

export class Source implements ReactiveController {
  readonly #element: HTMLElement;
  readonly #workspace: Workspace;
  readonly #observer = new MutationObserver(() => this.#readContent());
  readonly #loaded: () => void;
  #origin: 'content' | 'maze' | 'src' = 'content';
  #content: string | undefined;
  /** Still to be fetched, and the text that it is to replace. */
  readonly #wanted = signal<{ url: string; replaces: string } | undefined>(undefined);
  #request: AbortController | undefined;

  /** `loaded` is called after each maze from the host. */
  constructor(element: HTMLElement, workspace: Workspace, loaded: () => void) {
    this.#loaded = loaded;
    this.#element = element;
    this.#workspace = workspace;
  }

  /** It ends when the user types or draws: that maze is newer than the one on its way. */
  get loading(): boolean {
    return this.#wanted.value?.replaces === this.#workspace.text.value;
  }

  setMaze(text: string | null): void {
    if (this.#switchTo('maze', text)) this.#load(String(text));
  }

  setSrc(url: string | null): void {
    if (!this.#switchTo('src', url || null)) return;
    this.#wanted.value = { url: String(url), replaces: this.#workspace.text.value };
    if (this.#element.isConnected) this.#fetch();
  }

  /** Takes up the maze from before a reload, in place of a maze from the host. */
  restore(saved: SavedWorkspace): void {
    this.#switchTo('maze', saved.current.text);
    this.#workspace.restore(saved);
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
    this.#workspace.load(text);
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
    this.#wanted.value = this.#content = undefined;
    this.#origin = withdrawn ? 'content' : origin;
    if (withdrawn) this.#readContent();
    return !withdrawn;
  }

  async #fetch(): Promise<void> {
    if (!this.#wanted.value) return;
    const { url } = this.#wanted.value;
    this.#request?.abort();
    this.#request = new AbortController();
    const request = this.#request.signal;
    const outcome = await fetch(url, { signal: request })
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
    if (request.aborted) return;
    const overtaken = !this.loading;
    this.#wanted.value = undefined;
    if (overtaken) return;
    if (typeof outcome === 'string') this.#load(outcome);
    else this.#workspace.fail(outcome);
  }
}
