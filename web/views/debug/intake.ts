/**
 * Sends a pasted text or an opened file where it belongs. A maze goes to the maze box, wherever it
 * was aimed. A file replaces the program, and so does a paste outside the editor that looks like a
 * program, unless it is only a piece that was copied from this view. Anything else changes nothing.
 */
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { decodeFile } from '../../../src/binding/read.js';
import { reportAsText } from '../../../src/check/diagnose/report-text.js';
import { LANGUAGES, languageOfFile, recognise } from '../../../src/check/languages/languages.js';
import { formatNumber } from '../../../src/messages/words.js';
import { mazeIn } from '../../../src/model/maze.js';
import { LONGEST_SOURCE } from '../../runners/protocol.js';
import type { Bench } from './bench.js';

/** A larger file cannot be within the limit, so it is refused without being read. */
const LARGEST_FILE_BYTES = 4 * LONGEST_SOURCE;

export const SIZE_LIMIT: string = `A program can have at most ${formatNumber(LONGEST_SOURCE)} characters`;

/** A maze with a mistake in it counts too. A row of # by itself does not, as it may be a comment. */
function isMaze(text: string): boolean {
  if (/^[\s\d#.BMO]+$/.test(text)) return text.includes('###') && /BBB|^\s*\d/.test(text);
  return !recognise(text) && !/[=;(]/.test(text) && mazeIn(text) !== undefined;
}

export class Intake {
  readonly #bench: Bench;
  /** The last maze that was aimed at the editor. If it is pasted there again, the student means it. */
  #diverted = '';

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** Takes a text that was aimed at no field. */
  receive(text: string): void {
    if (this.#refuseIfTooLong(text.length) || this.#takeMaze(text)) return;
    if (this.#isPiece(text))
      this.#say('That is not a whole program. Click in your code where it goes, and paste again.');
    else if (recognise(text) || this.#isEmpty) this.#bench.load({ source: text });
    else this.#say('That does not look like a program or a maze, so nothing has changed.');
  }

  async open(file: File): Promise<void> {
    const tooLarge = `${file.name} is too large, so nothing has changed. ${SIZE_LIMIT}.`;
    if (file.size > LARGEST_FILE_BYTES) return this.#say(tooLarge);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    const [source, language] = [decodeFile(bytes), languageOfFile(file.name)];
    if (source.length > LONGEST_SOURCE) return this.#say(tooLarge);
    if (this.#takeMaze(source)) return;
    const isText = source.trim() !== '' && !source.includes('\0');
    if (!isText || !(language || recognise(source) || this.#isEmpty))
      return this.#say(`${file.name} holds no program text. Open a .cpp, .c, .java or .py file.`);
    // As in a class and by command, a file with a byte-order mark is judged by its text.
    this.#bench.load({ source, language, bytes: getBOMEncoding(bytes) ? undefined : bytes });
  }

  /** Takes a text that was aimed at the editor. Returns whether the editor must leave it out. */
  divertFromEditor(text: string): boolean {
    if (this.#refuseIfTooLong(text.length)) return true;
    if (text === this.#diverted || !this.#takeMaze(text)) return false;
    if (!this.#isEmpty) {
      this.#diverted = text;
      this.#bench.notice.value += ' Paste it again to put it in your code.';
    }
    return true;
  }

  sayTooLong(characters: number): void {
    this.#say(
      `That is too long, so nothing has changed. ${SIZE_LIMIT}, and this would have ${formatNumber(characters)}.`,
    );
  }

  get #isEmpty(): boolean {
    return this.#bench.program.value.source.trim() === '';
  }

  /** Whether it is a board line, the report, or a part of the program that is here already. */
  #isPiece(text: string): boolean {
    const piece = text.replace(/\r\n/g, '\n').trim();
    const source = this.#bench.program.value.source.trim();
    const report = this.#bench.attempts.lastCheck?.report;
    const offered = [
      ...Object.values(LANGUAGES).map(({ boardLine }) => boardLine),
      report?.failure?.boardLine?.code,
      report && reportAsText(report),
    ];
    if (offered.some((copied) => copied?.trim() === piece)) return true;
    // Most of the program may well be a new version of it, with its last lines taken out.
    return piece.length < source.length / 2 && source.includes(piece);
  }

  #refuseIfTooLong(characters: number): boolean {
    if (characters > LONGEST_SOURCE) this.sayTooLong(characters);
    return characters > LONGEST_SOURCE;
  }

  #takeMaze(text: string): boolean {
    if (!isMaze(text)) return false;
    this.#bench.mazeBox.paste(text);
    this.#say('That maze is now in the maze box.');
    return true;
  }

  #say(notice: string): void {
    this.#bench.notice.value = notice;
  }
}
