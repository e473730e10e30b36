/**
 * Threads take turns. One that has been started waits until the running thread ends or has to wait,
 * and then runs to its own end. Real Java may choose that order too. A program whose threads can get
 * on only by running side by side is unsupported.
 */
import { calls } from './call-stack.js';
import { asThrowable } from './exceptions.js';
import { allocate, construct, invoke, invokeVirtual } from './linking.js';
import { l2d } from './numbers.js';
import type { JavaObject } from './objects.js';
import { javaString } from './strings.js';
import { unsupported } from './unsupported.js';

const THREAD = 'java/lang/Thread';
const NORM_PRIORITY = 5;
/** Values of a thread's `threadStatus` field. */
const [RUNNABLE, TERMINATED] = [5, 2];

export const threads = {
  main: undefined as JavaObject | undefined,
  current: undefined as JavaObject | undefined,
  waiting: [] as JavaObject[],
  /** For a thread that asks for no size of its own. */
  stackBytes: 0,
};

/** Makes a new main thread, and forgets all others. */
export function beginMainThread(stackBytes: number): void {
  const main = allocate(THREAD);
  Object.assign(threads, { main, current: main, waiting: [], stackBytes });
  calls.stackBytes = stackBytes;
  main.$priority = NORM_PRIORITY;
  const group = construct('java/lang/ThreadGroup', '()V');
  group.$name = javaString('main');
  invoke(THREAD, '<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V', main, group, group.$name);
  main.$threadStatus = RUNNABLE;
}

export function startThread(thread: JavaObject): void {
  thread.$threadStatus = RUNNABLE;
  threads.waiting.push(thread);
}

export function isAlive({ $threadStatus }: JavaObject): boolean {
  return $threadStatus === RUNNABLE;
}

/** Does a thread's work, and prints any exception that ends it. Returns whether there was none. */
export function runAs(thread: JavaObject, work: () => unknown): boolean {
  const [{ current }, before] = [threads, { ...calls }];
  threads.current = thread;
  calls.base = calls.depth;
  calls.stackBytes =
    l2d(thread.$stackSize as number, thread.$stackSize_h as number) || threads.stackBytes;
  try {
    work();
    return true;
  } catch (thrown) {
    const throwable = asThrowable(thrown);
    calls.depth = calls.base;
    invoke(THREAD, 'dispatchUncaughtException(Ljava/lang/Throwable;)V', thread, throwable);
    return false;
  } finally {
    thread.$threadStatus = TERMINATED;
    threads.current = current;
    Object.assign(calls, before);
  }
}

export function runWaitingThreads(): void {
  for (let next = threads.waiting.shift(); next; next = threads.waiting.shift()) {
    const thread = next;
    runAs(thread, () => invokeVirtual(thread, 'run()V'));
  }
}

/** For a thread that can go on only when another has done something. */
export function waitForOthers(): void {
  if (threads.waiting.length === 0) unsupported('threads that run at the same time');
  runWaitingThreads();
}
