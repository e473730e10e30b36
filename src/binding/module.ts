/** The one instance of the engine, and its memory. src/engine/maze_tac_toe.h describes each export. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { type Functions, mtt_status } from '../../build/generated/types.js';
import { WASM_BASE64 } from '../../build/generated/wasm.js';
import { MazeError, outOfMemory } from '../messages/error.js';

/** What src/engine/hosts/wasm.c adds. */
interface Exports extends Functions {
  memory: { readonly buffer: ArrayBuffer };
  _initialize(): void;
  host_record(): number;
  host_words(): number;
  host_array(bytes: number): number;
}

/** A struct of the header. */
export interface Struct<Value> {
  readonly bytes: number;
  read(view: DataView, at: number): Value;
}

export const WORD = Int32Array.BYTES_PER_ELEMENT;

function noMemoryToStart(): MazeError {
  return new MazeError('out-of-memory', 'There is not enough memory to start the solver.');
}

function whyNotCompiled(code: BufferSource, error: unknown): MazeError {
  if (/memory|allocat/i.test(String(error))) return noMemoryToStart();
  const refuse = (message: string): MazeError => new MazeError('no-webassembly', message);
  const browsers = 'Safari 16.4, Chrome or Edge 115, Firefox 115, or newer';
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(code)) {
    return refuse(`This browser has no WebAssembly with SIMD. Turn it on, or use ${browsers}.`);
  }
  // Before version 115, Chrome compiles no more than 4 kB at once.
  if (error instanceof RangeError) {
    return refuse(`This browser is too old to start the solver. Update it, or use ${browsers}.`);
  }
  return refuse(
    "This site does not allow WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy, or embed the page in an iframe.",
  );
}

function compile(): WebAssembly.Module {
  const code = fromBase64(WASM_BASE64);
  try {
    return new WebAssembly.Module(code);
  } catch (error) {
    throw whyNotCompiled(code, error);
  }
}

/** It holds no maze. Each call puts its own in, and takes plain values out. */
export class Engine {
  readonly c: Exports;
  /** Addresses for a call's results: a struct, and two words such as a handle or a count. */
  readonly record: number;
  readonly first: number;
  readonly second: number;
  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  constructor() {
    const module = compile();
    this.c = new WebAssembly.Instance(module).exports as unknown as Exports;
    this.c._initialize();
    this.record = this.c.host_record();
    this.first = this.c.host_words();
    this.second = this.first + WORD;
  }

  /** Any call may have grown the memory, which empties the views of it. */
  #refresh(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.c.memory.buffer);
    this.#view = new DataView(this.#bytes.buffer);
  }

  get #memory(): DataView {
    this.#refresh();
    return this.#view;
  }

  /** The address of room for an array, which replaces the last. */
  room(bytes: number): number {
    const address = this.c.host_array(bytes);
    if (address === 0) throw outOfMemory();
    return address;
  }

  /** Copies the bytes into that room. */
  put(bytes: Uint8Array): number {
    const address = this.room(bytes.length);
    this.#refresh();
    this.#bytes.set(bytes, address);
    return address;
  }

  word(address: number): number {
    return this.#memory.getInt32(address, true);
  }

  struct<Value>(type: Struct<Value>, address = this.record): Value {
    return type.read(this.#memory, address);
  }

  structs<Value>(type: Struct<Value>, address: number, length: number): Value[] {
    return Array.from({ length }, (_, i) => this.struct(type, address + i * type.bytes));
  }

  // These three are windows on the memory: copy what must outlast the next call.

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#memory.buffer, address, length);
  }

  shorts(address: number, length: number): Uint16Array {
    return new Uint16Array(this.#memory.buffer, address, length);
  }

  words(address: number, length: number): Int32Array {
    return new Int32Array(this.#memory.buffer, address, length);
  }
}

/** JavaScript reports a lack of memory as a RangeError, or in Firefox as a bare string. */
export function asMazeError(error: unknown): unknown {
  return error instanceof RangeError || error === 'out of memory' ? outOfMemory() : error;
}

let instance: Engine | undefined;

export function engine(): Engine {
  try {
    instance ??= new Engine();
  } catch (error) {
    // A module that has compiled can fail to start only for lack of memory.
    throw error instanceof MazeError ? error : noMemoryToStart();
  }
  return instance;
}

/** Callers check their own arguments, and in better words, so little but memory is left to fail. */
export function check(status: number): void {
  const name = mtt_status[status];
  if (name === 'ok') return;
  if (name === 'out-of-memory') throw outOfMemory();
  throw new MazeError('bad-argument', `The engine refused an argument: ${name}.`);
}
