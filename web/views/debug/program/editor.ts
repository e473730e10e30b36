/** The code editor. It always keeps the same node, so that its undo outlasts a visit to another view. */
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import { highlightBracketPairs } from 'prism-code-editor/highlight-brackets';
import { matchBrackets } from 'prism-code-editor/match-brackets';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/languages/python';
import 'prism-code-editor/prism/languages/cpp';
import 'prism-code-editor/prism/languages/java';
import 'prism-code-editor/prism/languages/python';
import { LONGEST_SOURCE, type ProgramText } from '../../../runners/protocol.js';
import { indentationAt } from './indentation.js';

export interface EditorListener {
  typed(source: string): void;
  /** Most of the text is about to be typed or pasted over. */
  replacing(): void;
  /** An edit was refused, because it would have made the program this long. */
  tooLong(characters: number): void;
  /** Offered any text of several lines before it goes in. Returns whether it belongs elsewhere. */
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

/** Safari ends a composition before its Enter arrives, and then only this code tells the two apart. */
const INPUT_METHOD_KEY_CODE = 229;

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

export class Editor {
  readonly #prism: PrismEditor;
  readonly #history = editHistory();
  #marked: Element | undefined;
  #scrollTop = 0;
  /** The text is being changed from outside, and not by the student. */
  #isShowing = false;

  constructor({ source, language }: ProgramText, listener: EditorListener) {
    const keys = {
      ...defaultKeymap,
      'Mod+Enter': () => listener.check() ?? true,
      'Shift+Mod+Enter': () => listener.run() ?? true,
    };
    this.#prism = createEditor(null, { language, value: source, ...indentationAt(source, 0) });
    const { textarea, container } = this.#prism;
    for (const [name, value] of Object.entries(ATTRIBUTES)) textarea.setAttribute(name, value);
    textarea.addEventListener('beforeinput', (event) => this.#beforeInput(event, listener));
    // These two capture, so that they come before the library's own listeners.
    container.addEventListener('keydown', (event) => this.#beforeKey(event), true);
    container.addEventListener('input', (event) => this.#undoIfTooLong(event, listener), true);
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

  /** A different text goes in as an edit, so that Ctrl+Z takes it back. */
  show({ source, language }: ProgramText, faultyLine: number | undefined): void {
    const { textarea, container, lines } = this.#prism;
    this.#isShowing = true;
    if (source !== textarea.value) {
      textarea.dispatchEvent(new InputEvent('beforeinput', { inputType: 'insertReplacementText' }));
      textarea.value = source;
      textarea.setSelectionRange(0, 0);
      textarea.dispatchEvent(new InputEvent('input'));
      container.scrollTop = container.scrollLeft = this.#scrollTop = 0;
    }
    this.#prism.setOptions({ language });
    this.#isShowing = false;
    this.#marked?.classList.remove('faulty');
    this.#marked = faultyLine ? lines[faultyLine] : undefined;
    this.#marked?.classList.add('faulty');
  }

  forgetUndo(): void {
    this.#history.clear();
  }

  /**
   * Brings a line into sight, without moving the page or the focus. It goes low in the editor,
   * since that is the part which stays on screen when the report is underneath.
   */
  scrollTo(line: number): void {
    const { container, lines } = this.#prism;
    container.scrollTo(0, (lines[line]?.offsetTop ?? 0) - 0.7 * container.clientHeight);
  }

  /** Takes the focus. Given a line, it puts the caret at that line's end. */
  focus(line?: number): void {
    const { textarea, value } = this.#prism;
    if (line) {
      const end = value.split('\n', line).join('\n').length;
      textarea.setSelectionRange(end, end);
      this.scrollTo(line);
    }
    textarea.focus({ preventScroll: true });
    this.#prism.container.scrollIntoView({ block: 'nearest' });
  }

  /**
   * Enter and Undo do not scroll to the caret by themselves. The library has an extension for that,
   * but it needs an inline style, which a strict security policy blocks.
   */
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

  #beforeKey(event: KeyboardEvent): void {
    const { value, selectionStart } = this.#prism.textarea;
    // The Enter that confirms an input method's word belongs to the input method.
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) event.stopPropagation();
    else if (/^(Enter|Tab|Backspace|\[|\])$/.test(event.key))
      this.#prism.setOptions(indentationAt(value, selectionStart));
  }

  /** Not every edit can be refused beforehand. This one is undone before the library colours it. */
  #undoIfTooLong(event: Event, listener: EditorListener): void {
    const { textarea, value } = this.#prism;
    const { length } = textarea.value;
    if (length <= LONGEST_SOURCE) return;
    event.stopPropagation();
    textarea.value = value;
    listener.tooLong(length);
  }

  #beforeInput(event: InputEvent, listener: EditorListener): void {
    if (this.#isShowing || event.inputType.startsWith('history')) return;
    const { value, selectionStart, selectionEnd } = this.#prism.textarea;
    const [going, coming] = [value.slice(selectionStart, selectionEnd), event.data ?? ''];
    const length = value.length - going.length + coming.length;
    if (event.cancelable && length > LONGEST_SOURCE) {
      event.preventDefault();
      listener.tooLong(length);
    } else if (event.cancelable && coming.includes('\n') && listener.diverts(coming))
      event.preventDefault();
    else if (going.length > value.length / 2 && withoutSpace(going) !== withoutSpace(coming))
      listener.replacing();
  }
}
