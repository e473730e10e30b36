/** The only file that knows about pointers. src/engine/wasm.c describes each export. */
import bytes from '../../build/wasm/wasm.js';
import { MazeError, outOfMemory } from '../messages/error.js';
import { MAX_TEXT_BYTES } from './limits.js';

/** Exports that return one number. */
interface Calls {
  solve(): number;
  write(board: number, move: number): number;
  spellings(board: number): number;
  spelling(index: number): number;
  number(board: number): number;
  search_start(breadthFirst: boolean): number;
  search_advance(budget: number, stopAtNewWin: boolean): number;
  generate(size: number, seed: number, minCount: number, maxCount: number): number;
}

/** Exports that fill the reply. */
interface Queries {
  wins(from: number): number;
  walk(cell: number, board: number, target: number): number;
  step(cell: number, board: number, direction: number): number;
  region(filled: number): number;
  explain(target: number): number;
  census(): number;
  boards_at(cell: number): number;
  graph(): number;
  search_status(): number;
  search_wins(): number;
  search_frontier(most: number): number;
  search_waiting(): number;
}

interface Exports extends Calls, Queries {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reply(): number;
  report(): number;
  habits(): number;
  input(bytes: number): number;
  read(bytes: number, strict: boolean): number;
  cells(): number;
  mistaken(): number;
}

const REPORT_NUMBERS = 34;
const FOOTPRINT_NUMBERS = 4;
const OUT_OF_MEMORY = -1;

const encoder = new TextEncoder();
let compiled: WebAssembly.Module | undefined;

function compile(): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch {
    const supported = typeof WebAssembly === 'object' && WebAssembly.validate(bytes);
    throw new MazeError(
      'no-webassembly',
      supported
        ? "This site does not allow WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy, or embed the page in an iframe."
        : 'This browser has no WebAssembly with SIMD. Turn it on, or use a current Chrome, Edge, Firefox or Safari.',
    );
  }
}

/** One instance of the module. Its memory goes when it does, so nobody has to free anything. */
export class Engine {
  readonly #wasm: Exports;
  #buffer: ArrayBuffer;
  #inputAddress = 0;
  #inputLength = 0;
  /** A name for the maze that the instance holds, set by whoever wants to find it there again. */
  holding: object | undefined;

  constructor() {
    compiled ??= compile();
    const env = {
      emscripten_notify_memory_growth: (): void => {
        this.#buffer = this.#wasm.memory.buffer;
      },
    };
    this.#wasm = new WebAssembly.Instance(compiled, { env }).exports as unknown as Exports;
    this.#buffer = this.#wasm.memory.buffer;
    this.#wasm._initialize();
  }

  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): number {
    return this.#invoke(name, values);
  }

  query<Name extends keyof Queries>(name: Name, ...values: Parameters<Queries[Name]>): Int32Array {
    const length = this.#invoke(name, values);
    return this.#numbers(this.#wasm.reply(), length).slice();
  }

  /** Reads a maze, and returns the `Report` of report.h. It is valid until the next call. */
  read(text: string | Uint8Array, strict: boolean): Int32Array {
    this.holding = undefined;
    this.#inputLength = typeof text === 'string' ? this.#writeString(text) : this.#writeBytes(text);
    this.#wasm.read(this.#inputLength, strict);
    return this.#numbers(this.#wasm.report(), REPORT_NUMBERS);
  }

  /** A stretch of the text read last. */
  text(from: number, to: number): string {
    const input = this.#bytes(this.#inputAddress, this.#inputLength);
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      input.subarray(Math.max(from, 0), to),
    );
  }

  cells(): { size: number; start: number; cells: Uint8Array } {
    this.#invoke('cells', []);
    const [size = 0, start = 0] = this.#numbers(this.#wasm.reply(), 2);
    return { size, start, cells: this.#bytes(this.#wasm.reply() + 8, size * size).slice() };
  }

  /** Runs the search of mistaken.h. The answer is negative if it gave up. */
  mistaken(habits: readonly number[]): number {
    this.#numbers(this.#wasm.habits(), habits.length).set(habits);
    return this.#invoke('mistaken', []);
  }

  /** The footprints of the mistaken search that has just run. */
  trail(): Int32Array {
    const [length = 0] = this.#numbers(this.#wasm.reply(), 1);
    return this.#numbers(this.#wasm.reply() + 4, length * FOOTPRINT_NUMBERS).slice();
  }

  #invoke(name: keyof Exports, values: readonly unknown[]): number {
    const result = (this.#wasm[name] as (...values: readonly unknown[]) => number)(...values);
    if (result === OUT_OF_MEMORY) throw outOfMemory();
    return result;
  }

  #input(length: number): Uint8Array {
    this.#inputAddress = this.#wasm.input(length);
    if (this.#inputAddress === 0) throw outOfMemory();
    return this.#bytes(this.#inputAddress, length);
  }

  #writeBytes(bytes: Uint8Array): number {
    this.#input(bytes.length).set(bytes);
    return bytes.length;
  }

  #writeString(text: string): number {
    const ascii = encoder.encodeInto(text, this.#input(text.length));
    if (ascii.read === text.length) return ascii.written;
    // One more character than the limit allows is enough for the engine to refuse.
    const room = Math.min(3 * text.length, MAX_TEXT_BYTES + 4);
    return encoder.encodeInto(text, this.#input(room)).written;
  }

  // Growing the memory detaches its views, so none is kept.
  #bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.#buffer, address, length);
  }

  #numbers(address: number, length: number): Int32Array {
    return new Int32Array(this.#buffer, address, length);
  }
}

let shared: Engine | undefined;

/** The instance for everything that ends within one call. */
export function engine(): Engine {
  shared ??= new Engine();
  return shared;
}
