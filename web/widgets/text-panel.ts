/** The maze as text: the box, its buttons, and what is wrong with it. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { MazeError } from '../../src/messages/error.js';
import { counted } from '../../src/messages/words.js';
import type { Version } from '../state/history.js';
import type { Tools } from '../state/tools.js';
import { button } from './controls.js';
import { loadError, openFile, receiveMaze, saveMaze } from './files.js';
import { showPlace, TextBox } from './text-box.js';
import { wrongCharacter } from './wrong-character.js';

type PanelTools = Pick<Tools, 'workspace' | 'settings' | 'afterRender'>;

/** The line around the place. Each side gives way at its far end, so the place shows at any width. */
function excerpt(error: MazeError, shift: number): TemplateResult {
  const [line = '', caret = ''] = error.excerpt.split('\n');
  const before = [...line];
  const [place = ' ', ...after] = before.splice(caret.indexOf('^') + shift);
  return html`<pre aria-hidden="true" translate="no"><span>${before.join('')}</span><mark>${place}</mark><span>${after.join('')}</span></pre>`;
}

export class TextPanel {
  readonly #tools: PanelTools;
  readonly #textBox: TextBox;
  /** The clipboard was refused, and the user has to paste over this version by hand. */
  readonly #awaitsPaste = signal<Version | undefined>(undefined);
  #box: HTMLTextAreaElement | null = null;
  #shownError: MazeError | null = null;

  constructor(tools: PanelTools) {
    this.#tools = tools;
    this.#textBox = new TextBox(tools.workspace);
  }

  render(): TemplateResult {
    const { workspace, settings } = this.#tools;
    const { readonly } = settings.value;
    const awaitsPaste = workspace.versions.current === this.#awaitsPaste.value;
    const leave = (): void => {
      this.#awaitsPaste.value = undefined;
    };
    return html`<section class="text-panel" part="text" @focusout=${leave}>
      <div class="row">
        <div class="text-title"><label for="text">Maze text</label> ${this.#status()}</div>
        ${readonly ? nothing : this.#buttons()}
      </div>
      ${awaitsPaste ? html`<p class="warning" role="alert">Press Ctrl+V or ⌘V now, or hold a finger on the text and choose Paste.</p>` : nothing}
      <div class="text-body">${this.#textBox.render(readonly)}${this.renderError()}</div>
      ${workspace.maze?.warnings.map(({ line, column, message }) => html`<p class="warning">Line ${line}, column ${column}: ${message}</p>`)}
    </section>`;
  }

  /** Also for an element that has no text box. */
  renderError(hasBox = true): unknown {
    const { workspace } = this.#tools;
    const [refusal, error] = [workspace.refusal.value, workspace.error.value];
    if (!refusal && !error) return nothing;
    return html`<div class="error" part="error" data-testid="error">
      ${[refusal, error].map((fault) => (fault ? html`<p role="alert">${fault.message}</p>` : nothing))}
      ${error && error.excerpt.trim().length > 1 ? this.#place(error, hasBox) : nothing}
    </div>`;
  }

  /** A mistake that was just typed is brought into sight, along with the box. */
  afterRender(root: ParentNode): void {
    const box = root.querySelector<HTMLTextAreaElement>('#text');
    const error = this.#tools.workspace.error.value;
    if (box) this.#textBox.fill(box);
    if (error && error !== this.#shownError && box?.matches(':focus'))
      box.closest('.text-panel')?.scrollIntoView({ block: 'nearest' });
    this.#box = box;
    this.#shownError = error;
  }

  /** Replaces the maze with the clipboard's text, or makes ready for a paste by hand. */
  async paste(): Promise<void> {
    try {
      const text = await navigator.clipboard.readText();
      const empty = loadError('from the clipboard', 'It holds no text. Copy a maze first.');
      receiveMaze(this.#tools, text.trim() ? text : empty);
    } catch {
      this.#box?.focus();
      this.#box?.select();
      this.#awaitsPaste.value = this.#tools.workspace.versions.current;
    }
  }

  #place(error: MazeError, hasBox: boolean): TemplateResult {
    const { shift, isMissing } = wrongCharacter(error, this.#tools.workspace.text.value);
    const goTo = (): void => {
      if (this.#box && error.line && error.column)
        showPlace(this.#box, error.line, error.column + shift, !isMissing);
    };
    return html`${excerpt(error, shift)}${hasBox ? button('Go to the place', goTo) : nothing}`;
  }

  /** For whoever is typing, since the count and the error may both be out of sight. */
  #status(): TemplateResult {
    const { workspace } = this.#tools;
    const [error, { answer }] = [workspace.error.value, workspace.puzzle.value];
    if (error)
      return html`<span class="text-status wrong">${error.line ? `See line ${error.line}` : 'Not a maze'}</span>`;
    const whole = answer ? counted(answer.count, 'board') : 'A whole maze';
    return html`<span class="text-status">${workspace.maze ? whole : ''}</span>`;
  }

  #buttons(): TemplateResult {
    const { workspace } = this.#tools;
    const choose = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) openFile(this.#tools, input.files[0]);
      input.value = '';
    };
    return html`<div class="row">
      ${historyButtons(workspace, 'text')}
      ${button('Open file', () => this.#box?.closest('.text-panel')?.querySelector('input')?.click())}
      ${button('Save as .in', () => saveMaze(workspace))}
      <input type="file" hidden @change=${choose} />
    </div>`;
  }
}

export function historyButtons(workspace: Tools['workspace'], subject: string): TemplateResult {
  const { past, future } = workspace.versions;
  return html`${button(`Undo ${subject}`, () => workspace.travel('undo'), { icon: 'undo', disabled: past.length === 0 })}
    ${button(`Redo ${subject}`, () => workspace.travel('redo'), { icon: 'redo', disabled: future.length === 0 })}`;
}
