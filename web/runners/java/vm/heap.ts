/**
 * Holds a program to the memory that real Java would give it. A browser cannot say how much is in
 * use, so we count what is allocated, and now and then add up what can still be reached.
 *
 * That begins at the static fields and at local variables. JavaScript cannot see another function's
 * variables, so shortly before a count the program's methods are asked to show theirs, as they pass
 * the top of a loop. The outermost that answers is kept: whatever grows without end hangs from
 * there. The total may miss something, so it errs on the program's side.
 */
import { waitingLocals } from './call-stack.js';
import { type JavaClass, loadedClasses } from './classes.js';
import { isReference } from './descriptors.js';
import { raise } from './exceptions.js';
import { arrayBytes, instanceBytes, type JavaArray, type JavaObject } from './objects.js';

const MEGABYTE = 2 ** 20;
/** Methods are asked for their variables this long before a count. */
const NOTICE_BYTES = 16 * MEGABYTE;
const LEAST_BETWEEN_COUNTS = 32 * MEGABYTE;
const MOST_BETWEEN_COUNTS = 256 * MEGABYTE;
/** A quick count looks at only about this many elements of a long array, and scales them up. */
const SAMPLED_ELEMENTS = 500;
const ANY_DEPTH = 2 ** 29;
/** The lowest bits of an object's header tell which count has last seen it. */
export const MARK_BITS = 6;
const MARK_MASK = 2 ** MARK_BITS - 1;

export const heap = {
  /** The bytes that may be allocated before `checkMemory` must be called. */
  untilCheck: MOST_BETWEEN_COUNTS,
  /** A method that is less deep than this must show its variables. */
  askBelow: 0,
};

let limitBytes = Number.POSITIVE_INFINITY;
let shownLocals: unknown[] | undefined;
let mark = 0;
const layouts = new Map<JavaClass, { bytes: number; references: string[] }>();

export function resetHeap(bytes: number): void {
  limitBytes = bytes;
  planCount(0);
}

function planCount(liveBytes: number): void {
  heap.untilCheck =
    Math.min(MOST_BETWEEN_COUNTS, limitBytes - liveBytes + LEAST_BETWEEN_COUNTS) | 0;
  heap.askBelow = 0;
  shownLocals = undefined;
}

export function showLocals(depth: number, locals: unknown[]): void {
  heap.askBelow = depth;
  shownLocals = locals;
}

function layoutOf(type: JavaClass): { bytes: number; references: string[] } {
  let layout = layouts.get(type);
  if (!layout) {
    const fields = type.instanceFields.filter(({ descriptor }) => isReference(descriptor));
    layout = { bytes: instanceBytes(type), references: fields.flatMap(({ keys }) => keys) };
    layouts.set(type, layout);
  }
  return layout;
}

/** The size in real Java of all that can be reached from `pending`, and has no mark yet. */
function reachableBytes(pending: unknown[], mostElements: number): number {
  let bytes = 0;
  while (pending.length > 0) {
    const object = pending.pop() as JavaObject | null;
    if (!object?.type || (object.header & MARK_MASK) === mark) continue;
    object.header = (object.header & ~MARK_MASK) | mark;
    const { component } = object.type;
    if (!component) {
      const layout = layoutOf(object.type);
      bytes += layout.bytes;
      for (const key of layout.references) if (object[key]) pending.push(object[key]);
      continue;
    }
    const array = object as JavaArray;
    bytes += arrayBytes(array.type, array.length);
    if (component.primitive) continue;
    const stride = Math.floor(array.length / mostElements) | 1;
    const elements = stride === 1 ? pending : [];
    for (let at = 0; at < array.length; at += stride) if (array[at]) elements.push(array[at]);
    if (stride > 1) bytes += stride * reachableBytes(elements, mostElements);
  }
  return bytes;
}

function count(mostElements: number): number {
  mark = (mark % MARK_MASK) + 1;
  const statics = [...loadedClasses.values()].flatMap((type) => Object.values(type.statics ?? {}));
  let bytes = reachableBytes([...statics, ...(shownLocals ?? [])], mostElements);
  for (const locals of waitingLocals()) bytes += reachableBytes(locals, mostElements);
  return bytes;
}

function outOfMemory(): never {
  raise('java/lang/OutOfMemoryError', 'Java heap space');
}

/** `comingBytes` are about to be allocated. */
export function checkMemory(comingBytes = 0): void {
  if (limitBytes === Number.POSITIVE_INFINITY) planCount(0);
  else if (!shownLocals) {
    showLocals(ANY_DEPTH, []);
    heap.untilCheck = NOTICE_BYTES;
  } else {
    // Only a full count may stop a program.
    const estimate = comingBytes + count(SAMPLED_ELEMENTS);
    const bytes = estimate > limitBytes ? comingBytes + count(Number.POSITIVE_INFINITY) : estimate;
    planCount(Math.min(bytes, limitBytes));
    if (bytes > limitBytes) outOfMemory();
  }
}

export function requireRoom(bytes: number): void {
  if (bytes > limitBytes) outOfMemory();
}

export function allocated(bytes: number): void {
  requireRoom(bytes);
  heap.untilCheck -= bytes;
  if (heap.untilCheck < 0) checkMemory(bytes);
}
