/**
 * Reads the code that a one-trip file prints: `[[ID_RECORD_RECORD…_LAST_CHECKSUM]]`, where LAST is the
 * last step that it ran. A run that gave the right answer and nothing else has no record. A follow-up
 * has `ENTRY=ANSWER`. Any other has `ENTRY.ENDING.MILLISECONDS.OUTPUT.FILE.TEXT.LINE.MESSAGE`, with
 * its texts escaped as in a URL, and with `b` before ENTRY if it was given no files.
 */
import type { Ending } from '../../../src/diagnose/program.js';

export class TripError extends Error {}

export interface Recorded {
  readonly ending: Ending;
  readonly seconds: number;
  readonly stdout: string;
  readonly written?: { readonly name: string; readonly text: string } | undefined;
  readonly line?: number;
  readonly message?: string;
}

export interface Code {
  readonly id: number;
  readonly lastStep: number;
  readonly records: ReadonlyMap<string, Recorded>;
}

const ENDINGS: readonly Ending[] = ['finished', 'crash', 'stack', 'memory', 'timeout', 'flood'];

/** Each file works this out too, so it is as plain as can be. */
export function checksum(text: string): number {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (sum * 31 + text.charCodeAt(i)) % 999983;
  return sum;
}

export function damaged(): TripError {
  return new TripError('This code is damaged. Copy it again, from [[ to ]].');
}

function readRecord(record: string): [string, Recorded] {
  const [, entry, answer] = /^(\d+)=(.*)$/.exec(record) ?? [];
  if (entry)
    return [entry, { ending: 'finished', seconds: 0, stdout: answer ? `${answer}\n` : '' }];
  const fields = record.split('.').map((field) => new URLSearchParams(`=${field}`).get('') ?? '');
  const [key = '', word, milliseconds, stdout = '', name, text = '', line, message] = fields;
  const ending = ENDINGS.find((known) => known === word);
  if (!ending || message === undefined) throw damaged();
  const written = name ? { name, text } : undefined;
  const seconds = Number(milliseconds) / 1000;
  return [key, { ending, seconds, stdout, written, line: Number(line), message }];
}

/** A console may have wrapped the code, and may still show older ones above it. */
export function readCode(pasted: string): Code {
  const text = pasted.replace(/\s/g, '');
  const start = [...text.matchAll(/\[\[(?=\d+_)/g)].at(-1)?.index;
  if (start === undefined) {
    throw new TripError(
      'There is no code in this text. Run the file, and paste the line that starts with [[. If it did not compile, mend the error that your IDE shows.',
    );
  }
  const [, body = '', sum] = /^\[\[([\w.%+=-]*)_(\d+)\]\]/.exec(text.slice(start)) ?? [];
  if (checksum(body) !== Number(sum)) throw damaged();
  const [id, ...records] = body.split('_');
  const lastStep = Number(records.pop());
  return { id: Number(id), lastStep, records: new Map(records.map(readRecord)) };
}
