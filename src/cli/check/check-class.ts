/** Marks many submissions, as many at once as there are cores. */
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { counted } from '../../messages/words.js';
import { describeSystemError, print, printJson, tell } from '../terminal.js';
import { CSV_HEADER, csvRow, type Mark, markAsJson, summary, Table } from './marks.js';
import { checkFile, type Settings } from './program.js';
import { ProgressLine } from './progress.js';
import type { Submission } from './submissions.js';

export type Format = 'table' | 'csv' | 'json';

async function markOne({ path, name }: Submission, settings: Settings): Promise<Mark> {
  try {
    return { file: name, ...(await checkFile(path, settings)) };
  } catch (error) {
    return {
      file: name,
      verdict: 'not-checked',
      headline: describeSystemError(error),
      held: [],
      warnings: [],
      rule: null,
      mistake: null,
      failure: null,
      compileError: null,
      heaviest: null,
    };
  }
}

/** Returns whether all passed. */
export async function checkClass(
  { submissions, skipped }: { submissions: readonly Submission[]; skipped: number },
  format: Format,
  settings: Settings,
): Promise<boolean> {
  const table = new Table(submissions.map(({ name }) => name));
  const progress = new ProgressLine();
  const stage = `Checking ${counted(submissions.length, 'submission')}`;
  let done = 0;

  progress.show(stage);
  progress.clear();
  if (format !== 'json') print(format === 'csv' ? CSV_HEADER : table.header);
  progress.show(stage, '0 done');
  const markAndShow = async (submission: Submission): Promise<Mark> => {
    const mark = await markOne(submission, settings);
    progress.clear();
    if (format !== 'json') print(format === 'csv' ? csvRow(mark) : table.row(mark));
    if (format !== 'table' && mark.verdict === 'not-checked')
      tell(`${mark.file}: ${mark.headline}`);
    progress.show(stage, `${++done} done`);
    return mark;
  };
  const limit = pLimit(availableParallelism());
  const marks = await Promise.all(submissions.map((submission) => limit(markAndShow, submission)));
  progress.clear();

  if (format === 'json') printJson(marks.map(markAsJson));
  (format === 'table' ? print : tell)(`\n${summary(marks, skipped)}`);
  return marks.every(({ verdict }) => verdict === 'pass');
}
