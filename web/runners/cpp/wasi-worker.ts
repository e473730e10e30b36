/**
 * Runs a compiled C or C++ program. Each run is a new instance of it, which can reach only the files
 * that we make for it and our hooks.
 */
import {
  ConsoleStdout,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { expose } from 'comlink';
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { keepBothEnds } from '../../../src/check/languages/limits.js';
import { withBytesAt } from '../checker/growing-file.js';
import { type End, endingOf, exited, RunMonitor, type Stream } from '../checker/run-monitor.js';
import { STACK_BYTES } from './command.js';
import { Hooks, type RawFault } from './hooks.js';
import { placesIn } from './places.js';

export interface WasiRequest extends RunRequest {
  /** The run is to end at its first bad index. */
  readonly strict?: boolean;
}

export interface WasiEnd extends End {
  readonly rawFault?: RawFault | undefined;
}

let monitor: RunMonitor;

OpenFile.prototype.fd_write = function (bytes) {
  const [at, { data }] = [Number(this.file_pos), this.file];
  monitor.count('files', Math.max(bytes.length, at + bytes.length - data.length));
  this.file.data = withBytesAt(data, at, bytes);
  this.file_pos += BigInt(bytes.length);
  return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
};

const fileOf = (text: string): File => new File(new TextEncoder().encode(text));

/** C writes to a terminal by lines, so a run that never ends has shown what it printed. */
const terminal = (stream?: Stream): ConsoleStdout =>
  new ConsoleStdout((bytes) => stream && monitor.print(stream, bytes));

function devices(maze: string): PreopenDirectory {
  const device = (stream?: Stream): Inode =>
    Object.assign(fileOf(''), { path_open: () => ({ ret: 0, fd_obj: terminal(stream) }) });
  const [stdout, stderr] = [device('stdout'), device('stderr')];
  const inodes = { stdin: fileOf(maze), stdout, stderr, null: device() };
  return new PreopenDirectory('/dev', new Map(Object.entries(inodes)));
}

function writtenIn({ dir }: PreopenDirectory, given: readonly string[]): Run['written'] {
  return Object.fromEntries(
    [...dir.contents].flatMap(([name, file]) =>
      file instanceof File && !given.includes(name)
        ? [[name, keepBothEnds(new TextDecoder().decode(file.data))]]
        : [],
    ),
  );
}

const functions = {
  async run(
    code: WebAssembly.Module,
    { maze, files, strict }: WasiRequest,
    slowdown: number,
  ): Promise<WasiEnd> {
    const folder = new PreopenDirectory('.', new Map(files.map((name) => [name, fileOf(maze)])));
    const streams = [new OpenFile(fileOf(maze)), terminal('stdout'), terminal('stderr')];
    const system = new WASI(['solution'], [], [...streams, folder, devices(maze)], {
      debug: false,
    });
    const hooks = new Hooks(strict);
    // The shim would read the real time, so we give it the clock that the monitor slows.
    system.wasiImport.clock_time_get = (_clock: number, _precision: bigint, result: number) => {
      const nanoseconds = BigInt(Math.round(1e6 * (performance.timeOrigin + performance.now())));
      new DataView(hooks.memory.buffer).setBigUint64(result, nanoseconds, true);
      return wasi.ERRNO_SUCCESS;
    };
    const instance = await WebAssembly.instantiate(code, {
      wasi_snapshot_preview1: system.wasiImport,
      env: hooks.imports,
    });
    hooks.memory = instance.exports.memory as WebAssembly.Memory;

    monitor = new RunMonitor(slowdown);
    let end: Pick<Run, 'ending' | 'status'>;
    let trap: RawFault | undefined;
    try {
      end = exited(system.start(instance as unknown as Parameters<WASI['start']>[0]));
    } catch (error) {
      // The stack grows down to address 0. After an overflow, its pointer has wrapped round past the top.
      const { value: top } = instance.exports.__stack_pointer as WebAssembly.Global;
      end = { ending: top >>> 0 > STACK_BYTES ? 'stack' : endingOf(error) };
      if (error instanceof Error)
        trap = { kind: 'error', message: error.message, places: placesIn(error) };
    }
    const seconds = monitor.stop();
    if (hooks.overLimit()) end = { ending: 'memory' };
    const trapped = end.ending === 'stack' || end.ending === 'crash';
    const rawFault = hooks.fault ?? (trapped ? trap : undefined);
    return { ...end, seconds, written: writtenIn(folder, files), rawFault };
  },
};

// A fault deep in the library may be many calls away from the student's own line.
Error.stackTraceLimit = 40;

export type WasiFunctions = typeof functions;
expose(functions);
