/** Decides what the words after `check` name, and checks it. */
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type Code, readCode } from '../../check/class/code.js';
import { isZip } from '../../check/class/entry.js';
import { notChecked } from '../../check/class/marks.js';
import { findSubmissions } from '../../check/class/submissions.js';
import type { Progress, Report } from '../../check/diagnose/report.js';
import { reportAsJson, reportAsText } from '../../check/diagnose/report-text.js';
import { RULES } from '../../check/ladder/rules.js';
import { languageOfFile } from '../../check/languages/languages.js';
import { Route } from '../../model/game.js';
import { formatLink } from '../../model/link.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { builtFile } from '../page.js';
import {
  BAD_USAGE,
  complain,
  describeSystemError,
  indent,
  print,
  printJson,
  SOLUTION_FAILED,
  tell,
  UsageError,
} from '../terminal.js';
import { checkClass } from './check-class.js';
import { entriesOf, entryOf, isFolder } from './entries.js';
import { checkCode, checkCommand, type Settings } from './program.js';
import { ProgressLine } from './progress.js';
import { Runner } from './runner.js';
import { withFolderNamed } from './scratch.js';
import { findProgram } from './tools.js';

/** How many mazes may run at once. More would only waste runs after the first failure. */
const MOST_LANES = 4;
const UNCONFINED = 'This runs the code on your computer with your rights, not in a sandbox';
const USUAL_CURE =
  'The usual cause is that user namespaces are turned off. On Ubuntu 24.04 or later, give bwrap an AppArmor profile, or run "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0". In a container, whoever starts it must allow them.';

export interface Options {
  readonly timeLimit?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly feedback?: string;
  readonly force?: boolean;
  readonly sandbox: boolean;
}

export interface Request extends Options {
  readonly words: readonly string[];
  readonly isCommand: boolean;
}

/**
 * Whether the words are a command to run. A list of files in one folder is not, because on a
 * Windows disk every file counts as executable, and `class/*` must not run its first file.
 */
export function namesCommand(words: readonly string[]): boolean {
  const [first = '', , third] = words;
  const isBeside = (word: string): boolean => existsSync(word) && dirname(word) === dirname(first);
  const isList = third !== undefined && words.slice(0, 3).every(isBeside);
  const isData = languageOfFile(first) || isZip(first) || /\.(txt|pdf|html)$/i.test(first);
  return !isList && !isData && !isFolder(first) && findProgram(first) !== null;
}

/**
 * Puts the runner in a sandbox, or says why not. A class runs without one only with --no-sandbox.
 */
async function confine(runner: Runner, request: Request, isClass: boolean): Promise<void> {
  if (request.isCommand || !request.sandbox)
    return tell(`${UNCONFINED}. Check only code that you trust.`);
  const linux = process.platform === 'linux';
  const bubblewrap = linux && findProgram('bwrap');
  const said = bubblewrap ? await runner.confineWith(resolve(bubblewrap)) : '';
  runner.signal.throwIfAborted();
  if (runner.confined) return;
  const lacking = bubblewrap ? 'this system refuses bubblewrap' : 'bubblewrap is not installed';
  const why = linux ? lacking : 'the sandbox works only on Linux';
  const detail = bubblewrap ? `${said.trim()}\n${USUAL_CURE}`.trim() : '';
  if (!isClass) return tell(`${UNCONFINED}, because ${why}.${detail && `\n${indent(detail)}`}`);
  throw new UsageError(
    `A class is marked only in a sandbox, and ${why}. Drop its ZIP on the page's Debug view ("maze-tac-toe serve"), which confines it, or add --no-sandbox to run it with your own rights.`,
    detail,
  );
}

async function codeIn(file: string): Promise<Code> {
  const entry = entryOf(file);
  const code = 'read' in entry && (await readCode(entry));
  if (code) return code;
  throw new UsageError(
    `${file} is not a .cpp, .c, .java or .py file, a ZIP, a folder or a command.`,
  );
}

function describe(report: Report, code: Code | undefined): string {
  const { verdict, failure, warnings } = report;
  const text = reportAsText(report);
  if (failure) {
    const maze = readMaze(failure.maze);
    const route = new Route(maze, failure.walk);
    const board = solveMaze(maze).boards.find((won) => won === route.at(route.steps).board);
    const link = `${builtFile('index.html')}${formatLink(maze, { board })}`;
    return `${text}\n\nTo watch it, open this in a browser:\n${indent(link)}`;
  }
  const modern = code?.language === 'cpp' && warnings.every(({ code }) => code !== 'choose-cpp11');
  return verdict === 'pass' && modern ? `${text}\nChoose C++17 when you submit.` : text;
}

async function reportOn(code: Code | undefined, request: Request, runner: Runner): Promise<Report> {
  await confine(runner, request, false);
  const line = new ProgressLine();
  const onProgress = ({ activity, rule }: Progress): void =>
    line.show(activity, rule ? RULES[rule].title : '');
  const lanes = Math.min(availableParallelism(), MOST_LANES);
  const settings: Settings = { runner, timeLimit: request.timeLimit, lanes, onProgress };
  const checking = code ? checkCode(code, settings) : checkCommand(request.words, settings);
  return checking.finally(() => line.clear());
}

/** Returns the exit code. Once the program has been read, any failure of ours makes it `not-checked`. */
async function checkOne(request: Request, runner: Runner): Promise<number> {
  const { words, isCommand, json } = request;
  const code = isCommand ? undefined : await codeIn(words[0] ?? '');
  let detail = '';
  const report = await reportOn(code, request, runner).catch((error) => {
    runner.signal.throwIfAborted();
    if (error instanceof UsageError) detail = error.detail;
    return notChecked(describeSystemError(withFolderNamed(error)));
  });

  if (report.verdict === 'not-checked') {
    if (json) printJson({ ...reportAsJson(report), reason: report.headline });
    complain(`The program was not checked. ${report.headline}`, detail);
    return BAD_USAGE;
  }
  if (json) printJson(reportAsJson(report));
  else print(describe(report, code));
  if (json && report.compileError) tell(`${report.headline}\n${report.compileError.output}`);
  return report.verdict === 'pass' ? 0 : SOLUTION_FAILED;
}

async function checkMany(request: Request, runner: Runner, isClass: boolean): Promise<boolean> {
  const { words, timeLimit, json, csv, feedback, force = false } = request;
  // The pages of an earlier check may lie among the students' folders.
  const entries = entriesOf(words).filter(
    ({ name }) => !feedback || resolve(words[0] ?? '', name) !== resolve(feedback),
  );
  const submissions = await findSubmissions(entries, words.join(', '));
  await confine(runner, request, isClass);
  const format = json ? 'json' : csv ? 'csv' : 'table';
  return checkClass(submissions, { format, feedback, force }, { runner, timeLimit, lanes: 1 });
}

/** Returns the exit code. After Ctrl-C it returns none, because the runner has set one. */
export async function check(request: Request): Promise<number | undefined> {
  const { words, isCommand, csv, feedback } = request;
  const [first = ''] = words;
  const wantsRows = csv || feedback !== undefined;
  if (isCommand && !findProgram(first))
    throw new UsageError(`Cannot run ${first}: there is no such file, or it is not a program.`);
  if (isCommand && wantsRows)
    throw new UsageError(
      `${csv ? '--csv' : '--feedback'} is for files and folders, not for a command.`,
    );
  const isClass = !isCommand && (words.length > 1 || isFolder(first) || isZip(first));

  const runner = new Runner();
  try {
    if (!isClass && !wantsRows) return await checkOne(request, runner);
    const passed = await checkMany(request, runner, isClass);
    return passed || runner.signal.aborted ? undefined : SOLUTION_FAILED;
  } catch (error) {
    if (runner.signal.aborted) return undefined;
    throw error;
  } finally {
    runner.close();
  }
}
