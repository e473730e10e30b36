/** Sends a pasted or opened text where it belongs: to the editor, the maze box or the trip. */
import type { LanguageId } from '../../../src/check/languages/language.js';
import { recognise } from '../../../src/check/languages/languages.js';
import { isRecord, programIn } from '../../../src/check/trip/trip.js';
import { mazeIn } from '../../../src/model/maze.js';
import type { Bench } from './bench.js';

const COMPILER_ERROR = /^\S+:\d+:(\d+:)? (fatal )?error|^ *File ".*", line \d+/m;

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

  /** All that is in the box for a trip's result. */
  fillResult(text: string): void {
    const { attempts } = this.#bench;
    // Chromium reports inserted text once for each of its lines.
    if (text !== attempts.results.trip?.pasted && !this.#takeFile(text)) attempts.paste(text);
  }

  /** A text that was aimed at no field. A file's name may say that it is a program. */
  receive(text: string, named?: LanguageId): void {
    if (this.#divert(text)) return;
    const isEmpty = this.#bench.draft.program.source.trim() === '';
    if (named || recognise(text) || isEmpty) this.#bench.load(text, named);
    else if (this.#bench.attempts.results.trip) this.#bench.attempts.paste(text);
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

  /** A trip's file, or what an IDE said of it, wherever it was aimed. Returns whether it was one. */
  takeFromTrip(text: string): boolean {
    if (this.#takeFile(text)) return true;
    const isOutput =
      isRecord(text) || (!!this.#bench.attempts.results.trip && COMPILER_ERROR.test(text));
    if (isOutput) this.#bench.attempts.paste(text);
    return isOutput;
  }

  #divert(text: string): boolean {
    if (this.takeFromTrip(text)) return true;
    if (!isMaze(text)) return false;
    this.#bench.mazeBox.type(text);
    this.#bench.notice.value = 'That maze is now in the maze box.';
    return true;
  }

  /** A trip's own file gives back the program in it. */
  #takeFile(text: string): boolean {
    const source = programIn(text);
    if (source === undefined) return false;
    const { results } = this.#bench.attempts;
    this.#bench.load(source);
    this.#bench.attempts.welcomeBack(results);
    this.#bench.notice.value = 'Your program is back from its trip, with your mends.';
    return true;
  }
}
