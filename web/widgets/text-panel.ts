/** The maze as text: typing, opening, undoing, and what is wrong with it. */
import { html, nothing, type TemplateResult } from 'lit';
import type { MazeError } from '../../src/messages/error.js';
import { formatMaze } from '../../src/model/maze.js';
import type { Session } from '../state/session.js';
import { button } from './controls.js';
import { loadError, readText, saveMaze } from './files.js';

/** Keys further apart than this are undone separately. */
const BURST_MILLISECONDS = 1500;
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;

/** Where a line and column fall in a text box, which counts UTF-16 units. */
function offsetOf(text: string, line: number, column: number): number {
  LINE_BREAK.lastIndex = 0;
  for (let passed = 1; passed < line; passed++) if (!LINE_BREAK.exec(text)) return text.length;
  const start = LINE_BREAK.lastIndex;
  return start + [...text.slice(start, start + 2 * column)].slice(0, column - 1).join('').length;
}

function showPlace(box: HTMLTextAreaElement, line: number, column: number): void {
  const offset = offsetOf(box.value, line, column);
  box.focus();
  box.setSelectionRange(offset, offset + (box.value[offset] === '\n' ? 0 : 1));
  const { lineHeight, fontSize } = getComputedStyle(box);
  const top = line * Number.parseFloat(lineHeight) - box.clientHeight / 2;
  box.scrollTo({ top, left: column * 0.6 * Number.parseFloat(fontSize) - box.clientWidth / 2 });
}

export class TextPanel {
  readonly #session: Session;
  readonly #root: () => ParentNode;
  #burst = { at: 0 };
  /** A file that could not be opened leaves the maze as it was. */
  #fileError: { error: MazeError; text: string } | undefined;

  constructor(session: Session, root: () => ParentNode) {
    this.#session = session;
    this.#root = root;
  }

  async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      this.#session.replace(await readText(file.stream()));
      this.#fileError = undefined;
    } catch (cause) {
      this.#fileError = { error: loadError(file.name, cause), text: this.#session.workspace.text };
      this.#session.emit('maze-error', this.#fileError.error);
    }
  }

  render(): TemplateResult {
    const { workspace, host } = this.#session;
    const error =
      this.#fileError?.text === workspace.text ? this.#fileError.error : workspace.error;
    const warnings = error ? [] : (workspace.puzzle?.maze.warnings ?? []);
    return html`<section class="text-panel" part="text">
      <div class="row">
        <label for="text">Maze text ${host.readonly ? nothing : html`<span class="quiet">(paste, type, open or drop a file)</span>`}</label>
        ${host.readonly ? nothing : this.#buttons()}
      </div>
      <textarea
        id="text"
        data-testid="maze-input"
        rows="9"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        aria-invalid=${workspace.error !== null}
        ?readonly=${host.readonly}
        .value=${workspace.text}
        @input=${(event: InputEvent) => this.#onInput(event)}
      ></textarea>
      ${error ? this.#error(error) : nothing}
      ${warnings.map(({ line, column, message }) => html`<p class="warning">Line ${line}, column ${column}: ${message}</p>`)}
    </section>`;
  }

  #buttons(): TemplateResult {
    const session = this.#session;
    const { puzzle, error, text } = session.workspace;
    const choose = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      this.open(input.files?.[0]);
      input.value = '';
    };
    return html`<div class="row">
      ${historyButtons(session, 'text')}
      ${button('Open file', () => this.#root().querySelector<HTMLElement>('input[type=file]')?.click())}
      ${button('Save as .in', () => saveMaze(puzzle && !error ? formatMaze(puzzle.maze) : text))}
      <input type="file" hidden @change=${choose} />
    </div>`;
  }

  #error({ message, excerpt, line, column }: MazeError): TemplateResult {
    const show = (): void => {
      const box = this.#root().querySelector<HTMLTextAreaElement>('#text');
      if (box && line && column) showPlace(box, line, column);
    };
    const hasPlace = excerpt.trim().length > 1;
    return html`<div class="error" part="error" data-testid="error">
      <p role="alert">${message}</p>
      ${hasPlace ? html`<pre aria-hidden="true">${excerpt}</pre>${button('Go to the place', show)}` : nothing}
    </div>`;
  }

  #onInput(event: InputEvent): void {
    const text = (event.target as HTMLTextAreaElement).value;
    // Chromium reports inserted text once for each of its lines.
    if (text === this.#session.workspace.text) return;
    const oneKey = Math.abs(text.length - this.#session.workspace.text.length) === 1;
    if (!oneKey || event.timeStamp - this.#burst.at > BURST_MILLISECONDS) this.#burst = { at: 0 };
    this.#burst.at = oneKey ? event.timeStamp : 0;
    if (event.inputType?.startsWith('insertFrom')) this.#session.replace(text);
    else this.#session.type(text, this.#burst);
  }
}

export function historyButtons(session: Session, subject: string): TemplateResult {
  const { canUndo, canRedo } = session.workspace.history;
  return html`${button(`Undo ${subject}`, () => session.travel('undo'), { icon: 'undo', disabled: !canUndo })}
    ${button(`Redo ${subject}`, () => session.travel('redo'), { icon: 'redo', disabled: !canRedo })}`;
}
