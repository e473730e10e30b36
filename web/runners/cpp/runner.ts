/** Checks a C or C++ program, and tells its bugs from our compiler's limits. */
import { compileCpp } from '../../../src/diagnose/cpp.js';
import { compilerFault } from '../../../src/diagnose/fault.js';
import type { CompileError, Run, RunRequest } from '../../../src/diagnose/program.js';
import {
  compileErrorReport,
  type Fault,
  type Report,
  type Warning,
} from '../../../src/diagnose/report.js';
import { codeOnly } from '../../../src/diagnose/source.js';
import { Remote } from '../checker/remote.js';
import { excuseDeepCalls, OurLimit, type Runner, type Task } from '../checker/runner.js';
import { Build } from './build.js';
import type { ClangFunctions } from './clang-worker.js';
import { command, type Standard } from './command.js';
import { gnuExtension, NARROW_LONG, widened } from './differences.js';
import { THROWN } from './hooks.js';

/** Chromium's workers hold about 6,000 small calls. */
const SAFE_DEPTH = 1000;

const CHOOSE_CPP: Warning = {
  code: 'choose-cpp11',
  message: 'Choose C++ when you submit. It does not compile as C.',
};

let clang: Remote<ClangFunctions> | undefined;

async function compile(task: Task) {
  const { source, language, download, signal, tell } = task;
  if (!clang || clang.ended) {
    tell('Starting the compiler');
    clang = new Remote('clang.js');
    await clang.call('load', download, signal);
  }
  const compiler = clang;
  let build: Build | undefined;
  async function attempt(standard: Standard, headers: readonly string[] = []) {
    tell(standard === 'c++11' ? 'Compiling again, as C++11' : 'Compiling');
    const job = command(source, standard, headers);
    const { output, program } = await compiler.call('compile', job, signal);
    if (program) build = new Build(task, compiler, program);
    if (program) return undefined;
    const extension = gnuExtension(output);
    if (extension) throw new OurLimit(extension);
    const fault = compilerFault(output, `solution.${language}`, source);
    return { output, fault } satisfies CompileError;
  }
  if (language === 'cpp') {
    const { warnings, compileError } = await compileCpp(attempt);
    return { build, warnings, compileError };
  }
  const compileError = await attempt('c');
  // C++ with only C's headers can look just like C.
  if (compileError && !(await attempt('c++17'))) return { build, warnings: [CHOOSE_CPP] };
  return { build, warnings: [], compileError };
}

/** A bad index that did no harm here is still worth knowing of. */
function withBadIndex(report: Report, fault: Fault | undefined): Report {
  if (!fault || report.failure?.fault) return report;
  const place = fault.line ? `Line ${fault.line}, ${fault.code?.trim()}` : 'Somewhere';
  const message = `${place}: ${fault.message}. The program went on, but on the judge it may not.`;
  return { ...report, warnings: [...report.warnings, { code: 'out-of-bounds', message }] };
}

async function judge(task: Task): Promise<Report> {
  const { source } = task;
  const { build, warnings, compileError } = await compile(task);
  if (!build) return compileErrorReport(compileError ?? { output: '', fault: undefined }, warnings);

  const catches = /\bcatch\s*\(/.test(codeOnly(source));
  let badIndex: Fault | undefined;
  const run = async (request: RunRequest): Promise<Run> => {
    const ran = await build.run(request);
    if (ran.ending === 'stack') excuseDeepCalls(request.maze, SAFE_DEPTH);
    if (ran.fault?.message === THROWN && catches)
      throw new OurLimit(
        'Your program throws an exception, and with our compiler nothing can catch it.',
      );
    if (ran.ending !== 'finished') return ran;
    // The command does not see a harmless bad index either, and must name the same rule.
    badIndex ??= ran.fault;
    return { ...ran, fault: undefined };
  };
  const inspect = async (request: RunRequest) => (await build.run(request)).fault;
  try {
    const report = await task.diagnose({ run, inspect, source, warnings, compileError });
    return withBadIndex(report, badIndex);
  } finally {
    build.end();
  }
}

export const checkCpp: Runner = async (task) => {
  const report = await judge(task);
  const source = widened(task.source);
  const failed = report.failure !== null || report.compileError !== null;
  if (!failed || source === task.source) return report;
  // Only a second opinion can show whether the failure is the program's or our narrow `long`'s.
  const wide = await judge({ ...task, source });
  const unchanged = wide.verdict === report.verdict && wide.rule === report.rule;
  if (unchanged || (wide.compileError && !report.compileError)) return report;
  throw new OurLimit(NARROW_LONG);
};
