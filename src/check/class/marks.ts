/** A class's marks, and what they add up to. */
import { counted } from '../../messages/words.js';
import type { Report } from '../diagnose/report.js';
import { reportAsJson } from '../diagnose/report-text.js';
import { RULE_IDS, type RuleId } from '../ladder/rules.js';
import type { Code } from './code.js';
import type { Submission } from './submissions.js';

const RULES_SHOWN = 5;

export interface Mark extends Submission {
  readonly report: Report;
}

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

export async function markOf(
  submission: Submission,
  check: (code: Code) => Promise<Report>,
): Promise<Mark> {
  const { code, reason = '' } = submission;
  return { ...submission, report: code ? await check(code) : notChecked(reason) };
}

export function reasonOf({ report }: Mark): string | null {
  return report.verdict === 'not-checked' ? report.headline : null;
}

export function secondsOf({ report: { heaviest } }: Mark): number | null {
  return heaviest?.finished ? Number(heaviest.seconds.toFixed(2)) : null;
}

export function markAsJson(mark: Mark): object {
  const { student, file, report } = mark;
  const figures = { held: report.held.length, seconds: secondsOf(mark) };
  return { student, file, ...reportAsJson(report), ...figures, reason: reasonOf(mark) };
}

function merit({ verdict, held }: Report): number {
  if (verdict === 'not-checked') return -1;
  return verdict === 'pass' ? Infinity : held.length;
}

/** Each student counts once, by the program that got furthest. */
export function tally(marks: readonly Mark[]): Tally {
  const best = new Map<string, Report>();
  for (const { student, report } of marks)
    if (merit(report) >= merit(best.get(student) ?? report)) best.set(student, report);
  const count = (test: (report: Report) => boolean): number =>
    [...best.values()].filter(test).length;
  const passed = count(({ verdict }) => verdict === 'pass');
  const unchecked = count(({ verdict }) => verdict === 'not-checked');
  const rest =
    unchecked > 0 ? ` ${unchecked} ${unchecked === 1 ? 'was' : 'were'} not checked.` : '';
  const broken = RULE_IDS.map((id) => ({ rule: id, students: count(({ rule }) => rule === id) }))
    .filter(({ students }) => students > 0)
    .sort((a, b) => b.students - a.students)
    .slice(0, RULES_SHOWN);
  return { says: `${passed} of ${counted(best.size, 'student')} passed.${rest}`, broken };
}
