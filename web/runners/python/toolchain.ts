/** Gets a Python program ready to run, and tells its bugs from our runtime's limits. */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { HEAVIEST } from '../../../src/check/ladder/large.js';
import { compileErrorOf } from '../../../src/check/languages/languages.js';
import { PYTHON } from '../../../src/check/languages/python/python.js';
import { Timer } from '../checker/timer.js';
import { excuseDeepCalls, OurLimit, type Task, type Toolchain } from '../checker/toolchain.js';
import { Remote } from '../remote.js';
import { excuseLargeHeap, runtimeLimit } from './differences.js';
import type { PythonEnd, PythonFunctions } from './worker.js';
import yardstick from './yardstick.py';

/** Only calls that pass through C, as with `functools.cache`, use the browser's stack. */
const SAFE_DEPTH = 200;
/** Outside a browser, on the computer of docs/performance.md. `npm run bench` measures it. */
const YARDSTICK_SECONDS = 0.12;

const timer = new Timer<string>(PYTHON.seconds, YARDSTICK_SECONDS);
let python: Remote<PythonFunctions> | undefined;

async function start({ download, signal }: Task): Promise<Remote<PythonFunctions>> {
  if (python && !python.ended) return python;
  python = new Remote(new URL('python.js', import.meta.url));
  await python.call(({ load }) => load(download), signal);
  return python;
}

export const PYTHON_TOOLCHAIN: Toolchain = {
  name: 'Python',

  async prepare(task) {
    const { source, signal, tell } = task;
    tell('Starting Python');
    const output = await (await start(task)).call(({ compile }) => compile(source.text), signal);
    if (output) return compileErrorOf(output, source);

    const setting = { runtime: () => start(task), yardstick: async () => yardstick, signal };
    async function run(request: RunRequest): Promise<Run> {
      const { bytes = 0, ...ran }: Run & PythonEnd = await timer.run(source.text, request, setting);
      if (ran.ending === 'stack' || /^RecursionError: Stack overflow/m.test(ran.stderr))
        excuseDeepCalls(request.maze, SAFE_DEPTH);
      const limit = runtimeLimit(ran.stderr, source);
      if (limit) throw new OurLimit(limit);
      // The heaviest maze is beyond the contest, and no verdict rests on it.
      if (ran.ending === 'finished' && request.maze !== HEAVIEST) excuseLargeHeap(bytes);
      return ran;
    }
    return { run, source, seconds: PYTHON.seconds, estimated: true };
  },
};
