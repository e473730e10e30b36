/**
 * Runs Python programs. Starting Pyodide takes seconds, and it remembers whatever a program does.
 * So its memory is copied once and put back before each run, which takes milliseconds and also
 * mends an interpreter that was halted halfway.
 */

import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { answerFetchesFrom } from '../checker/answer-fetches.js';
import { type End, endingOf, exited, MEMORY_LIMIT, RunMonitor } from '../checker/run-monitor.js';
import { exposeThroughSeal, seal } from '../checker/seal.js';
import type { Download } from '../download.js';
import harness from './harness.py';
import { RunFiles } from './run-files.js';

/** The interpreter's C functions. Pyodide's own keep state in JavaScript, which we could not put back. */
interface Interpreter {
  readonly HEAPU8: Uint8Array;
  _sbrk(change: number): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export interface PythonEnd extends End {
  /** The size of the heap at the end. A heap never shrinks, so this is also its peak. */
  readonly bytes?: number;
}

const READS_PER_LOOK = 256;

let python: Interpreter;
let runFiles: RunFiles;
let saveSource: (source: Uint8Array) => void;
let rewindToStart: () => void;
let compiled: { key: string; refusal: string | undefined; rewind: () => void } | undefined;
let refusedMemory = false;

/** The unused part of the stack lies between the other two parts, and is too large to copy for nothing. */
function snapshot(): () => void {
  const stack = python.stackSave();
  const below = python.HEAPU8.slice(0, python._emscripten_stack_get_end());
  const above = python.HEAPU8.slice(stack, python._sbrk(0));
  return () => {
    python.HEAPU8.set(below);
    python.HEAPU8.set(above, stack);
    python.stackRestore(stack);
  };
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    refusedMemory = this.buffer.byteLength + pages * 2 ** 16 > MEMORY_LIMIT;
    if (refusedMemory) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/**
 * Python reads the first number of its interrupt buffer every few steps, to look for a signal. Ours
 * is always 0, but looks at the clock as it is read. It does so in `valueOf`, because Pyodide would
 * catch what a getter throws.
 */
function clockWatcher(): object {
  let reads = 0;
  const noSignal = {
    valueOf(): number {
      if (++reads % READS_PER_LOOK === 0) runFiles.monitor?.haltIfLate();
      return 0;
    },
  };
  return Object.defineProperty({}, 0, { get: () => noSignal, set() {} });
}

function execute(step: 'prepare' | 'run'): Pick<Run, 'ending' | 'status'> {
  try {
    return exited(python._PyRun_SimpleString(python.stringToNewUTF8(`${step}()`)));
  } catch (error) {
    const { name, status } = error as { name: string; status: number };
    return name === 'ExitStatus' ? exited(status) : { ending: endingOf(error) };
  }
}

/** Returns what Python said, if it refused the program. */
function compile(source: Uint8Array): string | undefined {
  const key = source.join();
  if (compiled?.key === key) return compiled.refusal;
  rewindToStart();
  saveSource(source);
  runFiles.fill({ maze: '', files: [] });
  if (execute('prepare').ending !== 'finished') throw new Error('Python could not prepare.');
  compiled = { key, refusal: runFiles.written().refusal, rewind: snapshot() };
  return compiled.refusal;
}

const functions = {
  async load(download: Download): Promise<void> {
    answerFetchesFrom(download.files);
    // Pyodide refuses to start where this function works, though it runs well in a classic worker.
    Object.assign(self, { importScripts: undefined });
    const { loadPyodide } = await import('pyodide');
    // @ts-expect-error: The package gives this file no types.
    const { default: createPyodideModule } = await import('pyodide/pyodide.asm.mjs');
    const pyodide = await loadPyodide({
      indexURL: 'download:/',
      createPyodideModule,
      jsglobals: {},
    });
    pyodide.runPython(harness);
    pyodide.FS.mkdir('/program');
    saveSource = (source) => pyodide.FS.writeFile('/program/solution.py', source);
    python = (pyodide as unknown as { _module: Interpreter })._module;
    runFiles = new RunFiles(pyodide.FS);
    pyodide.setInterruptBuffer(clockWatcher() as unknown as Int32Array);
    rewindToStart = snapshot();
    limitMemory();
    seal();
  },

  compile: async (source: Uint8Array): Promise<string | undefined> => compile(source),

  async run(
    source: Uint8Array,
    request: RunRequest,
    slowdown: number,
    mostSeconds?: number,
  ): Promise<PythonEnd> {
    compile(source);
    compiled?.rewind();
    runFiles.fill(request);
    refusedMemory = false;
    runFiles.monitor = new RunMonitor(slowdown, mostSeconds);
    const end = execute('run');
    const seconds = runFiles.monitor.stop();
    runFiles.monitor = undefined;
    const starved = end.ending === 'crash' && refusedMemory;
    const used = { seconds, bytes: python._sbrk(0), written: runFiles.written() };
    return { ...(starved ? { ending: 'memory' } : end), ...used };
  },
};

export type PythonFunctions = typeof functions;
exposeThroughSeal(functions);
