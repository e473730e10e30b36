/**
 * Runs Python programs. Starting Pyodide takes seconds, and it remembers whatever a program does.
 * So its memory is copied once and put back before each run, which takes milliseconds and also
 * mends an interpreter that was halted halfway.
 */

import { expose } from 'comlink';
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { answerFetchesFrom } from '../checker/answer-fetches.js';
import { type End, endingOf, exited, MEMORY_LIMIT, RunMonitor } from '../checker/run-monitor.js';
import type { Download } from '../download.js';
import { Folder } from './folder.js';
import harness from './harness.py';
import { seal } from './seal.js';

/** Emscripten's view of the interpreter. Calling it directly leaves no state in JavaScript. */
interface Interpreter {
  readonly HEAPU8: Uint8Array;
  _sbrk(change: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

export interface PythonEnd extends End {
  /** The most that it held, as the heap never shrinks. */
  readonly bytes?: number;
}

const READS_PER_LOOK = 256;

let python: Interpreter;
let folder: Folder;
let saveSource: (source: Uint8Array) => void;
let rewindToStart: () => void;
let compiled: { key: string; refusal: string | undefined; rewind: () => void } | undefined;
let refusedMemory = false;

function snapshot(): () => void {
  const [memory, stack] = [python.HEAPU8.slice(0, python._sbrk(0)), python.stackSave()];
  return () => {
    python.HEAPU8.set(memory);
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
      if (++reads % READS_PER_LOOK === 0) folder.monitor?.haltIfLate();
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
  folder.fill({ maze: '', files: [] });
  if (execute('prepare').ending !== 'finished') throw new Error('Python could not prepare.');
  compiled = { key, refusal: folder.written().refusal, rewind: snapshot() };
  return compiled.refusal;
}

const functions = {
  async load(download: Download): Promise<void> {
    answerFetchesFrom(download.files);
    // Pyodide refuses a classic worker, which it knows by this function. It has no need of a module's.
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
    folder = new Folder(pyodide.FS);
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
    folder.fill(request);
    refusedMemory = false;
    folder.monitor = new RunMonitor(slowdown, mostSeconds);
    const end = execute('run');
    const seconds = folder.monitor.stop();
    folder.monitor = undefined;
    const starved = end.ending === 'crash' && refusedMemory;
    const used = { seconds, bytes: python._sbrk(0), written: folder.written() };
    return { ...(starved ? { ending: 'memory' } : end), ...used };
  },
};

export type PythonFunctions = typeof functions;
// The worker's own ways to talk will be sealed off.
expose(functions, {
  postMessage: self.postMessage.bind(self) as Worker['postMessage'],
  addEventListener: self.addEventListener.bind(self),
  removeEventListener: self.removeEventListener.bind(self),
});
