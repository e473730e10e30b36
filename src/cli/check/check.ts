/** Decides what the words after `check` name, and checks it. */
import { availableParallelism } from 'node:os';
import type { Progress, Report } from '../../diagnose/report.js';
import { RULES } from '../../diagnose/rules.js';
import { print, printJson, tell, UsageError } from '../terminal.js';
import { checkClass } from './check-class.js';
import { checkCommand, checkFile, languageOf } from './program.js';
import { ProgressLine } from './progress.js';
import { describeReport, reportAsJson } from './report.js';
import { Runner } from './runner.js';
import { findSubmissions, isFolder } from './submissions.js';
import { findProgram } from './tools.js';

/** More would only start mazes that a failure makes needless. */
const MOST_LANES = 4;

export interface Request {
  readonly words: readonly string[];
  readonly isCommand: boolean;
  readonly timeLimit?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function namesCommand(word: string): boolean {
  return !languageOf(word) && !isFolder(word) && findProgram(word) !== null;
}

async function checkOne(
  { words, isCommand, timeLimit, json }: Request,
  runner: Runner,
): Promise<boolean> {
  const [first = ''] = words;
  const line = new ProgressLine();
  const onProgress = ({ activity, rule }: Progress): void =>
    line.show(activity, rule ? RULES[rule].title : '');
  const lanes = Math.min(availableParallelism(), MOST_LANES);
  const settings = { runner, timeLimit, lanes, onProgress };
  const checking = isCommand ? checkCommand(words, settings) : checkFile(first, settings);
  const report: Report = await checking.finally(() => line.clear());

  if (json) printJson(reportAsJson(report));
  else print(describeReport(report, !isCommand && languageOf(first) === 'cpp'));
  if (json && report.compileError) tell(`${report.headline}\n${report.compileError.output}`);
  return report.verdict === 'pass';
}

/** Returns whether everything passed. */
export async function check(request: Request, notice: string): Promise<boolean> {
  const { words, isCommand, timeLimit, json, csv } = request;
  const [first = ''] = words;
  if (isCommand && !findProgram(first))
    throw new UsageError(`Cannot run ${first}: there is no such file, or it is not a program.`);
  if (isCommand && csv) throw new UsageError('--csv is for files and folders, not for a command.');
  const several = !isCommand && (csv || words.length > 1 || isFolder(first));
  const found = several ? findSubmissions(words) : undefined;

  tell(notice);
  const runner = new Runner();
  const format = json ? 'json' : csv ? 'csv' : 'table';
  try {
    if (!found) return await checkOne(request, runner);
    return await checkClass(found, format, { runner, timeLimit, lanes: 1 });
  } finally {
    runner.close();
  }
}
