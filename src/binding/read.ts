/** Hands a caller's text to the engine, and turns its report into warnings or an error. */

import { MazeError, outOfMemory, READ_FAULTS } from '../messages/error.js';
import {
  EXCERPT_BYTES,
  excerpt,
  FAULTS,
  lineAround,
  type MazeWarning,
  WARNINGS,
  type WarningCode,
} from '../messages/reading.js';
import type { Engine } from './engine.js';
import { MAX_TEXT_BYTES } from './limits.js';

/** A maze's text, or the bytes of a file that holds it. */
export type MazeSource = string | Uint8Array | ArrayBuffer;

export interface ReadOptions {
  /** Accept only what the contest allows. */
  readonly strict?: boolean;
}

const WARNING_CODES = Object.keys(WARNINGS) as WarningCode[];
const NOTES_AT = 6;
const BEGINNING = { line: 1, column: 1, excerpt: '' };

function toBytes(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new MazeError('bad-argument', "A maze must be a string, or a file's bytes.");
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : undefined;
}

export function refuseIfTooLong(length: number): void {
  if (length <= MAX_TEXT_BYTES) return;
  const message = FAULTS['text-too-long']({ expected: 0, found: 0, seen: '' });
  throw new MazeError('text-too-long', message, BEGINNING);
}

/** A string or UTF-8, which are what the engine takes. */
export function engineText(source: MazeSource): string | Uint8Array {
  const text = typeof source === 'string' ? source : toBytes(source);
  refuseIfTooLong(text.length);
  if (typeof text === 'string') return text;
  const encoding = utf16Encoding(text);
  // The mark stays, so that strict reading can refuse it.
  return encoding ? new TextDecoder(encoding, { ignoreBOM: true }).decode(text) : text;
}

/** A file's bytes as text for a person to edit. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = utf16Encoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function faultError(engine: Engine, report: Int32Array): MazeError {
  const [fault = 0, expected = 0, found = 0, offset = 0, line = 1, column = 1] = report;
  const code = READ_FAULTS[fault - 1];
  if (code === undefined || code === 'out-of-memory') return outOfMemory();
  const [left, right] = lineAround(
    engine.text(offset - EXCERPT_BYTES, offset),
    engine.text(offset, offset + EXCERPT_BYTES),
  );
  const cause = FAULTS[code]({ expected, found, seen: right.slice(0, 3).join('') });
  const place = { line, column, excerpt: excerpt(left, right) };
  return new MazeError(code, `Line ${line}, column ${column}: ${cause}`, place);
}

function warningsIn(report: Int32Array): MazeWarning[] {
  const notes = report[NOTES_AT] ?? 0;
  if (notes === 0) return [];
  const warnings = WARNING_CODES.flatMap((code, note): MazeWarning[] => {
    const [, line = 1, column = 1] = report.subarray(NOTES_AT + 1 + 3 * note);
    return (notes >> note) & 1 ? [{ code, message: WARNINGS[code], line, column }] : [];
  });
  return warnings.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Leaves the maze in the engine. */
export function read(engine: Engine, source: MazeSource, options?: ReadOptions): MazeWarning[] {
  const report = engine.read(engineText(source), Boolean(options?.strict));
  if (report[0] !== 0) throw faultError(engine, report);
  return warningsIn(report);
}
