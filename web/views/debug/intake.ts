/** Sends a pasted or opened text where it belongs: to the editor or the maze box. */
import type { LanguageId } from '../../../src/check/languages/language.js';
import { recognise } from '../../../src/check/languages/languages.js';
import { mazeIn } from '../../../src/model/maze.js';
import type { Bench } from './bench.js';

/** One with a slip in it counts too. A row of # by itself may be a comment. */
function isMaze(text: string): boolean {
  if (/^[\s\d#.BMO]+$/.test(text)) return text.includes('###') && /BBB|^\s*\d/.test(text);
  return !recognise(text) && !/[=;(]/.test(text) && mazeIn(text) !== undefined;
}

export class Intake {
  readonly #bench: Bench;
  /** A maze that was aimed at the editor. A second time, the student means it. */
  #turnedAside = '';

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** A text that was aimed at no field. A file's name may say that it is a program. */
  receive(text: string, named?: LanguageId): void {
    if (this.#divert(text)) return;
    const isEmpty = this.#bench.draft.program.source.trim() === '';
    if (named || recognise(text) || isEmpty) this.#bench.load(text, named);
    else
      this.#bench.notice.value =
        'That does not look like a program or a maze, so nothing has changed.';
  }

  /** A text that was aimed at the editor. Returns whether it went elsewhere. */
  divertFromEditor(text: string): boolean {
    if (text === this.#turnedAside || !this.#divert(text)) return false;
    if (isMaze(text) && this.#bench.draft.program.source.trim() !== '') {
      this.#turnedAside = text;
      this.#bench.notice.value += ' Paste it again to put it in your code.';
    }
    return true;
  }

  #divert(text: string): boolean {
    if (!isMaze(text)) return false;
    this.#bench.mazeBox.type(text);
    this.#bench.notice.value = 'That maze is now in the maze box.';
    return true;
  }
}
