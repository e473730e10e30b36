/** Marks a class, as many programs at once as there are cores. */
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { CSV_HEADER, csvRow } from '../../check/class/csv.js';
import { feedbackNames, feedbackPages } from '../../check/class/feedback.js';
import { type Mark, markAsJson, markOf, notChecked } from '../../check/class/marks.js';
import type { Submission } from '../../check/class/submissions.js';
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

/** Returns the marks that were made before any Ctrl-C, in the submissions' order. */
export async function markAll(
  submissions: readonly Submission[],
  settings: Settings,
  onMark: (mark: Mark) => void,
): Promise<Mark[]> {
  const { runner } = settings;
  const limit = pLimit(availableParallelism());
  let headers: string[] = [];
  // It takes a lane like any program, and those that start meanwhile go without it.
  if (submissions.filter(({ code }) => ALL_OF_CPP.test(code?.text ?? '')).length >= WORTH_A_HEADER)
    limit(async () => {
      headers = await precompileHeaders(runner).catch(() => []);
    });
  const markOne = async (submission: Submission): Promise<Mark[]> => {
    const mark = await markOf(submission, (code) =>
      checkCode(code, { ...settings, headers }).catch((error) =>
        notChecked(describeSystemError(error)),
      ),
    );
    if (runner.signal.aborted) return [];
    onMark(mark);
    return [mark];
  };
  return (await Promise.all(submissions.map((submission) => limit(markOne, submission)))).flat();
}

/** Returns whether all passed. */
export async function checkClass(
  submissions: readonly Submission[],
  { format, feedback, force }: Output,
  settings: Settings,
): Promise<boolean> {
  const names = feedbackNames(submissions);
  if (feedback) prepareFolder(feedback, names.values(), force);
  const table = new Table(submissions);
  const progress = new ProgressLine();
  const stage = `Checking ${counted(names.size, 'student')}`;
  let done = 0;

  progress.show(stage);
  progress.clear();
  if (format !== 'json') print(format === 'csv' ? CSV_HEADER : table.header);
  progress.show(stage, `0 of ${submissions.length} files`);
  const marks = await markAll(submissions, settings, (mark) => {
    progress.clear();
    if (format !== 'json') print(format === 'csv' ? csvRow(mark) : table.row(mark));
    if (format !== 'table' && mark.report.verdict === 'not-checked')
      tell(printable(`${mark.student}: ${mark.report.headline}`));
    progress.show(stage, `${++done} of ${submissions.length} files`);
  });
  progress.clear();

  if (format === 'json') printJson(marks.map(markAsJson));
  const left = submissions.length - marks.length;
  if (left > 0) tell(`\nStopped, with ${counted(left, 'file')} still to check.`);
  (format === 'table' ? print : tell)(`\n${summary(marks)}`);
  if (feedback) {
    const pages = feedbackPages(marks, names);
    writeFolder(feedback, pages, force);
    tell(`\nWrote ${counted(pages.size, 'page')} of feedback to ${feedback}.`);
  }
  return marks.every(({ report }) => report.verdict === 'pass');
}
