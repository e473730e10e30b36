/** Hands a caller's text to the engine, and turns its report into warnings or an error. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import b4a from 'b4a';
import { mtt_report, mtt_warning } from '../../build/generated/types.js';
import { MazeError, outOfMemory } from '../messages/error.js';
import {
  EXCERPT_BYTES,
  excerpt,
  FAULTS,
  lineAround,
  type MazeWarning,
  WARNINGS,
} from '../messages/reading.js';
import { members } from './boards.js';
import { MAX_TEXT_BYTES } from './limits.js';
import { copyGrid, type Grid, type MazeAction, withNewMaze } from './mazes.js';
import { type Engine, engine } from './module.js';

/** A maze's text, or the bytes of a file that holds it. */
export type MazeSource = string | Uint8Array | ArrayBuffer;

export interface ReadOptions {
  /** Accept only what the contest allows. */
  readonly strict?: boolean;
}

export interface Reading<Result> {
  readonly result: Result;
  readonly warnings: MazeWarning[];
}

type Report = ReturnType<typeof mtt_report.read>;

/** In UTF-8, for each unit of a string's length. */
const MOST_BYTES_PER_UNIT = 3;

const BEGINNING = { line: 1, column: 1, excerpt: '' };

export function refuseIfTooLong(length: number): void {
  if (length <= MAX_TEXT_BYTES) return;
  const message = FAULTS['text-too-long']({ expected: 0, found: 0, seen: '' });
  throw new MazeError('text-too-long', message, BEGINNING);
}

/** A file's bytes as text: UTF-8, or UTF-16 after a byte-order mark. */
export function decodeFile(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

function toBytes(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new MazeError('bad-argument', "A maze must be a string, or a file's bytes.");
}

export function sourceText(source: MazeSource, options?: ReadOptions): string {
  if (typeof source === 'string') return source;
  const bytes = toBytes(source);
  refuseIfTooLong(bytes.length);
  // Decoding drops a byte-order mark, which strict reading has to refuse.
  const mark = options?.strict && getBOMEncoding(bytes) ? '\uFEFF' : '';
  return mark + decodeFile(bytes);
}

function errorIn({ status, expected, found, position }: Report, text: Uint8Array): MazeError {
  const code = status as Exclude<
    typeof status,
    'ok' | `bad-${'argument' | 'board'}` | 'cannot-generate'
  >;
  if (code === 'out-of-memory') return outOfMemory();
  const { offset, line, column } = position;
  const [left, right] = lineAround(
    b4a.toString(text.subarray(Math.max(offset - EXCERPT_BYTES, 0), offset)),
    b4a.toString(text.subarray(offset, offset + EXCERPT_BYTES)),
  );
  const cause = FAULTS[code]({ expected, found, seen: right.slice(0, 3).join('') });
  const place = { line, column, excerpt: excerpt(left, right) };
  return new MazeError(code, `Line ${line}, column ${column}: ${cause}`, place);
}

function warningsIn({ warnings, warningAt }: Report): MazeWarning[] {
  if (warnings === 0) return [];
  return members(warnings)
    .flatMap((index): MazeWarning[] => {
      const [code, { line, column }] = [mtt_warning[index], warningAt(index)];
      return code ? [{ code, message: WARNINGS[code], line, column }] : [];
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Puts the text into the engine, and returns its address and its length in bytes. */
function putText(wasm: Engine, text: string): [number, number] {
  refuseIfTooLong(text.length);
  // Written in place, because making a copy takes a sixth of a count's time.
  const room = MOST_BYTES_PER_UNIT * text.length;
  const address = wasm.room(room);
  const length = b4a.write(wasm.bytes(address, room), text);
  refuseIfTooLong(length);
  return [address, length];
}

/** Reads the text, and lends its maze to the action. */
export function withText<Result>(
  text: string,
  options: ReadOptions | undefined,
  action: MazeAction<Result>,
): Reading<Result> {
  const wasm = engine();
  const [address, length] = putText(wasm, text);
  wasm.c.mtt_maze_read(address, length, Boolean(options?.strict), wasm.record, wasm.first);
  const report = wasm.struct(mtt_report);
  if (report.status !== 'ok') throw errorIn(report, wasm.bytes(address, length));
  const warnings = warningsIn(report);
  return { result: withNewMaze(wasm, action), warnings };
}

export function readGrid(text: string, options?: ReadOptions): Reading<Grid> {
  return withText(text, options, copyGrid);
}
