/** The maze as text: the box, its buttons, and what is wrong with it. */
import { html, nothing, type TemplateResult } from 'lit';
import type { MazeError } from '../../src/messages/error.js';
import { counted } from '../../src/messages/words.js';
import type { Version } from '../state/history.js';
import type { Session } from '../state/session.js';
import { button } from './controls.js';
import { loadError, openFile, saveMaze } from './files.js';
import { showPlace, TextBox } from './text-box.js';

export class TextPanel {
  readonly #session: Session;
  readonly #root: () => ParentNode;
  readonly #textBox: TextBox;
  /** The clipboard was refused, and the user has to paste over this version by hand. */
  #awaitsPaste: Version | undefined;
  #shownError: MazeError | null = null;

  constructor(session: Session, root: () => ParentNode) {
    this.#session = session;
    this.#root = root;
    this.#textBox = new TextBox(session);
  }

  get #box(): HTMLTextAreaElement | null {
    return this.#root().querySelector('#text');
  }

  render(): TemplateResult {
    const { workspace, host, refusal } = this.#session;
    const warnings = refusal || workspace.error ? [] : (workspace.puzzle?.maze.warnings ?? []);
    const leave = this.#session.act(() => {
      this.#awaitsPaste = undefined;
    });
    return html`<section class="text-panel" part="text" @focusout=${leave}>
      <div class="row">
        <div class="text-title"><label for="text">Maze text</label> ${this.#status()}</div>
        ${host.readonly ? nothing : this.#buttons()}
      </div>
      ${this.#awaitsPaste === workspace.history.current ? html`<p class="warning" role="alert">Press Ctrl+V or ⌘V now, or hold a finger on the text and choose Paste.</p>` : nothing}
      <div class="text-body">${this.#textBox.render()}${this.renderError()}</div>
      ${warnings.map(({ line, column, message }) => html`<p class="warning">Line ${line}, column ${column}: ${message}</p>`)}
    </section>`;
  }

  /** Also for an element that has no text box. */
  renderError(hasBox = true): unknown {
    const error = this.#session.refusal ?? this.#session.workspace.error;
    if (!error) return nothing;
    const hasPlace = error.excerpt.trim().length > 1;
    const place = html`<div class="row">
      <pre aria-hidden="true" translate="no">${error.excerpt}</pre>
      ${hasBox ? button('Go to the place', () => this.#goTo(error)) : nothing}
    </div>`;
    return html`<div class="error" part="error" data-testid="error">
      <p role="alert">${error.message}</p>
      ${hasPlace ? place : nothing}
    </div>`;
  }

  /** A mistake that was just typed is brought into sight, along with the box. */
  afterRender(): void {
    const box = this.#box;
    const { error } = this.#session.workspace;
    if (box) this.#textBox.fill(box);
    if (error && error !== this.#shownError && box?.matches(':focus'))
      box.closest('.text-panel')?.scrollIntoView({ block: 'nearest' });
    this.#shownError = error;
  }

  /** Replaces the maze with the clipboard's text, or makes ready for a paste by hand. */
  async paste(): Promise<void> {
    try {
      const text = await navigator.clipboard.readText();
      if (text.trim()) this.#session.paste(text);
      else
        this.#session.refuse(
          loadError('from the clipboard', 'It holds no text. Copy a maze first.'),
        );
    } catch {
      this.#box?.focus();
      this.#box?.select();
      this.#awaitsPaste = this.#session.workspace.history.current;
      this.#session.update();
    }
  }

  /** For whoever is typing, since the count and the error may both be out of sight. */
  #status(): TemplateResult {
    const { workspace, outOfDate } = this.#session;
    const { error, puzzle } = workspace;
    if (error)
      return html`<span class="text-status wrong">${error.line ? `See line ${error.line}` : 'Not a maze'}</span>`;
    const whole = puzzle?.answer ? counted(puzzle.answer.count, 'board') : 'A whole maze';
    return html`<span class="text-status">${outOfDate || !puzzle ? '' : whole}</span>`;
  }

  #buttons(): TemplateResult {
    const session = this.#session;
    const choose = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) openFile(session, input.files[0]);
      input.value = '';
    };
    return html`<div class="row">
      ${historyButtons(session, 'text')}
      ${button('Open file', () => this.#root().querySelector<HTMLElement>('.text-panel input')?.click())}
      ${button('Save as .in', () => saveMaze(session))}
      <input type="file" hidden @change=${choose} />
    </div>`;
  }

  #goTo({ line, column }: MazeError): void {
    const box = this.#box;
    if (box && line && column) showPlace(box, line, column);
  }
}

export function historyButtons(session: Session, subject: string): TemplateResult {
  const { canUndo, canRedo } = session.workspace.history;
  return html`${button(`Undo ${subject}`, () => session.travel('undo'), { icon: 'undo', disabled: !canUndo })}
    ${button(`Redo ${subject}`, () => session.travel('redo'), { icon: 'redo', disabled: !canRedo })}`;
}
