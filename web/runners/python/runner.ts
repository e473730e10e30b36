/** Checks a Python program. */
import { traceFault } from '../../../src/diagnose/fault.js';
import type { Run, RunRequest } from '../../../src/diagnose/program.js';
import { compileErrorReport } from '../../../src/diagnose/report.js';
import { Remote } from '../checker/remote.js';
import { excuseDeepCalls, OurLimit, type Runner } from '../checker/runner.js';
import { withTimeLimit } from '../checker/time-limit.js';
import type { PythonFunctions } from './worker.js';

const FILE = 'solution.py';
/** Only calls that pass through C, as with `functools.cache`, use the browser's stack. */
const SAFE_DEPTH = 200;
/** Standard modules that need an operating system. */
const NO_SYSTEM =
  /^ModuleNotFoundError: .*'(_?multiprocessing|_posixshmem|fcntl|pwd|termios)'|^OSError: .*(emscripten|not implemented)/im;

let python: Remote<PythonFunctions> | undefined;

export const checkPython: Runner = async ({ source, download, signal, tell, diagnose }) => {
  async function start(): Promise<[Remote<PythonFunctions>, Run]> {
    if (!python || python.ended) {
      python = new Remote('python.js');
      await python.call('load', download, signal);
    }
    return [python, await python.call('prepare', source, signal)];
  }

  tell('Starting Python');
  let [worker, { ending, stderr: output }] = await start();
  if (ending !== 'finished')
    return compileErrorReport({ output, fault: traceFault(output, FILE, source) });

  async function run(request: RunRequest): Promise<Run> {
    const ran = await withTimeLimit('python', request.maze, async (startClock) => {
      if (worker.ended) [worker] = await start();
      return worker.call('run', request, signal, startClock());
    });
    if (ran.ending === 'finished') return ran;
    if (ran.ending === 'stack' || /^RecursionError: Stack overflow/m.test(ran.stderr))
      excuseDeepCalls(request.maze, SAFE_DEPTH);
    const fault = traceFault(ran.stderr, FILE, source);
    if (NO_SYSTEM.test(ran.stderr))
      throw new OurLimit(`Python in a browser has no operating system (${fault?.message}).`);
    return { ...ran, fault };
  }

  return diagnose({ run, source });
};
