/**
 * Keeps track of the program's calls, and lets them go deeper than a browser's stack does.
 *
 * Each of the program's methods notes the line that it has come to. That gives stack traces without
 * the browser's help. The library's methods note nothing, so they are not in a trace.
 *
 * A browser's stack holds a few thousand calls. Every so many calls deeper, we look whether it still
 * has room. When it has none, the methods that recur go on as generators. A generator yields each
 * call that it wants made, and waits in a list on the heap, which has room for millions.
 */
import type { MethodCode } from './bytecode.js';
import type { Method } from './classes.js';
import { asThrowable, exception } from './exceptions.js';
import { link } from './linking.js';
import { nativeFor } from './natives/registry.js';
import { translate } from './translate/method.js';

/** The program's calls between two looks at the browser's stack. Library calls lie between them. */
const CALLS_PER_LOOK = 48;
/** Room must be left for that many calls, and for translating a method at the end of them. */
const SPARE_KILOBYTES = 100;
/** Optimised code can go back to larger frames, so room is left for each frame to grow by this. */
const GROWTH_KILOBYTES = 1 / 8;
/** Frames also shrink, so a stack that was full is looked at again after this many calls. */
const CALLS_BEFORE_RETRY = 500;
/** A generator calls a method that is not known to recur in the plain way, to this depth. */
const PLAIN_CALLS = 6;
/** If generators have had to begin this often, one inside another, the recursion is through the library. */
const NESTED_BEFORE_ALL_YIELD = 3;
/** This is nearly three million calls, whose generators take about half a gigabyte. */
const MOST_STACK_BYTES = 2 ** 27;
const SMALLEST_FRAME_BYTES = 48;
const FRAME_BYTES_PER_CALLEE = 24;
/** As in real Java. */
const LONGEST_TRACE = 1024;

export interface Site {
  readonly method: Method;
  readonly line: number;
}

/** A method that waits for the call that it yielded. */
interface Frame extends Generator<Frame | unknown[], unknown, unknown> {
  /** What real Java would use of its stack for this call, roughly. */
  readonly bytes: number;
  readonly hasHandlers: boolean;
}

export const calls = {
  /** How many of the program's methods are under way. */
  depth: 0,
  /** A method that would be deeper than this must go through `goDeeper`. */
  limit: CALLS_PER_LOOK,
  /** For the thread that is running. */
  stackBytes: 0,
  /** The depth at which that thread began. */
  base: 0,
  /** It hears of every millionth call that is made on the heap, because those are slow. */
  onMillionDeepCalls: (): void => {},
};

/** For each depth, the index of the site that the method has come to. Unused parts cost nothing. */
export const reached = new Int32Array(Math.ceil(MOST_STACK_BYTES / SMALLEST_FRAME_BYTES) + 2 ** 16);
export const sites: Site[] = [];
/** A frame answers this with its local variables, and goes on waiting. */
export const SHOW_LOCALS = Symbol('show locals');

const waiting: Frame[] = [];
const KILOBYTE_OF_ARGUMENTS = new Array(128).fill(0);
let full = { depth: 0, calls: 0 };
let nesting = 0;
let deepCalls = 0;
/** What real Java's stack would hold of the frames that are waiting. */
let usedBytes = 0;

export function resetCalls(onMillionDeepCalls: () => void): void {
  Object.assign(calls, { depth: 0, limit: CALLS_PER_LOOK, base: 0, onMillionDeepCalls });
  full = { depth: 0, calls: 0 };
  deepCalls = 0;
}

/** Real Java's frames grow with the methods that its compiler folds into them. */
export function frameBytes({ instructions }: MethodCode): number {
  const invocations = instructions.filter(({ name }) => name.startsWith('invoke'));
  const others = new Set(invocations.map(({ operand }) => operand)).size - 1;
  return SMALLEST_FRAME_BYTES + FRAME_BYTES_PER_CALLEE * Math.max(0, others);
}

/** The innermost call comes first. */
export function currentSites(most = LONGEST_TRACE): Site[] {
  const length = Math.min(most, calls.depth - calls.base);
  return Array.from({ length }, (_, up) => sites[reached[calls.depth - up] as number] as Site);
}

export function* waitingLocals(): Generator<unknown[]> {
  for (const frame of waiting) yield frame.next(SHOW_LOCALS).value as unknown[];
}

function lookForRoom(): boolean {
  let left = SPARE_KILOBYTES + GROWTH_KILOBYTES * calls.depth;
  const fill = (): number =>
    left-- > 0 ? 1 + Reflect.apply(fill, null, KILOBYTE_OF_ARGUMENTS) : 0;
  try {
    return fill() > 0;
  } catch {
    return false;
  }
}

/** A look is slow, and a search goes up and down all the time, so what it showed is remembered. */
function hasRoom(method: Method): boolean {
  const { depth } = calls;
  if (depth <= method.roomyDepth) return true;
  if (depth === full.depth && full.calls++ < CALLS_BEFORE_RETRY) return false;
  if (lookForRoom()) method.roomyDepth = depth;
  else full = { depth, calls: 0 };
  return depth <= method.roomyDepth;
}

/** Whether a generator should yield its call of this method. */
export function isYielded(method: Method): boolean {
  if (nesting < NESTED_BEFORE_ALL_YIELD) return method.recurs;
  return method.generator !== undefined || !nativeFor(method);
}

export function generatorOf(method: Method): NonNullable<Method['generator']> {
  method.generator ??= translate(method, 'generator');
  return method.generator;
}

/** Runs a frame to its end, with all the calls that it yields. */
function runOnHeap(first: Frame): unknown {
  const bottom = waiting.length;
  let frame = first;
  let result: unknown;
  let thrown: unknown;
  for (;;) {
    calls.limit = calls.depth + PLAIN_CALLS;
    try {
      const step = thrown ? frame.throw(thrown) : frame.next(result);
      thrown = undefined;
      result = step.value;
      if (!step.done) {
        if (++deepCalls % 1e6 === 0) calls.onMillionDeepCalls();
        if (usedBytes > Math.min(calls.stackBytes, MOST_STACK_BYTES))
          thrown = exception('java/lang/StackOverflowError');
        else {
          usedBytes += frame.bytes;
          waiting.push(frame);
          frame = result as Frame;
        }
        continue;
      }
    } catch (error) {
      thrown = asThrowable(error);
    }
    // Throwing is slow, so an exception goes straight to the next frame that could catch it.
    do {
      if (waiting.length === bottom) {
        if (thrown) throw thrown;
        return result;
      }
      frame = waiting.pop() as Frame;
      usedBytes -= frame.bytes;
    } while (thrown && !frame.hasHandlers);
  }
}

/** Makes a call that has come to `calls.limit`. */
export function goDeeper(method: Method, values: unknown[]): unknown {
  const { limit } = calls;
  const [outerNesting, outerWaiting, outerBytes] = [nesting, waiting.length, usedBytes];
  try {
    if (nesting === 0 && hasRoom(method)) {
      calls.limit += CALLS_PER_LOOK;
      return link(method)(...values);
    }
    for (const site of currentSites(PLAIN_CALLS)) site.method.recurs = true;
    nesting++;
    return runOnHeap(generatorOf(method)(...values) as Frame);
  } finally {
    calls.limit = limit;
    nesting = outerNesting;
    usedBytes = outerBytes;
    if (waiting.length > outerWaiting) waiting.length = outerWaiting;
  }
}
