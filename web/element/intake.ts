/** What is pasted into an element, or dropped on it. */
import type { LitElement, ReactiveController } from 'lit';
import { isWholeMaze } from '../state/workspace.js';
import { loadError, openFile } from '../widgets/files.js';
import { isTextField } from '../widgets/keys.js';
import type { Presenter } from './presenter.js';

const PROGRAM_FILE = /\.(c|cc|cpp|cxx|java|py)$/i;

export class Intake implements ReactiveController {
  readonly #element: LitElement;
  readonly #presenter: Presenter;
  #page: Document | undefined;

  constructor(element: LitElement, presenter: Presenter) {
    this.#element = element;
    this.#presenter = presenter;
  }

  /** With the focus on a button, browsers send a paste to the element itself or to the body. */
  hostConnected(): void {
    this.#page = this.#element.ownerDocument;
    this.#page.addEventListener('paste', this.#onPaste, true);
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('paste', this.#onPaste, true);
  }

  /** Listens to `paste`, `dragover` and `drop`. */
  handleEvent(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    if (!data || event.defaultPrevented) return;
    const inField = isTextField(event.composedPath()[0] as Element);
    const action = this.#actionFor(event.type, data, inField);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'dragover') action();
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const root = this.#element.renderRoot as ShadowRoot;
    if (root.activeElement || event.composedPath().includes(root)) this.handleEvent(event);
  };

  #actionFor(type: string, data: DataTransfer, inField: boolean): (() => void) | undefined {
    const { shown, editable, session } = this.#presenter;
    const text = data.getData('text/plain');
    const hasFiles = data.types.includes('Files');
    if (shown && 'renderWhole' in shown)
      return inField && !hasFiles ? undefined : () => shown.receive?.(data);
    if (!editable) return undefined;
    // A spreadsheet copies a picture along with its text.
    if (hasFiles && !(type === 'paste' && text.includes('\n'))) return () => this.#open(data);
    // A field takes a part of a maze as usual.
    if (inField) return isWholeMaze(text) ? () => session.paste(text) : undefined;
    if (!data.types.includes('text/plain')) return undefined;
    // A few words that were dragged by mistake are no maze.
    const meant = type === 'paste' ? text.trim() !== '' : text.trim().includes('\n');
    return () => meant && session.paste(text);
  }

  #open(data: DataTransfer): void {
    const { session } = this.#presenter;
    const files = [...data.files];
    const file = files.find(({ name }) => name.endsWith('.in')) ?? files[0];
    if (!file) return;
    const entries = [...data.items].map((item) => item.webkitGetAsEntry());
    if (entries.some((entry) => entry?.isDirectory && entry.name === file.name)) {
      session.refuse(loadError(file.name, 'It is a folder. Open it, and drop one maze file.'));
    } else if (PROGRAM_FILE.test(file.name) && session.offers('debug')) {
      session.show('debug');
      this.#actionFor('drop', data, false)?.();
    } else openFile(session, file);
  }
}
