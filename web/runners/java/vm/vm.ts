/**
 * A Java virtual machine that translates class files into JavaScript. It runs OpenJDK 17's own class
 * library. It can be read beside the JVM Specification for Java SE 17, to which each § refers:
 *
 * - class-file.ts and bytecode.ts read a class, and classes.ts and linking.ts get it ready.
 * - translate/ turns a method into a function, when it is first called.
 * - objects.ts, strings.ts and numbers.ts hold Java's values.
 * - call-stack.ts, heap.ts and threads.ts stand for the machine's stack, memory and threads.
 * - natives/ has the methods that real Java does not write in Java.
 *
 * There is one machine in a worker, and it runs one program, as often as it is asked to.
 */
import './natives/atomics.js';
import './natives/maths.js';
import './natives/objects.js';
import { resetCalls } from './call-stack.js';
import { ACC_PUBLIC, ACC_STATIC } from './class-file.js';
import { classPath, loadClass, loadedClasses } from './classes.js';
import { resetHeap } from './heap.js';
import { initialise, invoke, uninitialise } from './linking.js';
import { resetFiles, type Surroundings } from './natives/files.js';
import { clock, ExitCalled } from './natives/system.js';
import { arrayFrom, type JavaObject, staticsOf } from './objects.js';
import { forgetInterned } from './strings.js';
import { beginMainThread, runAs, runWaitingThreads, threads } from './threads.js';
import { unsupported } from './unsupported.js';

/** By name, such as `java/lang/String`. */
export type ClassFiles = ReadonlyMap<string, Uint8Array>;

export interface Launch extends Surroundings {
  /** Such as `java -Xmx` and `-Xss` give. */
  readonly heapBytes: number;
  readonly stackBytes: number;
  /** Deep calls are many times slower than in real Java. An error that it throws ends the run. */
  readonly onMillionDeepCalls: () => void;
}

const MAIN = 'main([Ljava/lang/String;)V';
const SYSTEM_BOOTED = 4;

export function addLibrary(classes: ClassFiles): void {
  for (const [name, bytes] of classes) classPath.library.set(name, bytes);
}

/** Starts the library, as the real machine does before it looks at a program. */
export function boot(): void {
  resetFiles({ input: new Uint8Array(), files: new Map(), onWrite() {} });
  for (const name of ['java/lang/String', 'java/lang/System']) initialise(loadClass(name));
  beginMainThread(Number.POSITIVE_INFINITY);
  invoke('java/lang/System', 'initPhase1()V');
  staticsOf(loadClass('jdk/internal/misc/VM')).$initLevel = SYSTEM_BOOTED;
}

export function addProgram(classes: ClassFiles): void {
  for (const [name, bytes] of classes) {
    if (classPath.library.has(name)) unsupported('a class with the name of one of ours');
    classPath.program.set(name, bytes);
  }
}

/** Whether `java` could start this class. */
export function hasMain(name: string): boolean {
  const wanted = ACC_PUBLIC | ACC_STATIC;
  const types = classPath.program.has(name) ? [...loadClass(name).supertypes] : [];
  return types.some(({ methods }) => ((methods.get(MAIN)?.flags ?? 0) & wanted) === wanted);
}

/** The library's classes stay initialised, which saves most of a short run's time. */
function forgetLastRun(launch: Launch): void {
  for (const type of loadedClasses.values())
    if (type.inProgram || type.initialisation === 'failed') uninitialise(type);
  // Their static fields hold the standard streams' descriptors, and the numbering of threads.
  for (const type of ['java/io/FileDescriptor', 'java/lang/Thread'].map(loadClass)) {
    uninitialise(type);
    initialise(type);
  }
  clock.sleptMilliseconds = 0;
  forgetInterned();
  resetCalls(launch.onMillionDeepCalls);
  resetHeap(launch.heapBytes);
  resetFiles(launch);
  beginMainThread(launch.stackBytes);
  invoke('host/Library', 'reset()V');
}

/** Returns the exit code. It throws `Unsupported`, and whatever a listener throws. */
export function runMain(name: string, launch: Launch): number {
  forgetLastRun(launch);
  try {
    const main = (): unknown => invoke(name, MAIN, arrayFrom('[Ljava/lang/String;', []));
    const endedWell = runAs(threads.current as JavaObject, main);
    threads.waiting = threads.waiting.filter(({ $daemon }) => !$daemon);
    runWaitingThreads();
    return endedWell ? 0 : 1;
  } catch (error) {
    if (error instanceof ExitCalled) return error.status & 0xff;
    if (error instanceof Error && /call stack|too much recursion/i.test(error.message))
      unsupported('deeper calls inside the library than a browser has room for');
    throw error;
  }
}
