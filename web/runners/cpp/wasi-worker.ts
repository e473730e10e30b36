/** Runs a compiled program. Each run is a new instance, which can import nothing but these. */
import { File, OpenFile, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Run, RunRequest } from '../../../src/diagnose/program.js';
import { answerFile, endingOf, exited, floodGate } from '../checker/limits.js';
import { offer } from '../checker/remote.js';
import { Hooks, type Mishap } from './hooks.js';
import { placesIn } from './places.js';

export interface WasiRun extends Run {
  readonly mishap: Mishap | undefined;
}

let program: WebAssembly.Module;
let count = floodGate();

/** The shim copies a whole file for each write. This doubles its room instead, and counts. */
OpenFile.prototype.fd_write = function (bytes) {
  count(bytes.length);
  const [at, { data }] = [Number(this.file_pos), this.file];
  const length = Math.max(data.length, at + bytes.length);
  const grown = length > data.buffer.byteLength;
  this.file.data = new Uint8Array(grown ? new ArrayBuffer(2 * length) : data.buffer, 0, length);
  if (grown) this.file.data.set(data);
  this.file.data.set(bytes, at);
  this.file_pos += BigInt(bytes.length);
  return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
};

const fileOf = (text: string): File => new File(new TextEncoder().encode(text));
const textOf = ({ data }: File): string => new TextDecoder().decode(data);

const functions = {
  async prepare(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    program = await WebAssembly.compile(bytes);
  },

  async run({ maze, files }: RunRequest): Promise<WasiRun> {
    count = floodGate();
    const [stdout, stderr] = [fileOf(''), fileOf('')];
    const given = files.map((name) => [name, fileOf(maze)] as const);
    const folder = new PreopenDirectory('.', new Map(given));
    const streams = [fileOf(maze), stdout, stderr].map((file) => new OpenFile(file));
    const system = new WASI(['solution'], [], [...streams, folder], { debug: false });
    const hooks = new Hooks();
    const instance = await WebAssembly.instantiate(program, {
      wasi_snapshot_preview1: system.wasiImport,
      env: hooks.imports,
    });
    hooks.memory = instance.exports.memory as WebAssembly.Memory;

    const start = performance.now();
    let end: Pick<Run, 'ending' | 'status'>;
    let crash: Mishap | undefined;
    try {
      end = exited(system.start(instance as unknown as Parameters<WASI['start']>[0]));
    } catch (error) {
      end = { ending: endingOf(error) };
      if (end.ending === 'crash' && error instanceof Error)
        crash = { message: error.message, places: placesIn(error) };
    }
    const seconds = (performance.now() - start) / 1000;
    const written = [...folder.dir.contents].flatMap(([name, file]) =>
      file instanceof File && !files.includes(name) ? [{ name, text: textOf(file) }] : [],
    );
    return {
      ...(hooks.overLimit() ? { ending: 'memory' } : end),
      seconds,
      stdout: textOf(stdout),
      stderr: textOf(stderr),
      written: answerFile(written),
      mishap: hooks.badIndex ?? crash,
    };
  },
};

// A fault deep in the library is still far from the student's own line.
Error.stackTraceLimit = 40;

export type WasiFunctions = typeof functions;
offer(functions);
