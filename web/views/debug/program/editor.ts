/** The code editor. It keeps its node for good, so its undo outlasts a visit to another view. */
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { createEditor, type EditorOptions, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';

import { highlightBracketPairs } from 'prism-code-editor/highlight-brackets';
import { matchBrackets } from 'prism-code-editor/match-brackets';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/languages/python';
import 'prism-code-editor/prism/languages/cpp';
import 'prism-code-editor/prism/languages/java';
import 'prism-code-editor/prism/languages/python';
import type { Submission } from '../../../runners/protocol.js';

export interface EditorListener {
  typed(source: string): void;
  /** Most of the text is about to be typed or pasted over. */
  replacing(): void;
  /** Offered any longer text before it goes in. Returns whether it belongs elsewhere. */
  diverts(text: string): boolean;
  check(): void;
  run(): void;
}

const ATTRIBUTES = {
  'data-testid': 'program-input',
  'aria-label': 'Your program',
  'aria-describedby': 'editor-keys',
  placeholder: 'Type or paste your program here, or drop its file.',
  autocorrect: 'off',
};

/** New lines are indented as the program's first block is. */
function indentationOf(source: string): Pick<EditorOptions, 'insertSpaces' | 'tabSize'> {
  const indent = /^\S.*[{:]\s*\n(\t| {2,8})\S|^\{\s*\n(\t| {2,8})\S/m
    .exec(source)
    ?.findLast(Boolean);
  return { insertSpaces: indent !== '\t', tabSize: indent?.startsWith(' ') ? indent.length : 4 };
}

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

export class Editor {
  readonly #prism: PrismEditor;
  readonly #history = editHistory();
  #marked: Element | undefined;
  #scrollTop = 0;
  /** The text is being changed from outside, and not by the student. */
  #isShowing = false;

  constructor({ source, language }: Submission, listener: EditorListener) {
    const keys = {
      ...defaultKeymap,
      'Mod+Enter': () => listener.check() ?? true,
      'Shift+Mod+Enter': () => listener.run() ?? true,
    };
    this.#prism = createEditor(null, { language, value: source });
    const { textarea, container } = this.#prism;
    for (const [name, value] of Object.entries(ATTRIBUTES)) textarea.setAttribute(name, value);
    textarea.addEventListener('beforeinput', (event) => this.#beforeInput(event, listener));
    this.#prism.addExtensions(
      editorCommands(keys),
      this.#history,
      matchBrackets(false),
      highlightBracketPairs(),
    );
    this.#prism.on('update', (text) => this.#isShowing || listener.typed(text));
    textarea.addEventListener(
      'input',
      () => this.#isShowing || requestAnimationFrame(this.#followCaret),
    );
    container.addEventListener('scroll', () => {
      this.#scrollTop = container.scrollTop;
    });
  }

  render(): TemplateResult {
    return html`<div class="editor" translate="no" ${ref(this.#restoreScroll)}>${this.#prism.container}</div>`;
  }

  /** Another text comes in as an edit, which Ctrl+Z takes back. */
  show({ source, language }: Submission, faultyLine: number | undefined): void {
    const { textarea, container, lines } = this.#prism;
    this.#isShowing = true;
    if (source !== textarea.value) {
      textarea.dispatchEvent(new InputEvent('beforeinput', { inputType: 'insertReplacementText' }));
      textarea.value = source;
      textarea.setSelectionRange(0, 0);
      textarea.dispatchEvent(new InputEvent('input'));
      container.scrollTop = container.scrollLeft = this.#scrollTop = 0;
    }
    this.#prism.setOptions({ language, ...indentationOf(source) });
    this.#isShowing = false;
    this.#marked?.classList.remove('faulty');
    this.#marked = faultyLine ? lines[faultyLine] : undefined;
    this.#marked?.classList.add('faulty');
  }

  forgetUndo(): void {
    this.#history.clear();
  }

  /** Brings a line into sight, without moving the page or the focus. */
  scrollTo(line: number): void {
    const { container, lines } = this.#prism;
    const top = lines[line]?.offsetTop ?? 0;
    if (top < container.scrollTop || top > container.scrollTop + 0.9 * container.clientHeight)
      container.scrollTo(0, top - container.clientHeight / 2);
  }

  /** Puts the caret at the end of a line. */
  focusOn(line: number): void {
    const { textarea, value } = this.#prism;
    const end = value.split('\n', line).join('\n').length;
    textarea.setSelectionRange(end, end);
    textarea.focus({ preventScroll: true });
    this.scrollTo(line);
    this.#prism.container.scrollIntoView({ block: 'nearest' });
  }

  /** Enter and Undo do not scroll by themselves. The library's cure has an inline style, which a strict policy blocks. */
  readonly #followCaret = (): void => {
    const { container, lines, activeLine, textarea, value } = this.#prism;
    lines[activeLine]?.scrollIntoView({ block: 'nearest' });
    if (/(^|\n)[ \t]*$/.test(value.slice(0, textarea.selectionStart))) container.scrollLeft = 0;
  };

  /** A node loses its scroll position while it is out of the document. */
  readonly #restoreScroll = (box?: Element): void => {
    if (box)
      queueMicrotask(() => {
        this.#prism.container.scrollTop = this.#scrollTop;
      });
  };

  #beforeInput(event: InputEvent, listener: EditorListener): void {
    if (this.#isShowing || event.inputType.startsWith('history')) return;
    const { value, selectionStart, selectionEnd } = this.#prism.textarea;
    const [going, coming] = [value.slice(selectionStart, selectionEnd), event.data ?? ''];
    if (event.cancelable && coming.includes('\n') && listener.diverts(coming))
      event.preventDefault();
    else if (going.length > value.length / 2 && withoutSpace(going) !== withoutSpace(coming))
      listener.replacing();
  }
}
