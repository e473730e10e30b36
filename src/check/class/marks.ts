/**
 * A class's marks, and what they add up to.
 *
 * Every row gets a report, and one row of each student is counted as their mark: a program that
 * passes, or else the one that held the most rules, or else the later one. If none passes and we
 * could not check one of them, that one is counted, since it may be the student's best.
 */
import { counted } from '../../messages/words.js';
import type { Report } from '../diagnose/report.js';
import { reportAsJson } from '../diagnose/report-text.js';
import { RULE_IDS, type RuleId } from '../ladder/rules.js';
import type { Code } from './code.js';
import { problemAsText } from './entry.js';
import type { Submission } from './submissions.js';

const RULES_SHOWN = 5;

/** A row that has its report. */
export type Checked = Submission & { readonly report: Report };

interface Counting {
  /** This row is the student's mark. */
  readonly isCounted: boolean;
}

export type Mark = Checked & Counting;

export interface Tally {
  /** How many students passed, in a sentence or two. */
  readonly says: string;
  /** The commonest first. */
  readonly broken: readonly { readonly rule: RuleId; readonly students: number }[];
}

export function notChecked(reason: string): Report {
  return {
    ...{ verdict: 'not-checked', title: 'It was not checked', headline: reason },
    ...{ held: [], warnings: [], rule: null, mistake: null, failure: null, compileError: null },
    ...{ speed: null, heaviest: null },
  };
}

/** Only a row with a program is given to `check`. */
export async function reportOn<Result>(
  submission: Submission,
  check: (code: Code) => Promise<Result>,
): Promise<Result | Report> {
  if (submission.kind === 'unusable') return notChecked(problemAsText(submission.problem));
  return check(submission.code);
}

function merit({ kind, ownPath, report: { verdict, held } }: Checked): number {
  if (kind === 'unusable') return -1;
  if (verdict === 'pass') return RULE_IDS.length + 2;
  if (verdict === 'not-checked') return RULE_IDS.length + 1;
  // A program for another task holds no rules, and must not displace a first try at this one.
  return held.length + (/maze/i.test(ownPath) ? 0.5 : 0);
}

/** Says of each row whether it is its student's mark. */
export function marksOf<Row extends Checked>(rows: readonly Row[]): (Row & Counting)[] {
  const best = new Map<string, Row>();
  for (const row of rows)
    if (merit(row) >= merit(best.get(row.student) ?? row)) best.set(row.student, row);
  return rows.map((row) => ({ ...row, isCounted: best.get(row.student) === row }));
}

export function reasonOf({ report }: Checked): string | null {
  return report.verdict === 'not-checked' ? report.headline : null;
}

export function secondsOf({ report: { heaviest } }: Checked): number | null {
  return heaviest?.finished ? Number(heaviest.seconds.toFixed(2)) : null;
}

export function markAsJson(mark: Mark): object {
  const { student, file, report, isCounted } = mark;
  const figures = { held: report.held.length, seconds: secondsOf(mark) };
  const rest = { reason: reasonOf(mark), counted: isCounted };
  return { student, file, ...reportAsJson(report), ...figures, ...rest };
}

export function tally(marks: readonly Mark[]): Tally {
  const reports = marks.filter(({ isCounted }) => isCounted).map(({ report }) => report);
  const count = (test: (report: Report) => boolean): number => reports.filter(test).length;
  const passed = count(({ verdict }) => verdict === 'pass');
  const unchecked = count(({ verdict }) => verdict === 'not-checked');
  const rest =
    unchecked > 0 ? ` ${unchecked} ${unchecked === 1 ? 'was' : 'were'} not checked.` : '';
  const broken = RULE_IDS.map((id) => ({ rule: id, students: count(({ rule }) => rule === id) }))
    .filter(({ students }) => students > 0)
    .sort((a, b) => b.students - a.students)
    .slice(0, RULES_SHOWN);
  return { says: `${passed} of ${counted(reports.length, 'student')} passed.${rest}`, broken };
}
