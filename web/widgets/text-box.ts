/** The box in which the maze is typed. Its changes go to the one undo history, not the browser's. */
import { html, type TemplateResult } from 'lit';
import { LINE_BREAK } from '../../src/messages/reading.js';
import type { Tools } from '../state/tools.js';

/** Keys further apart than this are undone separately. */
const BURST_MILLISECONDS = 1500;

/** Selects the character at a line and column, or with `selects` false puts the caret before it. */
export function showPlace(
  box: HTMLTextAreaElement,
  line: number,
  column: number,
  selects = true,
): void {
  const lines = box.value.split(LINE_BREAK, line);
  const characters = [...(lines.pop() ?? '')];
  // A text box counts UTF-16 units, and each of its line breaks is one.
  const offset = [...lines, characters.slice(0, column - 1).join('')].join('\n').length;
  box.focus();
  box.setSelectionRange(offset, offset + (selects ? (characters[column - 1]?.length ?? 0) : 0));
  const { lineHeight, fontSize } = getComputedStyle(box);
  const top = line * Number.parseFloat(lineHeight) - box.clientHeight / 2;
  box.scrollTo({ top, left: column * 0.6 * Number.parseFloat(fontSize) - box.clientWidth / 2 });
}

/** Changes a box's text. When an edit is undone, the caret goes to the end of what changed. */
function rewrite(box: HTMLTextAreaElement, text: string, isNewMaze: boolean): void {
  const before = box.value;
  if (before === text) return;
  box.value = text;
  if (isNewMaze || !box.matches(':focus')) return;
  const after = box.value;
  let same = 0;
  while (same < before.length && before.at(-1 - same) === after.at(-1 - same)) same++;
  box.setSelectionRange(after.length - same, after.length - same);
}

export class TextBox {
  readonly #workspace: Tools['workspace'];
  #burst = { at: 0 };
  /** How many characters the coming input leaves in place. */
  #spared = 0;
  #origin = 0;
  /** The box, and the workspace's text that it holds. They differ in their line breaks. */
  #holds: { box: HTMLTextAreaElement; text: string } | undefined;

  constructor(workspace: Tools['workspace']) {
    this.#workspace = workspace;
  }

  render(readonly: boolean): TemplateResult {
    return html`<div class="text-box"><textarea
      id="text"
      class="changes-maze"
      data-testid="maze-input"
      rows="5"
      wrap="off"
      translate="no"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      aria-invalid=${this.#workspace.error.value !== null}
      ?readonly=${readonly}
      @beforeinput=${(event: InputEvent) => this.#beforeInput(event)}
      @input=${(event: InputEvent) => this.#onInput(event)}
    ></textarea></div>`;
  }

  /** Puts the workspace's text in the box. */
  fill(box: HTMLTextAreaElement): void {
    const { text, origin } = this.#workspace.versions.current;
    if (this.#holds?.box !== box || this.#holds.text !== text)
      rewrite(box, text, origin !== this.#origin);
    this.#holds = { box, text };
    this.#origin = origin;
  }

  #beforeInput(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    this.#spared = value.length - (selectionEnd - selectionStart);
    if (event.inputType.startsWith('history') && event.cancelable) {
      event.preventDefault();
      this.#travel(event);
    }
  }

  #onInput(event: InputEvent): void {
    const box = event.target as HTMLTextAreaElement;
    const text = box.value;
    const before = this.#workspace.text.value;
    const inserted = text.length - this.#spared;
    this.#spared = 0;
    this.#holds = { box, text };
    if (event.inputType?.startsWith('history')) this.#travel(event);
    // Chromium reports inserted text once for each of its lines.
    else if (text === before) return;
    else if (inserted > 1 && inserted > text.length / 2) this.#workspace.replace(text);
    else {
      const oneKey = inserted === 1 || text.length === before.length - 1;
      if (!oneKey || event.timeStamp - this.#burst.at > BURST_MILLISECONDS) this.#burst = { at: 0 };
      this.#burst.at = oneKey ? event.timeStamp : 0;
      this.#workspace.type(text, this.#burst);
    }
  }

  /** The browser's Undo, from a menu or a shake. It also comes here from other fields, unasked. */
  #travel({ target, inputType }: InputEvent): void {
    if ((target as Element).matches(':focus'))
      this.#workspace.travel(inputType === 'historyUndo' ? 'undo' : 'redo');
    this.fill(target as HTMLTextAreaElement);
  }
}
