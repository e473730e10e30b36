/** A class's marks, as a table, as CSV and as JSON. */
import { stringify } from 'csv-stringify/sync';
import type { Report } from '../../diagnose/report.js';
import { RULE_IDS, RULES } from '../../diagnose/rules.js';
import { counted, printable } from '../../messages/words.js';
import { reportAsJson } from './report.js';

/** `not-checked` is our failure, such as a missing compiler. The headline gives the reason. */
export interface Mark extends Omit<Report, 'verdict'> {
  readonly file: string;
  readonly verdict: Report['verdict'] | 'not-checked';
}

const WIDEST_NAME = 48;
const RULES_SHOWN = 5;

function seconds({ heaviest }: Mark): number | null {
  return heaviest?.finished ? Number(heaviest.seconds.toFixed(2)) : null;
}

function warningCodes({ warnings }: Mark): string[] {
  return warnings.map(({ code }) => code);
}

export class Table {
  readonly #widths: readonly number[];

  constructor(names: readonly string[]) {
    const longest = Math.max('File'.length, ...names.map(({ length }) => length));
    this.#widths = [Math.min(longest, WIDEST_NAME), 13, 8, 8];
  }

  get header(): string {
    return this.#line(['File', 'Verdict', 'Ladder', 'Heaviest', 'Rule broken']);
  }

  row(mark: Mark): string {
    const { file, verdict, held, rule, heaviest, headline } = mark;
    const time = heaviest && (heaviest.finished ? `${heaviest.seconds.toFixed(2)} s` : 'ran out');
    const notes = warningCodes(mark).join(', ');
    const reason = ['not-checked', 'compile-error'].includes(verdict) ? headline : '-';
    const broken = rule ? `${rule}: ${RULES[rule].title}` : reason;
    const ladder = `${String(held.length).padStart(2)} of ${RULE_IDS.length}`;
    return this.#line([
      file,
      verdict,
      ladder,
      time ?? '-',
      notes ? `${broken} (${notes})` : broken,
    ]);
  }

  #line(cells: readonly string[]): string {
    return cells.map((cell, i) => printable(cell).padEnd(this.#widths[i] ?? 0)).join('  ');
  }
}

export const CSV_HEADER = 'file,verdict,rules_held,rule,heaviest_seconds,warnings';

export function csvRow(mark: Mark): string {
  const { file, verdict, held, rule } = mark;
  const cells = [
    printable(file),
    verdict,
    held.length,
    rule,
    seconds(mark),
    warningCodes(mark).join(' '),
  ];
  return stringify([cells], { escape_formulas: true, eof: false, quoted_match: /[;\s]/ });
}

export function markAsJson(mark: Mark): object {
  const { file, held, verdict, headline } = mark;
  const reason = verdict === 'not-checked' ? { reason: headline } : {};
  return { file, ...reportAsJson(mark), held: held.length, seconds: seconds(mark), ...reason };
}

export function summary(marks: readonly Mark[], skipped: number): string {
  const passed = marks.filter(({ verdict }) => verdict === 'pass').length;
  const others = skipped === 1 ? 'that is not a program' : 'that are not programs';
  const totals = `${passed} of ${counted(marks.length, 'submission')} passed.${skipped > 0 ? ` Skipped ${counted(skipped, 'file')} ${others}.` : ''}`;
  const broken = RULE_IDS.map((id) => ({
    id,
    times: marks.filter(({ rule }) => rule === id).length,
  }))
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times)
    .slice(0, RULES_SHOWN)
    .map(({ id, times }) => `${String(times).padStart(4)}  ${RULES[id].title} (${id})`);
  return broken.length > 0
    ? `${totals}\n\nThe rules that most of the class broke:\n${broken.join('\n')}`
    : totals;
}
