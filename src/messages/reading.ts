/** Words for what the engine reports about a text. */

import {
  CONTEST_MAX_SIZE,
  CONTEST_MIN_SIZE,
  MAX_SIZE,
  MAX_TEXT_BYTES,
} from '../../build/generated/constants.js';
import type { ReadFault } from './error.js';
import { counted, printable } from './words.js';

export const WARNINGS = {
  'lower-case': 'Lower-case letters were read as capitals.',
  ellipsis: 'The character … was read as three dots.',
  'zero-for-o': 'A zero was read as the letter O.',
  'invisible-character': 'An invisible character was skipped.',
  separators: 'Spaces, commas or other marks between the cells were skipped.',
  'rows-share-a-line': 'Several rows were on one line. They were read as separate rows.',
  'text-skipped': 'Text around the maze was skipped.',
  'no-size-line': 'There is no size above the maze, so its size was found by counting.',
  'open-border': 'The border is not all wall; the outside counts as wall.',
  'full-width': 'Full-width characters were read as ordinary ones.',
  'wrapped-row': 'A row was split over two lines. It was read as one row.',
  undecodable:
    'A character could not be read, so it was taken for floor. If it was not floor, the answer may be wrong: type that cell again.',
} as const;

export type WarningCode = keyof typeof WARNINGS;

/** Something in the text that was skipped or repaired. Each kind is given once, where it first applies. */
export interface MazeWarning {
  readonly code: WarningCode;
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

export interface FaultFacts {
  readonly expected: number;
  readonly found: number;
  /** The next three characters. */
  readonly seen: string;
}

const CELL_KINDS = 'A cell is ###, ..., BBB or a paper such as M13.';

function wrongRow({ expected, found }: FaultFacts): string {
  return `This row has ${counted(found, 'cell')}, but each row needs ${expected}.`;
}

/** A Cyrillic or Greek letter can look just like M, O or B. */
function badCell({ seen }: FaultFacts): string {
  const lookalike = seen.match(/[\p{Script=Cyrillic}\p{Script=Greek}]/u);
  const cause = lookalike
    ? `its "${lookalike[0]}" is from another alphabet`
    : 'a character is wrong, missing or extra here';
  return `"${seen}" is not a cell: ${cause}. ${CELL_KINDS}`;
}

function noMaze({ seen }: FaultFacts): string {
  const advice = seen.includes('\uFFFD')
    ? 'It begins with characters that cannot be shown. Save the maze as plain text in UTF-8.'
    : `It needs a size, then rows of cells. ${CELL_KINDS}`;
  return `There is no maze in this text. ${advice}`;
}

export const FAULTS: Record<Exclude<ReadFault, 'out-of-memory'>, (facts: FaultFacts) => string> = {
  'text-too-long': () => `The text is longer than the limit of ${MAX_TEXT_BYTES >> 20} MiB.`,
  empty: () => 'The text is empty. A maze is a size N, then N rows of N cells.',
  'no-maze': noMaze,
  'too-large': () => `The maze is larger than the limit of ${MAX_SIZE}×${MAX_SIZE} cells.`,
  'size-mismatch': ({ expected, found }) =>
    `The size line says ${expected}, but the maze below it is ${found}×${found}.`,
  'bad-cell': badCell,
  'bad-square': ({ seen }) =>
    `The paper "${seen}" is off the board: its row and column must each be 1, 2 or 3.`,
  'short-row': wrongRow,
  'long-row': wrongRow,
  'missing-row': ({ expected, found }) =>
    `The maze breaks off here after ${counted(found, 'row')}, but it needs ${expected}. Was it cut off?`,
  'extra-row': ({ expected }) =>
    `This row is one too many: a maze that is ${counted(expected, 'cell')} wide has ${counted(expected, 'row')}.`,
  'no-start': () => 'The maze has no start. One cell must be BBB.',
  'two-starts': () => 'This is a second start. Only one cell can be BBB.',
  'two-mazes': () => 'A second maze begins here. Give one maze at a time.',
  'no-size-or-border': () =>
    'Part of this maze may be missing: its border has a gap, and there is no size above it. Put its size, such as 7, on a line of its own above the first row.',
  'contest-form': ({ seen }) =>
    `The contest does not allow ${seen.trim() ? `"${seen}"` : 'this white space'} here. The first line must hold only the size. Each later line must hold one row, in capitals, and nothing else.`,
  'contest-size': ({ found }) =>
    `The size is ${found}, but the contest allows ${CONTEST_MIN_SIZE} to ${CONTEST_MAX_SIZE}.`,
  'contest-border': () => 'In the contest, every cell on the border is a wall.',
};

export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const EXCERPT_REACH = 38;

/** How many bytes on each side of a place are sure to fill an excerpt. */
export const EXCERPT_BYTES = 4 * (EXCERPT_REACH + 2);

/** The text's own line on each side of a place, as characters. */
export function lineAround(before: string, after: string): [left: string[], right: string[]] {
  const left =
    before
      .split(LINE_BREAK)
      .at(-1)
      ?.replace(/^\uFEFF/, '') ?? '';
  return [[...printable(left)], [...printable(after.split(LINE_BREAK)[0] ?? '')]];
}

export function excerpt(left: readonly string[], right: readonly string[]): string {
  const head = left.length > EXCERPT_REACH ? ['‹', ...left.slice(-EXCERPT_REACH)] : left;
  const tail = right.length > EXCERPT_REACH ? [...right.slice(0, EXCERPT_REACH), '›'] : right;
  return `${head.join('')}${tail.join('')}\n${' '.repeat(head.length)}^`;
}
