/** What is pasted into an element, or dropped on it. */
import type { LitElement, ReactiveController } from 'lit';
import { mazeIn } from '../../src/model/maze.js';
import { isTextField } from '../stage/keys.js';
import { VIEWS } from '../views/views.js';
import { loadError, openFile, receiveMaze } from '../widgets/files.js';
import { isMeantAsMaze } from './pasted-maze.js';
import type { Presenter } from './presenter.js';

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
    const target = event.composedPath()[0] as Element;
    if (!this.#takes(event.type, data, isTextField(target) ? target : undefined)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const root = this.#element.renderRoot as ShadowRoot;
    if (root.activeElement || event.composedPath().includes(root)) this.handleEvent(event);
  };

  /** Acts on it, unless it is still being dragged. */
  #takes(type: string, data: DataTransfer, field: Element | undefined): boolean {
    const { view, editable, tools } = this.#presenter;
    const [text, hasFiles] = [data.getData('text/plain'), data.types.includes('Files')];
    if (type === 'dragover') {
      const offered = hasFiles || (!field && data.types.includes('text/plain'));
      return offered && (editable || view?.receive !== undefined);
    }
    if (view?.receive) return view.receive(data, field);
    // A spreadsheet copies a picture along with its text.
    if (hasFiles && !(type === 'paste' && text.includes('\n'))) return editable && this.#open(data);
    if (!editable || (field && !replacesMaze(text, field))) return false;
    // A few words that were dragged by mistake are no maze.
    if (type === 'paste' ? text.trim() : text.trim().includes('\n')) receiveMaze(tools, text);
    return true;
  }

  #open(data: DataTransfer): true {
    const { offered, tools } = this.#presenter;
    const files = [...data.files];
    const file = files.find(({ name }) => name.endsWith('.in')) ?? files[0];
    if (!file) return true;
    const entries = [...data.items].map((item) => item.webkitGetAsEntry());
    const opener = offered.value.find((name) => VIEWS[name].opensFile?.(file.name));
    if (entries.some((entry) => entry?.isDirectory && entry.name === file.name)) {
      receiveMaze(tools, loadError(file.name, 'It is a folder. Open it, and drop one maze file.'));
    } else if (opener) {
      tools.open(opener);
      this.#presenter.view?.receive?.(data, undefined);
    } else openFile(tools, file);
    return true;
  }
}

/** A field takes a part of a maze as usual, and so does a selection that was made for it. */
function replacesMaze(text: string, field: Element): boolean {
  const { selectionStart, selectionEnd } = field as HTMLTextAreaElement;
  return selectionStart === selectionEnd ? isMeantAsMaze(text) : mazeIn(text) !== undefined;
}
