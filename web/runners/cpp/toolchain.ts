/** Gets a C or C++ program ready to run. */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import type { Source } from '../../../src/check/languages/language.js';
import { type RuntimeAccess, Timer } from '../checker/timer.js';
import {
  type Context,
  type Task,
  type Toolchain,
  withDeepCallsExcused,
} from '../checker/toolchain.js';
import { type Remote, startWorker } from '../remote.js';
import { build, type WasmBuild } from './build.js';
import { compile, startClang } from './clang.js';
import { withFault } from './faults.js';
import warmUpText from './warm-up.cpp';
import type { WasiEnd, WasiFunctions, WasiRequest } from './wasi-worker.js';
import yardstickText from './yardstick.c';

/** This many calls always fit in a browser's stack. Chromium's holds about 6,000 small ones. */
const SAFE_DEPTH = 1000;
/** The yardstick's time outside a browser, as `npm run bench` measured it for docs/performance.md. */
const YARDSTICK_SECONDS = 0.07;
/** Programs that use the C++ library are slowed 0.9 to 1.6 times as much as the yardstick, which does not. */
const LIBRARY_SLOWDOWN = 1.3;

const USUAL_COMPILE_SECONDS = 3;

const timer = new Timer<WebAssembly.Module>(YARDSTICK_SECONDS / LIBRARY_SLOWDOWN);
let wasi: Remote<WasiFunctions> | undefined;
let yardstick: WebAssembly.Module | undefined;
/** The last build is kept, so that Run begins at once on a program that has not changed. */
let latest: { source: Source; build: WasmBuild } | undefined;

async function startWasi({ download }: Context): Promise<Remote<WasiFunctions>> {
  if (!wasi || wasi.ended) wasi = await startWorker(download, 'wasi');
  return wasi;
}

async function compileYardstick(task: Task): Promise<WebAssembly.Module> {
  if (yardstick) return yardstick;
  const { made } = await compile(task, { dialect: 'c', text: yardstickText, headers: [] });
  yardstick = await WebAssembly.compile(made ?? new Uint8Array());
  return yardstick;
}

const accessFor = (task: Task): RuntimeAccess<WebAssembly.Module> => ({
  runtime: () => startWasi(task),
  yardstick: () => compileYardstick(task),
  signal: task.signal,
});

export const CPP_TOOLCHAIN: Toolchain = {
  name: 'the compiler',

  async warm(context, isWaitedFor) {
    await startClang(context);
    const source: Source = { language: 'cpp', file: 'warm-up.cpp', text: warmUpText };
    const task = { ...context, source };
    context.tell('Warming up the compiler', USUAL_COMPILE_SECONDS);
    if (!isWaitedFor()) await compile(task, { dialect: 'c++17', text: warmUpText, headers: [] });
    if (!isWaitedFor()) await timer.calibrate(accessFor(task));
  },

  async prepare(task, seconds) {
    const { source, signal } = task;
    if (latest?.source.text !== source.text || latest.source.language !== source.language) {
      const tell: Task['tell'] = (activity, usualSeconds = USUAL_COMPILE_SECONDS) =>
        task.tell(activity, usualSeconds);
      latest = { source, build: await build({ ...task, tell }) };
    }
    const { bytes, warnings, compileError } = latest.build;
    if (!bytes) return compileError ?? { output: '', fault: undefined };

    const code = await WebAssembly.compile(bytes);
    const access = accessFor(task);
    // The same fault comes up on many mazes, and finding its line takes a run of Clang's tools.
    const traces = new Map([['', '']]);
    const run = async (request: WasiRequest): Promise<Run> => {
      const { rawFault, ...ran }: Run & WasiEnd = await timer.run(code, request, seconds, access);
      const excused =
        ran.ending === 'stack' ? withDeepCallsExcused(ran, request.maze, SAFE_DEPTH) : ran;
      if (!rawFault || excused.ending === 'our-limit') return excused;
      const key = rawFault.places.join();
      const trace =
        traces.get(key) ??
        (await (await startClang(task)).call(({ trace }) => trace(bytes, rawFault.places), signal));
      traces.set(key, trace);
      return withFault(ran, rawFault, trace, source);
    };
    const inspect = (request: RunRequest): Promise<Run> => run({ ...request, strict: true });
    return { run, inspect, source, warnings, compileError, seconds, estimated: true };
  },

  rest() {
    // Finished runs hold hundreds of megabytes until they are collected. Ending the worker frees them.
    wasi?.end();
  },
};
