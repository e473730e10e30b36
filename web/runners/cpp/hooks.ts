/**
 * What a compiled program calls when it wants memory, or has gone wrong. The judge has no checks of
 * an index, and often accepts a program with a bad one. So here too the program goes on, and the
 * first bad index is kept as the likeliest cause of anything that goes wrong after it.
 */
import { Halt, MEMORY_LIMIT } from '../checker/run-monitor.js';
import { type IMPORTS, STACK_BYTES } from './command.js';
import { placesIn } from './places.js';

const PAGE_BYTES = 2 ** 16;
/** The size of a page that a real computer counts as used. */
const SMALL_PAGE_BYTES = 4096;
const LONGEST_TEXT = 400;

/** A fault, before its places in the module are turned into a line. */
export interface RawFault {
  /** `thrown`, `narrow` and `thread` may be limits of ours. */
  readonly kind:
    | 'error'
    | 'index'
    | 'division'
    | 'null'
    | 'missing-return'
    | 'abort'
    | 'thrown'
    | 'narrow'
    | 'thread';
  readonly message: string;
  readonly places: readonly number[];
  /** The line that the compiler noted. It may be that of a `#define`, so `places` are better. */
  readonly line?: number | undefined;
}

export class Hooks {
  memory!: WebAssembly.Memory;
  /** The first bad index, or else the fault that ended the run. */
  fault: RawFault | undefined;
  readonly #strict: boolean;
  #heapBytes = 0;

  /** A strict run ends at its first bad index. */
  constructor(strict = false) {
    this.#strict = strict;
  }

  /** A sanitizer's `data` is a file, a line and a column, and then the types that were involved. */
  readonly imports: Record<(typeof IMPORTS)[number], (...values: number[]) => unknown> = {
    __wrap_sbrk: (bytes) => {
      this.#heapBytes += bytes >>> 0;
      if (this.#heapBytes > MEMORY_LIMIT) throw new Halt('memory');
      return this.memory.grow((bytes >>> 0) / PAGE_BYTES) * PAGE_BYTES;
    },

    __ubsan_handle_out_of_bounds: (data, index) => {
      // This far out there is no memory on the judge, but our 32-bit addresses could wrap round.
      const isWild = Math.abs(index) >= MEMORY_LIMIT;
      if (this.fault && !isWild) return;
      const [array, value] = [this.#typeName(data + 12), this.#value(data + 16, index)];
      const message = `index ${value} out of bounds for type ${array}`;
      if (isWild) this.#halt('index', message, data);
      this.#noteBadIndex(message, data);
    },

    __library_check_failed: (text, hasNoMemory) => {
      if (this.fault && !hasNoMemory) return;
      const message = this.#text(text).replace(/^.* failed: |\n/g, '');
      if (hasNoMemory) this.#halt('index', message);
      this.#noteBadIndex(message);
    },

    __ubsan_handle_shift_out_of_bounds: (data, _, bits) => {
      const [type, places] = [this.#typeName(data + 12), this.#value(data + 16, bits)];
      if (/\blong\b/.test(type) && places >= 32 && places < 64)
        this.#halt('narrow', type.replace(/^'(.*?)'.*/, '$1'), data);
    },

    __ubsan_handle_divrem_overflow: (data) => this.#halt('division', 'division by zero', data),
    __ubsan_handle_type_mismatch_v1: (data) => this.#halt('null', 'it used a null pointer', data),
    __ubsan_handle_missing_return: (data) => this.#halt('missing-return', '', data),
    __wrap_abort: () => this.#halt('abort', 'it called abort'),
    __wrap_pthread_create: () => this.#halt('thread', ''),

    // The run ends with the throw, so the exception may lie at the unused end of the stack.
    __cxa_allocate_exception: () => SMALL_PAGE_BYTES,
    __cxa_throw: (_, type) =>
      this.#halt('thrown', /\d([A-Za-z_]+?)E?$/.exec(this.#text(this.#word(type + 4)))?.[1] ?? ''),
    __cxa_rethrow: () => this.#halt('thrown', ''),

    // As on the judge, `system("pause")` fails and the program goes on.
    system: () => -1,
  };

  /**
   * Whether it used more memory than the judge allows. As there, a global array counts only as far
   * as it was used.
   */
  overLimit(): boolean {
    const words = new Int32Array(this.memory.buffer, STACK_BYTES);
    if (words.byteLength <= MEMORY_LIMIT) return false;
    let used = 0;
    for (let at = 0; at < words.length; at += SMALL_PAGE_BYTES / 4) if (words[at]) used++;
    return used * SMALL_PAGE_BYTES > MEMORY_LIMIT;
  }

  #describe(kind: RawFault['kind'], message: string, data?: number): RawFault {
    return { kind, message, places: placesIn(new Error()), line: data && this.#word(data + 4) };
  }

  #halt(kind: RawFault['kind'], message: string, data?: number): never {
    const mayBeOurLimit = ['thrown', 'narrow', 'thread', 'abort'].includes(kind);
    if (!this.fault || mayBeOurLimit) this.fault = this.#describe(kind, message, data);
    throw new Halt('crash');
  }

  #noteBadIndex(message: string, data?: number): void {
    this.fault = this.#describe('index', message, data);
    if (this.#strict) throw new Halt('crash');
  }

  #word(pointer: number): number {
    return new DataView(this.memory.buffer).getUint32(pointer, true);
  }

  /**
   * A sanitizer describes a type in two 16-bit words and a name. The second word has the sign, and
   * log2 of the width.
   */
  #typeName(type: number): string {
    return this.#text(this.#word(type) + 4);
  }

  /** A value of more than 32 bits is passed by its address. */
  #value(type: number, passed: number): number {
    const form = this.#word(this.#word(type)) >>> 16;
    const unused = 32 - 2 ** (form >> 1);
    if (unused < 0) return Number(new DataView(this.memory.buffer).getBigInt64(passed, true));
    return form & 1 ? (passed << unused) >> unused : passed >>> 0;
  }

  #text(pointer: number): string {
    const bytes = new Uint8Array(this.memory.buffer).subarray(pointer, pointer + LONGEST_TEXT);
    return new TextDecoder().decode(bytes).replace(/\0.*/s, '');
  }
}
