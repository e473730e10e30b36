/**
 * Finds the lines of output that start with `board`, and splits each into its nine squares. Students
 * print a board as their language does: as a string, a list, a list of rows, or one number. So a line
 * is split in each of those ways, and the first that gives nine items is taken.
 */
import { SQUARES } from '../../model/board.js';
import { BOARD_LINE } from '../judge/answer.js';
import type { Run } from '../judge/run.js';
import type { Trials } from '../judge/trials.js';
import { GAP } from '../languages/limits.js';

export interface BoardLine {
  /** What follows the word `board`. */
  readonly text: string;
  /** What stands in each of the nine squares, if it has that form. */
  readonly squares: readonly string[] | undefined;
}

/** A board indexed from 1 is a 4×4 array, whose first row and column are unused. */
const PADDED_SQUARES = 16;

function unquoted(item: string): string {
  return /^\s*b?(['"])(.*)\1\s*$/s.exec(item)?.[2] ?? item;
}

/** Each way of splitting a line into squares, the likeliest first. */
function itemsOf(text: string): string[][] {
  const bare = text
    .trim()
    .replace(/^[:=]\s*/, '')
    .replace(/[[\](){}]/g, '');
  const rows = bare.split(/, ?/).map(unquoted);
  return [
    rows.map((item) => item.trim()),
    (bare.match(/'[^']*'|[^\s|/]+/g) ?? []).map(unquoted),
    // Here a space may be an empty square.
    ...(/^[\s:=]*$/.test(text.slice(0, -SQUARES)) ? [[...text.slice(-SQUARES)]] : []),
    rows.flatMap((row) => [...row]),
    [...bare.replace(/[\s|/'"]/g, '')],
  ];
}

function squaresOf(text: string): string[] | undefined {
  const forms = itemsOf(text);
  // A number of eight digits and the space before it are nine characters, but no board.
  if (/^[\s:=]*-?\d+\s*$/.test(text))
    return forms.at(-1)?.length === SQUARES ? forms.at(-1) : undefined;
  // Java and C print the address of an array that is passed to them whole.
  if (/@\w+$|^\W*0x/.test(text)) return undefined;
  const padded = forms[0]?.length === PADDED_SQUARES ? forms[0] : undefined;
  return (
    padded?.filter((_, at) => at > 4 && at % 4 > 0) ??
    forms.find(({ length }) => length === SQUARES)
  );
}

/** Leaves out each line at which output was cut, because only half of it may be there. */
function wholeLines(output: string, finished: boolean): string {
  const parts = `${output}${finished ? '\n' : ''}`.split(GAP);
  return parts.map((part) => part.slice(0, part.lastIndexOf('\n') + 1)).join('');
}

/** In the order printed. A program that uses both streams has its standard output first. */
export function boardLines({ stdout, stderr, ending }: Run): BoardLine[] {
  const output = [stdout, stderr]
    .map((stream) => wholeLines(stream, ending === 'finished'))
    .join('');
  const texts = [...output.matchAll(BOARD_LINE)].map(([, text = '']) => text);
  const lines = new Map(
    [...new Set(texts)].map((text) => [text, { text, squares: squaresOf(text) }]),
  );
  return texts.flatMap((text) => lines.get(text) ?? []);
}

export function printsBoardLines({ seen }: Trials): boolean {
  return [...seen.values()].some(({ run }) => `${run.stdout}\n${run.stderr}`.match(BOARD_LINE));
}

export function withoutBoardLines(output: string): string {
  return output.replace(BOARD_LINE, '').replace(/^\s*\n/gm, '');
}
