/** Turns a source file or a command into a program for the diagnosis. */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { decodeFile } from '../../binding/read.js';
import { diagnose } from '../../diagnose/diagnose.js';
import { sanitizerFault, threadDied, traceFault } from '../../diagnose/fault.js';
import {
  FLOOD_BYTES,
  JUDGE_MEGABYTES,
  JUDGE_SECONDS,
  type Language,
  type Program,
  type Run,
  type RunRequest,
} from '../../diagnose/program.js';
import { compileErrorReport, type Progress, type Report } from '../../diagnose/report.js';
import { describeSystemError, UsageError } from '../terminal.js';
import { type Build, build, type Source } from './build.js';
import type { Job, Runner } from './runner.js';

const LANGUAGES: Readonly<Record<string, Language>> = {
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
  '.c': 'c',
  '.java': 'java',
  '.py': 'python',
};
const BYTE_ORDER_MARK = /^(efbbbf|fffe|feff)/;
/** Memory checks make a program several times slower and larger. */
const CHECKED = {
  seconds: 10,
  megabytes: 8 * JUDGE_MEGABYTES,
  env: { ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0' },
};

export interface Settings {
  readonly runner: Runner;
  readonly timeLimit: number | undefined;
  readonly lanes: number;
  readonly onProgress?: (progress: Progress) => void;
}

export function languageOf(file: string): Language | undefined {
  return LANGUAGES[extname(file).toLowerCase()];
}

function readSource(file: string): Source {
  const language = languageOf(file);
  if (!language)
    throw new UsageError(`${file} is not a .cpp, .c, .java or .py file, a folder or a command.`);
  try {
    const bytes = readFileSync(file);
    const text = decodeFile(bytes);
    const marked = BYTE_ORDER_MARK.test(bytes.toString('hex', 0, 3));
    return { file, language, text, bytes: marked ? Buffer.from(text) : bytes };
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${describeSystemError(error)}.`);
  }
}

function writtenIn(folder: string, given: readonly string[]): Partial<Run> {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !given.includes(entry.name))
    .map(({ name }) => name);
  const name = names.find((candidate) => candidate.endsWith('.out')) ?? names[0];
  if (!name) return {};
  const path = join(folder, name);
  // Any other large file may be a log, which the judge would not mind.
  if (statSync(path).size > FLOOD_BYTES) return name.endsWith('.out') ? { ending: 'flood' } : {};
  return { written: { name, text: readFileSync(path, 'utf8') } };
}

async function runInNewFolder(
  runner: Runner,
  job: Omit<Job, 'folder'>,
  { maze, files }: RunRequest,
): Promise<Run> {
  const folder = runner.newFolder();
  for (const name of files) writeFileSync(join(folder, name), maze);
  const run = await runner.run({ ...job, folder, input: maze });
  const written = writtenIn(folder, files);
  rmSync(folder, { recursive: true, force: true });
  return { ...run, ...written };
}

function programOf(source: Source, built: Build, { runner, timeLimit, lanes }: Settings): Program {
  const { language, text, file } = source;
  const name = basename(built.path);
  const job = {
    words: built.words,
    seconds: timeLimit ?? JUDGE_SECONDS[language],
    megabytes: language === 'java' ? undefined : JUDGE_MEGABYTES,
  };
  return {
    source: text,
    lanes,
    warnings: built.warnings,
    compileError: built.compileError,
    async run(request) {
      const run = await runInNewFolder(runner, job, request);
      const traced = (run.ending === 'crash' || threadDied(run)) && !built.withChecks;
      const fault = traced ? traceFault(run.stderr, name, text) : undefined;
      return { ...run, fault, stderr: run.stderr.replaceAll(built.path, () => basename(file)) };
    },
    async inspect(request) {
      const words = await built.withChecks?.();
      const run = words && (await runInNewFolder(runner, { ...CHECKED, words }, request));
      return run && sanitizerFault(run.stderr, name, text);
    },
  };
}

export async function checkFile(file: string, settings: Settings): Promise<Report> {
  const source = readSource(file);
  settings.onProgress?.({ held: [], rule: null, activity: 'Compiling' });
  const built = await build(source, settings.runner);
  if (!built.compiled && built.compileError) return compileErrorReport(built.compileError);
  return diagnose(programOf(source, built, settings), settings.onProgress);
}

/** It runs in the user's own folder, so it gets no files, and only one run at a time. */
export function checkCommand(words: readonly string[], settings: Settings): Promise<Report> {
  const name = basename(words[0] ?? '');
  const java = name.startsWith('java');
  const language = java || /^(python|pypy|py\b)/.test(name) ? 'python' : 'cpp';
  const job = {
    words,
    folder: process.cwd(),
    seconds: settings.timeLimit ?? JUDGE_SECONDS[language],
    // Unless told otherwise, Java takes what memory there is before it collects any garbage.
    megabytes: java ? undefined : JUDGE_MEGABYTES,
  };
  const run = ({ maze }: RunRequest): Promise<Run> => settings.runner.run({ ...job, input: maze });
  return diagnose({ run }, settings.onProgress);
}
