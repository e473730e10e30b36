/** Turns a source file or a command into a program for the diagnosis. */
import { basename } from 'node:path';
import type { Code } from '../../check/class/code.js';
import { compileErrorReport, diagnose } from '../../check/diagnose/diagnose.js';
import type { Progress, Report } from '../../check/diagnose/report.js';
import type { Program, Run, RunRequest } from '../../check/judge/run.js';
import { LANGUAGES } from '../../check/languages/languages.js';
import { JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { type Build, build } from './build.js';
import type { Invocation } from './invocation.js';
import type { Runner } from './runner.js';
import { remove } from './scratch.js';

/** Java's runtime and the memory checks need more memory than the program itself does. */
const AMPLE_MEGABYTES = 8 * JUDGE_MEGABYTES;
const CHECKED = {
  seconds: 10,
  megabytes: AMPLE_MEGABYTES,
  env: {
    ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0',
    UBSAN_OPTIONS: 'print_stacktrace=1',
  },
};
/** A command may compile its program first, so it may write a larger file than a run may. */
const COMMAND_FILE_BYTES = 32 << 20;

export interface Settings {
  readonly runner: Runner;
  readonly timeLimit: number | undefined;
  readonly lanes: number;
  /** Folders of precompiled headers that are ready by now. */
  readonly headers?: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
}

function programOf(built: Build, { runner, timeLimit, lanes }: Settings): Program {
  const { source, words, reads, warnings, compileError, withChecks } = built;
  const seconds = timeLimit ?? LANGUAGES[source.language].seconds;
  const megabytes = source.language === 'java' ? AMPLE_MEGABYTES : JUDGE_MEGABYTES;
  const start = async (invocation: Invocation, { maze, files }: RunRequest): Promise<Run> => {
    const run = await runner.run({ ...invocation, reads, files, input: maze });
    return { ...run, stderr: built.rename(run.stderr) };
  };
  return {
    ...{ source, seconds, lanes, warnings, compileError },
    run: (request) => start({ words, seconds, megabytes }, request),
    inspect:
      withChecks &&
      (async (request) => {
        const checked = await withChecks();
        return checked && start({ ...CHECKED, words: checked }, request);
      }),
  };
}

export async function checkCode(code: Code, settings: Settings): Promise<Report> {
  const { runner, headers = [], onProgress } = settings;
  const folder = runner.newFolder();
  onProgress?.({ held: [], rule: null, activity: 'Compiling' });
  const built = await build(code, { runner, folder, headers });
  const report =
    !built.compiled && built.compileError
      ? compileErrorReport(built.compileError)
      : await diagnose(programOf(built, settings), onProgress);
  // With several lanes, a run that was started early may still be using the folder.
  if (settings.lanes === 1) remove(folder);
  return report;
}

/** It runs in the user's own folder, so it gets no files, and only one run at a time. */
export function checkCommand(words: readonly string[], settings: Settings): Promise<Report> {
  const name = basename(words[0] ?? '');
  const java = name.startsWith('java');
  const language = java ? 'java' : /^(python|pypy|py\b)/.test(name) ? 'python' : 'cpp';
  const seconds = settings.timeLimit ?? LANGUAGES[language].seconds;
  const invocation = {
    ...{ words, seconds, folder: process.cwd(), trusted: true, fileBytes: COMMAND_FILE_BYTES },
    // Unless told otherwise, Java takes what memory there is before it collects any garbage.
    megabytes: java ? undefined : JUDGE_MEGABYTES,
  };
  const run = ({ maze }: RunRequest): Promise<Run> =>
    settings.runner.run({ ...invocation, input: maze });
  return diagnose({ run, seconds }, settings.onProgress);
}
