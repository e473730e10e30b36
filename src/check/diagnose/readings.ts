/**
 * The ways to read a board line. Letters speak for themselves, but 1 may be M or O, and the first
 * square may be a number's lowest digit or its highest. So each way is tried on one known game.
 */
import { type Board, SQUARES } from '../../model/board.js';
import { walledIn } from '../../model/maze.js';
import type { BoardLine } from './board-lines.js';

/** No turn or flip of the board leaves its first two letters in place, so one reading fits at most. */
const READING_CORRIDOR = 'BBB O12 M31 O13 M11';

export const READING_MAZE = walledIn([READING_CORRIDOR]);
/** The same game, with papers out of reach. They change nothing for one search from the start. */
export const READING_MAZE_WITH_DECOYS = walledIn([READING_CORRIDOR, '###', 'M33 ### O21']);

export interface Reading {
  /** Completes "We read …". */
  readonly says: string;
  read(line: BoardLine): Board | undefined;
}

type Order = readonly [says: string, indexOf: (square: number) => number];

const byColumns = (square: number): number => 3 * (square % 3) + Math.floor(square / 3);
const ORDERS: readonly Order[] = [
  ['row by row, from the top left', (square) => square],
  ['column by column, from the top left', byColumns],
  ['row by row, from the bottom right', (square) => SQUARES - 1 - square],
  ['column by column, from the bottom right', (square) => SQUARES - 1 - byColumns(square)],
];
/** Students pack a square into a base-3 digit, two bits, or a decimal digit. */
const BASES = [3, 4, 10];

function arranged(letters: readonly (string | undefined)[], [, indexOf]: Order): Board | undefined {
  if (letters.length !== SQUARES || letters.includes(undefined)) return undefined;
  return letters.map((_, square) => letters[indexOf(square)]).join('');
}

function ofLetters(order: Order): Reading {
  const letter = (square: string): string => (/^[MO]$/i.test(square) ? square.toUpperCase() : '.');
  return {
    says: `your letters ${order[0]}. Anything but M and O is an empty square`,
    read: ({ squares = [] }) => arranged(squares.map(letter), order),
  };
}

export const LETTERS: readonly Reading[] = ORDERS.map(ofLetters);

export function hasLetters({ squares = [] }: BoardLine): boolean {
  return squares.some((square) => /^[MO]$/i.test(square));
}

function digitsOf({ text }: BoardLine, base: number): string[] {
  const number = /^[\s:=]*(\d+)\s*$/.exec(text)?.[1];
  return number ? [...Number(number).toString(base).padStart(SQUARES, '0')].reverse() : [];
}

function coded(
  name: string,
  codesOf: (line: BoardLine) => readonly string[],
  codes: readonly string[],
): Reading[] {
  const [empty = '0', ...others] = codes;
  const pairs = others.flatMap((m) => others.filter((o) => o !== m).map((o) => [m, o] as const));
  return pairs.flatMap(([m, o]) => {
    const letters = new Map([
      [empty, '.'],
      [m, 'M'],
      [o, 'O'],
    ]);
    return ORDERS.map((order) => ({
      says: `${name}, with ${m} for M and ${o} for O. They go ${order[0]}`,
      read: (line: BoardLine) =>
        arranged(
          codesOf(line).map((code) => letters.get(code)),
          order,
        ),
    }));
  });
}

/** Every reading that might fit lines of numbers. */
export function codedReadings(lines: readonly BoardLine[]): Reading[] {
  if (!lines.every(({ squares }) => squares))
    return BASES.flatMap((base) =>
      coded(
        `each number as nine digits in base ${base}, the lowest digit first`,
        (line) => digitsOf(line, base),
        ['0', '1', '2'],
      ),
    );
  // A game's first board is nearly empty, so the median of its values stands for an empty square.
  const empty = [...(lines[0]?.squares ?? [])].sort()[SQUARES >> 1] ?? '0';
  const seen = new Set([empty, ...lines.flatMap(({ squares = [] }) => squares)]);
  const codes = seen.size < 3 ? new Set([...seen, '1', '2']) : seen;
  return coded('your nine values', ({ squares = [] }) => squares, [...codes].slice(0, 4));
}
