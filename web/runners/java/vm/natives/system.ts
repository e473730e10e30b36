/** What the library asks of the machine around it: clocks, threads, properties and the way out. */
import { loadClass } from '../classes.js';
import { invoke, invokeVirtual } from '../linking.js';
import { type JavaObject, mirrorOf, staticsOf } from '../objects.js';
import { isAlive, runWaitingThreads, startThread, threads, waitForOthers } from '../threads.js';
import { unsupported } from '../unsupported.js';
import { defineNatives, doNothing, type StandIn } from './registry.js';

const LONGEST_SLEEP_MILLISECONDS = 1000;
const HEAP_BYTES = 2n ** 28n;

/** `System.exit` was called. */
export class ExitCalled extends Error {
  readonly status: number;

  constructor(status: number) {
    super('System.exit');
    this.status = status;
  }
}

/** A sleep takes no time, and moves the program's clocks on instead. */
export const clock = { sleptMilliseconds: 0 };

const milliseconds = (): number =>
  performance.timeOrigin + performance.now() + clock.sleptMilliseconds;

function sleep(length: bigint): void {
  // In real Java, the threads that wait for this one would get on meanwhile.
  if (threads.current !== threads.main) unsupported('threads that run at the same time');
  clock.sleptMilliseconds += Number(length);
  if (clock.sleptMilliseconds > LONGEST_SLEEP_MILLISECONDS)
    unsupported('to sleep for over a second');
  runWaitingThreads();
}

const setStream =
  (key: string): StandIn =>
  (stream: JavaObject): void => {
    staticsOf(loadClass('java/lang/System'))[key] = stream;
  };

/** A method of host/Library.java. */
const inLibrary =
  (signature: string): StandIn =>
  (...values: unknown[]): unknown =>
    invoke('host/Library', signature, ...values);

const LOCALE = 'Ljava/util/Locale;';
const SYMBOLS = 'Ljava/text/DecimalFormatSymbols;';

defineNatives({
  'java/lang/System': {
    setIn0: setStream('$in'),
    setOut0: setStream('$out'),
    setErr0: setStream('$err'),
    currentTimeMillis: () => BigInt(Math.floor(milliseconds())),
    nanoTime: () => BigInt(Math.floor(1e6 * (milliseconds() - performance.timeOrigin))),
    'getenv(Ljava/lang/String;)Ljava/lang/String;': () => null,
    console: () => null,
    setSecurityManager: () => unsupported('a security manager'),
  },
  'java/lang/Runtime': {
    'exit halt'(_: JavaObject, status: number): never {
      throw new ExitCalled(status);
    },
    availableProcessors: () => 1,
    'maxMemory totalMemory freeMemory': () => HEAP_BYTES,
    gc: doNothing,
    addShutdownHook: () => unsupported('a shutdown hook'),
  },
  'java/lang/Object': { 'notify notifyAll': doNothing, 'wait(J)V': waitForOthers },
  'java/lang/Thread': {
    currentThread: () => threads.current,
    start0: startThread,
    isAlive(thread: JavaObject): boolean {
      runWaitingThreads();
      return isAlive(thread);
    },
    'sleep(J)V': sleep,
    'yield onSpinWait': runWaitingThreads,
    getStackTrace: inLibrary('stackTrace()[Ljava/lang/StackTraceElement;'),
    'setPriority0 setNativeName clearInterruptEvent': doNothing,
  },
  'jdk/internal/misc/Unsafe': { park: waitForOthers, unpark: doNothing },
  'java/util/concurrent/ForkJoinPool': {
    '<clinit>': () => unsupported('a parallel stream or a pool of threads'),
  },
  'java/lang/Terminator': { setup: doNothing },
  'java/security/AccessController': {
    'getContext getStackAccessControlContext': () => null,
    doPrivileged: (action: JavaObject) => invokeVirtual(action, 'run()Ljava/lang/Object;'),
  },
  'jdk/internal/reflect/Reflection': {
    '<clinit>': doNothing,
    getCallerClass: () => mirrorOf(loadClass('java/lang/Object')),
  },
  'jdk/internal/misc/VM': {
    'initialize initializeOSEnvironment': doNothing,
    getNanoTimeAdjustment: (seconds: bigint) =>
      BigInt(Math.floor(1e3 * milliseconds())) * 1000n - seconds * 1_000_000_000n,
  },
  'jdk/internal/misc/CDS': {
    'isDumpingClassList0 isDumpingArchive0 isSharingEnabled0': () => false,
    initializeFromArchive: doNothing,
    getRandomSeedForDumping: () => 0n,
  },
  'jdk/internal/util/SystemProps': { initProperties: inLibrary('properties()Ljava/util/Map;') },
  'java/time/ZoneId': { systemDefault: inLibrary('zone()Ljava/time/ZoneId;') },

  // The real ones load their data for each country as services.
  'java/text/DecimalFormatSymbols': {
    [`getInstance(${LOCALE})${SYMBOLS}`]: inLibrary(`symbols(${LOCALE})${SYMBOLS}`),
    initialize(symbols: JavaObject, locale: JavaObject): void {
      symbols.$locale = locale;
      invoke('host/Library', `fillIn(${SYMBOLS}${LOCALE})V`, symbols, locale);
    },
    initializeCurrency: doNothing,
  },
  'java/text/NumberFormat': {
    [`getInstance(${LOCALE}Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;`]: inLibrary(
      `numberFormat(${LOCALE}Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;`,
    ),
  },
  'host/Library': {
    unsupportedFormat: () => unsupported('a way of writing numbers other than plain US English'),
  },
  'sun/util/locale/provider/LocaleProviderAdapter': {
    '<clinit>': () => unsupported('the formats of dates, money or other countries'),
  },
});
