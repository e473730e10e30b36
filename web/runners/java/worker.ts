/** A Java virtual machine. The toolchain starts one to run javac, and another for each program. */
import type { RunRequest } from '../../../src/check/judge/run.js';
import { keepBothEnds } from '../../../src/check/languages/limits.js';
import { type End, exited, Halt, MEMORY_LIMIT, RunMonitor } from '../checker/run-monitor.js';
import { exposeThroughSeal, seal } from '../checker/seal.js';
import { openJar } from './jar.js';
import { addCompiler, compile, type JavacResult } from './javac.js';
import { Unsupported } from './vm/unsupported.js';
import {
  addLibrary,
  addProgram,
  boot,
  type ClassFiles,
  hasMain,
  type Launch,
  runMain,
} from './vm/vm.js';

/** As much as the command gives. */
const STACK_BYTES = 64 * 2 ** 20;
const MANY_MILLION_CALLS = 10;
const LATE_SHARE = 0.8;
const SLOW_RECURSION =
  'Speed was not judged. Your program ran out of time here, but deep recursion is much slower in this page than in real Java.';

/** A run slows the program's clock, and this one stays true. */
const now = performance.now.bind(performance);

export interface Limited {
  readonly limit: string;
}

/** Whatever else goes wrong inside the machine is a fault of ours too. */
function limitOf(error: unknown): Limited {
  if (error instanceof Unsupported)
    return { limit: `Your program needs ${error.message}, which Java in this page does not have.` };
  return {
    limit: `Java in this page went wrong (${error instanceof Error ? error.message : 'an exception'}).`,
  };
}

const open = async (jar: Blob): Promise<ClassFiles> =>
  openJar(new Uint8Array(await jar.arrayBuffer()));

function execute(mainClass: string, launch: Launch): Omit<End, 'seconds'> {
  try {
    return exited(runMain(mainClass, launch));
  } catch (error) {
    return error instanceof Halt
      ? { ending: error.ending, limit: error.message }
      : { ending: 'our-limit', ...limitOf(error) };
  }
}

/** A run that is about to be too late, after much deep recursion, may be so through our fault. */
function excusingDeepCalls(mostSeconds: number): () => void {
  const lastMoment = now() + LATE_SHARE * 1000 * mostSeconds;
  let millions = 0;
  return () => {
    if (++millions >= MANY_MILLION_CALLS && now() > lastMoment)
      throw new Halt('our-limit', SLOW_RECURSION);
  };
}

const functions = {
  /** Returns false if the page's security policy does not let text become code. */
  async load(library: Blob, compiler?: Blob): Promise<boolean> {
    addLibrary(await open(library));
    if (compiler) addCompiler(await open(compiler));
    try {
      boot();
    } catch (error) {
      if (error instanceof EvalError) return false;
      throw error;
    }
    seal();
    return true;
  },

  async compile(fileName: string, text: string): Promise<JavacResult | Limited> {
    try {
      return compile(fileName, text);
    } catch (error) {
      return limitOf(error);
    }
  },

  /** Returns whether the program has a `main` to start. */
  async install(classes: ClassFiles, mainClass: string): Promise<boolean | Limited> {
    try {
      addProgram(classes);
      return hasMain(mainClass);
    } catch (error) {
      return limitOf(error);
    }
  },

  async run(
    mainClass: string,
    { maze, files: given }: RunRequest,
    slowdown: number,
    mostSeconds = Number.POSITIVE_INFINITY,
  ): Promise<End> {
    const input = new TextEncoder().encode(maze);
    const files = new Map(given.map((name) => [name, [...input]]));
    const monitor = new RunMonitor(slowdown);
    const end = execute(mainClass, {
      ...{ input, files, heapBytes: MEMORY_LIMIT, stackBytes: STACK_BYTES },
      onWrite: (destination, bytes) =>
        destination === 'files'
          ? monitor.count(destination, bytes.length)
          : monitor.print(destination, bytes),
      onMillionDeepCalls: excusingDeepCalls(mostSeconds),
    });
    const seconds = monitor.stop();
    const written = [...files]
      .map(([name, bytes]) => [name, keepBothEnds(new TextDecoder().decode(new Uint8Array(bytes)))])
      .filter(([name = '', text]) => !given.includes(name) || text !== maze);
    return { ...end, seconds, written: Object.fromEntries(written) };
  },
};

export type JavaFunctions = typeof functions;
exposeThroughSeal(functions);
