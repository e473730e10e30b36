/**
 * Gets a Java program ready to run. javac has a worker that lasts, because it grows quicker with
 * use. Each program gets a new one, so that its speed does not depend on the programs before it.
 */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { javaLaunch } from '../../../src/check/languages/java/names.js';
import { compileErrorOf } from '../../../src/check/languages/languages.js';
import { Timer } from '../checker/timer.js';
import {
  type Context,
  compileDeadline,
  loadDeadline,
  OurLimit,
  type Toolchain,
} from '../checker/toolchain.js';
import { Obstruction } from '../obstruction.js';
import { type Remote, startWorker } from '../remote.js';
import type { JavacResult } from './javac.js';
import type { ClassFiles } from './vm/vm.js';
import warmUp from './WarmUp.java';
import type { JavaFunctions } from './worker.js';

type Machine = Remote<JavaFunctions>;

/** In the page, on the computer of docs/performance.md. `npm run bench -- java` measures it. */
const YARDSTICK_SECONDS = 0.052;
/** The page takes from 0.7 to 2 times as long as real Java, and longer runs are at the upper end. */
const USUAL_SLOWDOWN = 1.5;
const USUAL_SECONDS = { starting: 1, firstCompile: 3, compile: 0.6 };
const NEEDS_EVAL =
  "This site's security policy (Content-Security-Policy) stops Java. Java needs 'unsafe-eval' in script-src. Ask whoever runs the site to add it, or open this page by itself.";

const timer = new Timer<string>(YARDSTICK_SECONDS / USUAL_SLOWDOWN);
let compiler: Machine | undefined;
let runner: Machine | undefined;
/** So that Run, on a program that has not changed, begins at once. */
let latest: { readonly text: string; readonly compilation: JavacResult } | undefined;

async function start({ download, signal }: Context, withCompiler: boolean): Promise<Machine> {
  const { 'library.jar': library, 'javac.jar': javac } = download.files;
  const machine = await startWorker<JavaFunctions>(download, 'java');
  const load = (functions: JavaFunctions): Promise<boolean> =>
    functions.load(library as Blob, withCompiler ? javac : undefined);
  if (await machine.call(load, signal, loadDeadline())) return machine;
  machine.end();
  throw new Obstruction('refused', NEEDS_EVAL);
}

async function compile(context: Context, fileName: string, text: string): Promise<JavacResult> {
  if (latest?.text === text) return latest.compilation;
  const isFirst = !compiler || compiler.ended;
  if (isFirst) context.tell('Starting Java', USUAL_SECONDS.starting);
  if (!compiler || compiler.ended) compiler = await start(context, true);
  context.tell('Compiling', isFirst ? USUAL_SECONDS.firstCompile : USUAL_SECONDS.compile);
  const ask = (functions: JavaFunctions): ReturnType<JavaFunctions['compile']> =>
    functions.compile(fileName, text);
  const compilation = await compiler.call(ask, context.signal, compileDeadline());
  if ('limit' in compilation) {
    // It was stopped halfway, and may remember what it should not.
    compiler.end();
    throw new OurLimit(compilation.limit);
  }
  latest = { text, compilation };
  return compilation;
}

/** Returns whether the program has a `main` to start. */
async function install(
  { signal }: Context,
  machine: Machine,
  classes: ClassFiles,
  mainClass: string,
): Promise<boolean> {
  const installed = await machine.call(({ install }) => install(classes, mainClass), signal);
  if (typeof installed === 'boolean') return installed;
  throw new OurLimit(installed.limit);
}

/**
 * The page slows some programs twice as much as others. So one that finishes only a little late may
 * be in time on the judge. One that had to be stopped is late by more than that.
 */
function withDoubtfulTimeExcused(run: Run, seconds: number): Run {
  if (run.ending !== 'finished' || run.seconds <= seconds) return run;
  const limit = `Speed was not judged. Your program needed a little more than the time limit of ${seconds} s here, but Java in this page can be slower than real Java.`;
  return { ...run, ending: 'our-limit', limit };
}

export const JAVA_TOOLCHAIN: Toolchain = {
  name: 'Java',

  async warm(context) {
    await compile(context, 'WarmUp.java', warmUp);
  },

  async prepare(task, seconds) {
    const { text } = task.source;
    const { file, className } = javaLaunch(text);
    const source = { ...task.source, file };
    const main = className.replaceAll('.', '/');

    const starting = start(task, false).then((machine) => {
      runner = machine;
      return machine;
    });
    // Both are waited for even if one fails, so that `rest` finds every worker that was started.
    const compiling = compile(task, source.file, text);
    await Promise.allSettled([starting, compiling]);
    const compilation = await compiling;
    if ('errors' in compilation) return compileErrorOf(compilation.errors, source);
    const { classes } = compilation;
    if (!(await install(task, await starting, classes, main)))
      return compileErrorOf(`Error: Main method not found in class ${className}`, source);

    async function runtime(): Promise<Machine> {
      if (runner && !runner.ended) return runner;
      runner = await start(task, false);
      await install(task, runner, classes, main);
      return runner;
    }
    const setting = { runtime, yardstick: async () => 'host/Yardstick', signal: task.signal };
    const run = async (request: RunRequest): Promise<Run> =>
      withDoubtfulTimeExcused(await timer.run(main, request, seconds, setting), seconds);
    return { run, source, seconds, estimated: true };
  },

  rest() {
    runner?.end();
  },
};
