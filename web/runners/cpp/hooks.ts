/** What a compiled program calls when it wants memory, or has gone wrong. */
import { Halt, MEMORY_LIMIT } from '../checker/limits.js';
import { STACK_BYTES } from './command.js';
import { placesIn } from './places.js';

const PAGE_BYTES = 2 ** 16;
/** The size of a page that a real computer counts as used. */
const SMALL_PAGE_BYTES = 4096;
const LONGEST_TEXT = 400;

export const THROWN = 'an exception was thrown';

export interface Mishap {
  readonly message: string;
  readonly places: readonly number[];
  /** Where the compiler noted it: perhaps in a `#define`, so `places` are better. */
  readonly line?: number;
}

export class Hooks {
  memory!: WebAssembly.Memory;
  /** The first bad index of a plain array. */
  badIndex: Mishap | undefined;
  #heapBytes = 0;

  readonly imports = {
    __wrap_sbrk: (bytes: number): number => {
      this.#heapBytes += bytes >>> 0;
      if (this.#heapBytes > MEMORY_LIMIT) throw new Halt('memory');
      return this.memory.grow((bytes >>> 0) / PAGE_BYTES) * PAGE_BYTES;
    },

    /** `data` is a file, a line, a column, the array's type and the index's type. */
    __ubsan_handle_out_of_bounds: (data: number, index: number): void => {
      const view = new DataView(this.memory.buffer);
      const word = (at: number): number => view.getUint32(data + at, true);
      // A type is two 16-bit words and its name. The second has the sign, and log2 of the width.
      const [array, form] = [this.#text(word(12) + 4), view.getUint16(word(16) + 2, true)];
      const unused = 32 - 2 ** (form >> 1);
      const narrow = form & 1 ? (index << unused) >> unused : index >>> 0;
      const value = unused < 0 ? Number(view.getBigInt64(index, true)) : narrow;
      this.badIndex ??= {
        message: `index ${value} out of bounds for type ${array}`,
        places: placesIn(new Error()),
        line: word(4),
      };
      // The judge often lets a program off for one step past an end, and seldom for more.
      if (value !== -1 && value !== Number(/\[(\d+)\]/.exec(array)?.[1])) throw new Halt('crash');
    },

    __library_check_failed: (message: number): never => {
      throw new Halt('crash', this.#text(message).replace(/^.* failed: |\n/g, ''));
    },

    // The exception is never made, so its making is where the run ends.
    __cxa_allocate_exception: (): never => {
      throw new Halt('crash', THROWN);
    },
    __cxa_throw(): void {},
    __cxa_rethrow(): void {},
  };

  /** Global arrays count only as far as they were used, as on the judge. */
  overLimit(): boolean {
    const words = new Int32Array(this.memory.buffer, STACK_BYTES);
    if (words.byteLength <= MEMORY_LIMIT) return false;
    let used = 0;
    for (let at = 0; at < words.length; at += SMALL_PAGE_BYTES / 4) if (words[at]) used++;
    return used * SMALL_PAGE_BYTES > MEMORY_LIMIT;
  }

  #text(pointer: number): string {
    const bytes = new Uint8Array(this.memory.buffer).subarray(pointer, pointer + LONGEST_TEXT);
    return new TextDecoder().decode(bytes).replace(/\0.*/s, '');
  }
}
