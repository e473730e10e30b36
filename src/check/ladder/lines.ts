/** The sixteen ways to spell MOO, and what a set of missed ones shows. */
import { listed } from '../../messages/words.js';
import { LINE_NAMES } from '../../model/board.js';
import type { MistakeId } from './mistakes.js';
import { ASK } from './rules.js';
import type { Case, Conclusion, Evidence, Inquiry } from './rung.js';
import { corridor } from './shapes.js';

/** In the order of LINE_NAMES. */
const LINES = [
  [11, 12, 13],
  [21, 22, 23],
  [31, 32, 33],
  [11, 21, 31],
  [12, 22, 32],
  [13, 23, 33],
  [11, 22, 33],
  [13, 22, 31],
];

/** Forwards, then backwards. */
export const SPELLINGS: readonly Case[] = [
  ...LINES,
  ...LINES.map((line) => [...line].reverse()),
].map(([m, o, last], index) => ({
  says: `MOO wins along the ${LINE_NAMES[index % 8]}${index < 8 ? '' : ', read backwards'}.`,
  maze: corridor(`BBB M${m} O${o} O${last}`),
}));

/** Each key lists the indexes in SPELLINGS that a program with this mistake misses. */
const PATTERNS: Readonly<Record<string, MistakeId>> = {
  '1 9': 'no-middle-lines',
  '4 12': 'no-middle-lines',
  '1 4 9 12': 'no-middle-lines',
  '6 14': 'no-anti-diagonal',
  '7 15': 'no-anti-diagonal',
  '8 9 10 11 12 13 14 15': 'no-reverse',
  // Programs differ on which way along the second diagonal is forwards.
  '7 8 9 10 11 12 13 14': 'no-reverse',
};

function nameMissed(missed: readonly number[]): string {
  const linesMissed = (forwards: boolean, backwards: boolean): string =>
    listed(
      LINE_NAMES.filter(
        (_, line) => missed.includes(line) === forwards && missed.includes(line + 8) === backwards,
      ).map((name) => `the ${name}`),
    );
  if (missed.length === 8 && missed[0] === 8) return 'They are all those that read backwards.';
  const groups = [
    ['Both ways', linesMissed(true, true)],
    ['Forwards', linesMissed(true, false)],
    ['Backwards', linesMissed(false, true)],
  ];
  return groups.flatMap(([way, lines]) => (lines ? [`${way}: ${lines}.`] : [])).join(' ');
}

function conclude({ passes, missesWins }: Evidence): Conclusion | undefined {
  const missed = SPELLINGS.flatMap(({ maze }, index) => (missesWins(maze) ? [index] : []));
  const [first] = missed;
  if (first === undefined || !SPELLINGS.some(({ maze }) => passes(maze))) return undefined;
  const mistake = PATTERNS[missed.join(' ')];
  // A slip in one line cannot lose most of them, but putting letters in the wrong squares can.
  const likeliest =
    mistake === 'no-reverse' ? [ASK.backwards] : missed.length > 8 ? [ASK.squares] : [];
  return {
    hints: likeliest,
    rule: 'every-line',
    shownOn: SPELLINGS[first],
    finding: `It misses ${missed.length} of the 16 ways to spell MOO. ${nameMissed(missed)}`,
    mistake,
  };
}

export const WHICH_LINES: Inquiry = { mazes: SPELLINGS.map(({ maze }) => maze), conclude };
