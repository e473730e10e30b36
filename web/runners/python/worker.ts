/**
 * Runs Python programs. Starting Pyodide takes seconds, and it remembers whatever a program does.
 * So its memory is copied once and put back before each run, which takes milliseconds and also
 * mends an interpreter that was halted halfway.
 */

import type { Run, RunRequest } from '../../../src/diagnose/program.js';
import { answerFetchesFrom, type Download } from '../checker/download.js';
import { endingOf, exited, MEMORY_LIMIT } from '../checker/limits.js';
import { offer } from '../checker/remote.js';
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

let python: Interpreter;
let folder: Folder;
let saveSource: (source: string) => void;
let rewindToStart: () => void;
let rewindToProgram: () => void;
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

function execute(step: 'prepare' | 'run', request: RunRequest): Run {
  folder.fill(request);
  refusedMemory = false;
  const start = performance.now();
  let end: Pick<Run, 'ending' | 'status'>;
  try {
    end = exited(python._PyRun_SimpleString(python.stringToNewUTF8(`${step}()`)));
  } catch (error) {
    const { name, status } = error as { name: string; status: number };
    end = name === 'ExitStatus' ? exited(status) : { ending: endingOf(error) };
  }
  if (end.ending === 'crash' && refusedMemory) end = { ending: 'memory' };
  return { ...end, seconds: (performance.now() - start) / 1000, ...folder.collect() };
}

const functions = {
  async load(download: Download): Promise<void> {
    answerFetchesFrom(download);
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      import(`${download.folder}pyodide.js`) as Promise<typeof import('pyodide')>,
      import(`${download.folder}pyodide.asm.js`),
    ]);
    const pyodide = await loadPyodide({
      indexURL: download.folder,
      createPyodideModule,
      jsglobals: {},
    });
    pyodide.runPython(harness);
    pyodide.FS.mkdir('/program');
    saveSource = (source) => pyodide.FS.writeFile('/program/solution.py', source);
    python = (pyodide as unknown as { _module: Interpreter })._module;
    folder = new Folder(pyodide.FS);
    rewindToStart = snapshot();
    limitMemory();
    seal();
  },

  /** A syntax error is a crash. */
  prepare(source: string): Run {
    rewindToStart();
    saveSource(source);
    const outcome = execute('prepare', { maze: '', files: [] });
    rewindToProgram = snapshot();
    return outcome;
  },

  run(request: RunRequest): Run {
    rewindToProgram();
    return execute('run', request);
  },
};

export type PythonFunctions = typeof functions;
offer(functions);
