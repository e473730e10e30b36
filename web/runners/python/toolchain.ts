/** Gets a Python program ready to run, and tells its bugs from our runtime's limits. */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { HEAVIEST } from '../../../src/check/ladder/large.js';
import { compileErrorOf } from '../../../src/check/languages/languages.js';
import { type RuntimeAccess, Timer } from '../checker/timer.js';
import {
  type Context,
  compileDeadline,
  loadDeadline,
  type Toolchain,
  withDeepCallsExcused,
} from '../checker/toolchain.js';
import { type Remote, startWorker } from '../remote.js';
import { withOurLimits } from './differences.js';
import type { PythonEnd, PythonFunctions } from './worker.js';
import yardstick from './yardstick.py';

/** This many calls always fit, even if each passes through C and so uses the browser's stack. */
const SAFE_DEPTH = 200;
/** The yardstick's time outside a browser, as `npm run bench` measured it for docs/performance.md. */
const YARDSTICK_SECONDS = 0.12;

const USUAL_START_SECONDS = 3;

const timer = new Timer<Uint8Array>(YARDSTICK_SECONDS);
let python: Remote<PythonFunctions> | undefined;

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

async function start({ download, signal }: Context): Promise<Remote<PythonFunctions>> {
  if (python && !python.ended) return python;
  python = await startWorker<PythonFunctions>(download, 'python');
  await python.call(({ load }) => load(download), signal, loadDeadline());
  return python;
}

const accessFor = (context: Context): RuntimeAccess<Uint8Array> => ({
  runtime: () => start(context),
  yardstick: async () => bytesOf(yardstick),
  signal: context.signal,
});

export const PYTHON_TOOLCHAIN: Toolchain = {
  name: 'Python',

  async warm(context, isWaitedFor) {
    context.tell('Starting Python', USUAL_START_SECONDS);
    await start(context);
    if (!isWaitedFor()) await timer.calibrate(accessFor(context));
  },

  async prepare(task, seconds) {
    const { source, signal, tell } = task;
    const code = source.bytes ?? bytesOf(source.text);
    tell('Starting Python', USUAL_START_SECONDS);
    const started = await start(task);
    const output = await started.call(({ compile }) => compile(code), signal, compileDeadline());
    if (output) return compileErrorOf(output, source);

    const access = accessFor(task);
    async function run(request: RunRequest): Promise<Run> {
      const { bytes = 0, ...ran }: Run & PythonEnd = await timer.run(
        code,
        request,
        seconds,
        access,
      );
      if (ran.ending === 'stack' || /^RecursionError: Stack overflow/m.test(ran.stderr))
        return withDeepCallsExcused(ran, request.maze, SAFE_DEPTH);
      // The heaviest maze is beyond the contest, so the memory that it takes costs no pass.
      return withOurLimits(ran, source, request.maze === HEAVIEST ? 0 : bytes);
    }
    return { run, source, seconds, estimated: true };
  },
};
