/** Gets a C or C++ program ready to run. */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { CPP } from '../../../src/check/languages/cpp/cpp.js';
import type { Source } from '../../../src/check/languages/language.js';
import { Timer } from '../checker/timer.js';
import { excuseDeepCalls, type Task, type Toolchain } from '../checker/toolchain.js';
import { Remote } from '../remote.js';
import { type Build, build } from './build.js';
import { compile, precompileOnce, startClang } from './clang.js';
import { faultFrom } from './faults.js';
import type { WasiEnd, WasiFunctions } from './wasi-worker.js';
import yardstickText from './yardstick.c';

/** Chromium's workers hold about 6,000 small calls. */
const SAFE_DEPTH = 1000;
/** Outside a browser, on the computer of docs/performance.md. `npm run bench` measures it. */
const YARDSTICK_SECONDS = 0.07;
/** The yardstick calls no library. A browser slows most programs that do 0.9 to 1.6 times as much. */
const LIBRARY_SLOWDOWN = 1.3;

const timer = new Timer<WebAssembly.Module>(CPP.seconds, YARDSTICK_SECONDS / LIBRARY_SLOWDOWN);
let wasi: Remote<WasiFunctions> | undefined;
let yardstick: WebAssembly.Module | undefined;
/** So that Run, on a program that has not changed, begins at once. */
let latest: { source: Source; build: Build } | undefined;

async function startWasi(): Promise<Remote<WasiFunctions>> {
  if (!wasi || wasi.ended) wasi = new Remote(new URL('wasi.js', import.meta.url));
  return wasi;
}

async function compileYardstick(task: Task): Promise<WebAssembly.Module> {
  if (yardstick) return yardstick;
  const { made } = await compile(task, { dialect: 'c', text: yardstickText, headers: [] });
  yardstick = await WebAssembly.compile(made ?? new Uint8Array());
  return yardstick;
}

export const CPP_TOOLCHAIN: Toolchain = {
  name: 'the compiler',

  async prepare(task) {
    const { source, signal } = task;
    if (latest?.source.text !== source.text || latest.source.language !== source.language)
      latest = { source, build: await build(task) };
    const { bytes, warnings, compileError } = latest.build;
    if (!bytes) return compileError ?? { output: '', fault: undefined };

    const code = await WebAssembly.compile(bytes);
    const setting = { runtime: startWasi, yardstick: () => compileYardstick(task), signal };
    // One bug is met on many mazes.
    const traces = new Map([['', '']]);
    const run = async (request: RunRequest): Promise<Run> => {
      const { rawFault, ...ran }: Run & WasiEnd = await timer.run(code, request, setting);
      if (ran.ending === 'stack') excuseDeepCalls(request.maze, SAFE_DEPTH);
      if (!rawFault) return ran;
      const key = rawFault.places.join();
      const trace =
        traces.get(key) ??
        (await (await startClang(task)).call(({ trace }) => trace(bytes, rawFault.places), signal));
      traces.set(key, trace);
      return { ...ran, fault: faultFrom(rawFault, trace, ran, source) };
    };
    return { run, source, warnings, compileError, seconds: CPP.seconds, estimated: true };
  },

  rest() {
    // Its instances hold hundreds of megabytes, until a browser thinks to free them.
    wasi?.end();
    precompileOnce();
  },
};
