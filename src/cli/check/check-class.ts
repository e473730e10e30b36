/**
 * Marks a class, as many programs at once as there are cores. Rows are printed in the class's
 * order. A student's rows are printed together, because the mark is the best of them.
 */
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { CSV_HEADER, csvRow } from '../../check/class/csv.js';
import { feedbackNames, feedbackPages } from '../../check/class/feedback.js';
import {
  type Checked,
  type Mark,
  markAsJson,
  marksOf,
  notChecked,
  reportOn,
} from '../../check/class/marks.js';
import { someOf } from '../../check/class/notes.js';
import type { Roster, Submission } from '../../check/class/submissions.js';
import { counted, printable } from '../../messages/words.js';
import { describeSystemError, print, printJson, tell } from '../terminal.js';
import { prepareFolder, writeFolder } from '../write-folder.js';
import { precompileHeaders } from './build.js';
import { checkCode, type Settings } from './program.js';
import { ProgressLine } from './progress.js';
import { summary, Table } from './table.js';

/** Precompiling the header costs about what it saves on three programs. */
const WORTH_A_HEADER = 6;
const ALL_OF_CPP = /#\s*include\s*[<"]bits\/stdc\+\+\.h/;

export interface Output {
  readonly format: 'table' | 'csv' | 'json';
  /** The folder for the students' pages. */
  readonly feedback: string | undefined;
  readonly force: boolean;
}

function includesAllOfCpp(submission: Submission): boolean {
  return submission.kind !== 'unusable' && ALL_OF_CPP.test(submission.code.text);
}

/** Returns the rows that were finished before any Ctrl-C, in the submissions' order. */
export async function markAll(
  submissions: readonly Submission[],
  settings: Settings,
  onChecked: (row: Checked, index: number) => void,
): Promise<Checked[]> {
  const { runner } = settings;
  const limit = pLimit(availableParallelism());
  let headers: string[] = [];
  // Precompiling takes a core as a program does. Programs that start meanwhile do without the header.
  if (submissions.filter(includesAllOfCpp).length >= WORTH_A_HEADER)
    limit(async () => {
      headers = await precompileHeaders(runner).catch(() => []);
    });
  const checkOne = async (submission: Submission, index: number): Promise<Checked[]> => {
    const report = await reportOn(submission, (code) =>
      checkCode(code, { ...settings, headers }).catch((error) =>
        notChecked(describeSystemError(error)),
      ),
    );
    if (runner.signal.aborted) return [];
    const row = { ...submission, report };
    onChecked(row, index);
    return [row];
  };
  return (await Promise.all(submissions.map((one, index) => limit(checkOne, one, index)))).flat();
}

/** Takes rows as they finish, and gives them back in order, a whole student at a time. */
class InOrder {
  readonly #submissions: readonly Submission[];
  readonly #waiting: (Checked | undefined)[] = [];
  #given = 0;

  constructor(submissions: readonly Submission[]) {
    this.#submissions = submissions;
  }

  add(row: Checked, index: number): Mark[] {
    this.#waiting[index] = row;
    let end = this.#given;
    for (let next = end; this.#waiting[next]; next++)
      if (this.#waiting[next]?.student !== this.#submissions[next + 1]?.student) end = next + 1;
    return this.upTo(end);
  }

  /** The finished rows before `end` that have not been given back yet. */
  upTo(end: number): Mark[] {
    const rows = this.#waiting.slice(this.#given, end).filter((row) => row !== undefined);
    this.#given = end;
    return marksOf(rows);
  }
}

function tellOfStop(submissions: readonly Submission[], marks: readonly Mark[]): void {
  const left = submissions.length - marks.length;
  if (left === 0) return;
  tell(`\nStopped, with ${counted(left, 'file')} still to check.`);
  const rowsOf = (rows: readonly Submission[], name: string): number =>
    rows.filter(({ student }) => student === name).length;
  const partly = marks
    .filter(
      ({ student, isCounted }) =>
        isCounted && rowsOf(marks, student) < rowsOf(submissions, student),
    )
    .map(({ student }) => printable(student));
  if (partly.length > 0)
    tell(`Only some files of ${someOf(partly)} were checked, so a better one may be left.`);
}

/** Returns whether all passed. */
export async function checkClass(
  { submissions, notes }: Roster,
  { format, feedback, force }: Output,
  settings: Settings,
): Promise<boolean> {
  const names = feedbackNames(submissions);
  if (feedback) prepareFolder(feedback, names.values(), force);
  const table = new Table(submissions);
  const inOrder = new InOrder(submissions);
  const printRows = (marks: readonly Mark[]): void => {
    if (format !== 'json')
      for (const mark of marks) print(format === 'csv' ? csvRow(mark) : table.row(mark));
  };
  const progress = new ProgressLine();
  const stage = `Checking ${counted(names.size, 'student')}`;
  let done = 0;

  progress.show(stage);
  progress.clear();
  if (format !== 'json') print(format === 'csv' ? CSV_HEADER : table.header);
  progress.show(stage, `0 of ${submissions.length} files`);
  const finished = await markAll(submissions, settings, (row, index) => {
    progress.clear();
    printRows(inOrder.add(row, index));
    if (format !== 'table' && row.report.verdict === 'not-checked')
      tell(printable(`${row.student}: ${row.report.headline}`));
    progress.show(stage, `${++done} of ${submissions.length} files`);
  });
  progress.clear();
  // After Ctrl-C, some finished rows are still waiting for the rows before them.
  printRows(inOrder.upTo(submissions.length));

  const marks = marksOf(finished);
  if (format === 'json') printJson(marks.map(markAsJson));
  tellOfStop(submissions, marks);
  (format === 'table' ? print : tell)(`\n${summary(marks, notes)}`);
  if (feedback) {
    const pages = feedbackPages(marks, names);
    writeFolder(feedback, pages, force);
    tell(`\nWrote ${counted(pages.size, 'page')} of feedback to ${feedback}.`);
  }
  return marks.every(({ report }) => report.verdict === 'pass');
}
