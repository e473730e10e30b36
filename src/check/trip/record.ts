/**
 * Reads the record that comes back. It is one deflated stream, printed in pieces like `[#BASE64|SUM]`,
 * where SUM covers all pieces so far. So a console may wrap it, put other lines in it, or cut it short.
 *
 * The stream is a list of entries. Each is some fields like `LENGTH:BYTES`, and a newline.
 * - The first: TICKET, FILE, FINGERPRINT, and for C and C++ the STACK in MB and whether UNOPTIMISED.
 * - Each other: MAZE, ENDING, MILLISECONDS, STATUS, and the NAME and TEXT of each output. Those
 *   begin with standard output and standard error. MAZE is -1 for the run without files.
 */
import { Inflate } from 'fflate';
import type { Ending, Run } from '../judge/run.js';
import type { LanguageId } from '../languages/language.js';
import { tripMazes } from './mazes.js';

/** Its message says what the student should do. */
export class TripError extends Error {}

export const OPENING = 'Maze Tac Toe record:';
export const LAST_WORDS = 'and paste it into the page.';
export const WITHOUT_FILES = -1;

const PIECE = /\[#([A-Za-z0-9+/]{2,}={0,2})\|(\d+)\]/g;
/** Those whose numbers are the same on Linux and on a Mac. */
const SIGNALS: Readonly<Record<string, string>> = {
  4: 'SIGILL',
  5: 'SIGTRAP',
  6: 'SIGABRT',
  8: 'SIGFPE',
  9: 'SIGKILL',
  11: 'SIGSEGV',
};

export interface TripRecord {
  readonly language: LanguageId;
  readonly inputs: readonly string[];
  /** The name by which its traces point at the program. */
  readonly file: string;
  readonly fingerprint: number;
  readonly stackMegabytes: number | undefined;
  readonly unoptimised: boolean;
  /** By the maze's index. */
  readonly runs: ReadonlyMap<number, Run>;
  /** Some pieces could not be used, as one before them is missing or changed. */
  readonly damaged: boolean;
}

/** Each recorder works this out too, so it is as plain as can be. */
export function checksum(bytes: Uint8Array, from = 0): number {
  return bytes.reduce((sum, byte) => (sum * 31 + byte) % 99991, from);
}

function planId(): string {
  return String(checksum(new TextEncoder().encode(tripMazes().join())));
}

/** What a record must bring back from its file. */
export function ticketOf(language: LanguageId, inputs: readonly string[]): string {
  return [planId(), language, ...inputs].join(' ');
}

function squeezed(text: string): string {
  return text.replace(/\s/g, '');
}

export function isRecord(text: string): boolean {
  return squeezed(text).search(PIECE) >= 0;
}

/** What a console shows below the last record in it: all of it, if there is none. */
export function afterRecords(pasted: string): string {
  const words = new RegExp([...squeezed(LAST_WORDS)].join(String.raw`\s*`));
  const rest = pasted.split(words).at(-1) ?? '';
  return isRecord(rest) ? '' : rest;
}

export function damaged(): TripError {
  return new TripError(
    `Part of this output is missing or changed. Copy all of it again, from "${OPENING}" to the end.`,
  );
}

/** As far as the sums agree. */
function inflated(pieces: readonly RegExpExecArray[]): { bytes: Uint8Array; whole: boolean } {
  const chunks: Uint8Array[] = [];
  let sum = 0;
  const broken = pieces.some(([, base64 = '', claimed]) => {
    const digits = base64.replaceAll('=', '');
    if (digits.length % 4 === 1) return true;
    const bytes = Uint8Array.from(atob(digits), (letter) => letter.charCodeAt(0));
    sum = checksum(bytes, sum);
    if (sum === Number(claimed)) chunks.push(bytes);
    return sum !== Number(claimed);
  });
  let bytes: Uint8Array = new Uint8Array();
  try {
    new Inflate((all) => {
      bytes = all;
    }).push(Uint8Array.from(chunks.flatMap((chunk) => [...chunk])));
  } catch {
    throw damaged();
  }
  return { bytes, whole: !broken };
}

/** One that is cut short is left out. */
function* entriesIn(bytes: Uint8Array): Generator<string[]> {
  const [colon, newline] = [0x3a, 0x0a];
  const decoder = new TextDecoder();
  let fields: string[] = [];
  for (let at = 0; at < bytes.length; ) {
    if (bytes[at] === newline) {
      yield fields;
      fields = [];
      at++;
      continue;
    }
    const from = bytes.indexOf(colon, at) + 1;
    const length = decoder.decode(bytes.subarray(at, from - 1));
    if (from === 0 || !/^\d+$/.test(length)) return;
    at = from + Number(length);
    fields.push(decoder.decode(bytes.subarray(from, at)));
  }
}

function runOf([
  ,
  ending,
  milliseconds,
  status,
  ,
  stdout = '',
  ,
  stderr = '',
  ...files
]: string[]): Run {
  const names = files.filter((_, at) => at % 2 === 0);
  return {
    ending: ending as Ending,
    seconds: Number(milliseconds) / 1000,
    status: status?.replace(/(?<=signal )\d+/, (number) => SIGNALS[number] ?? number) || undefined,
    stdout,
    stderr,
    written: Object.fromEntries(names.map((name, at) => [name, files[2 * at + 1] ?? ''])),
  };
}

/** A console may still show older records above the one that is read. */
export function readRecord(pasted: string): TripRecord {
  const latest = squeezed(pasted).split(squeezed(OPENING)).findLast(isRecord) ?? '';
  const { bytes, whole } = inflated([...latest.matchAll(PIECE)]);
  const [header, ...entries] = entriesIn(bytes);
  if (!header) throw damaged();
  const [ticket = '', file = '', fingerprint, stack, unoptimised] = header;
  const [plan, language, ...inputs] = ticket.split(' ');
  if (plan !== planId())
    throw new TripError(
      'That file came from another version of this page. Paste the file itself here, to get your program back, and then copy a new one.',
    );
  return {
    ...{ language: language as LanguageId, inputs, file, fingerprint: Number(fingerprint) },
    stackMegabytes: stack ? Number(stack) : undefined,
    unoptimised: !!unoptimised,
    // A follow-up may be run again as a step, and is then kept only in brief.
    runs: new Map(entries.reverse().map((entry) => [Number(entry[0]), runOf(entry)])),
    damaged: !whole,
  };
}
