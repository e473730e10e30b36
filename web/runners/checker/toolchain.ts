/** What the checker asks of each language, and the limits of ours that all languages share. */
import type { Program, Run } from '../../../src/check/judge/run.js';
import type { CompileError, Source } from '../../../src/check/languages/language.js';
import type { Download } from '../download.js';

/** What a toolchain has to work with. */
export interface Context {
  readonly download: Download;
  /** It fires when the user presses Stop. Pass it to every `call` of a worker. */
  readonly signal: AbortSignal;
  /** Names what is happening now. With `usualSeconds`, the page also shows how far that has got. */
  readonly tell: (activity: string, usualSeconds?: number) => void;
}

export interface Task extends Context {
  readonly source: Source;
}

export type Prepared = Program | CompileError;

export interface Toolchain {
  /** Its name for the user, as in "Downloading Python". */
  readonly name: string;
  /**
   * Starts the compiler before there is a program to check. No other call overlaps with it, so it
   * should leave out what it can once `isWaitedFor` says that the student has pressed Check.
   */
  warm?(context: Context, isWaitedFor: () => boolean): Promise<void>;
  /** `seconds` is the time limit for each run. */
  prepare(task: Task, seconds: number): Promise<Prepared>;
  /** The check or the run is over, however it ended. */
  rest?(): void;
}

/** The program met a limit that the judge does not have, so there can be no verdict. */
export class OurLimit extends Error {}

const COMPILE_SECONDS = 60;
const LOAD_SECONDS = 120;

/** It counts beats and not the time of day, so a computer that sleeps uses up none of it. */
function deadline(seconds: number, reason: Error): AbortSignal {
  const ender = new AbortController();
  let beats = 0;
  const beating = setInterval(() => {
    if (++beats < seconds) return;
    clearInterval(beating);
    ender.abort(reason);
  }, 1000);
  return ender.signal;
}

/** Pass this to the `call` that compiles. It ends a compile that takes too long. */
export function compileDeadline(advice = ''): AbortSignal {
  const limit = `Compiling took longer than our time limit of ${COMPILE_SECONDS} seconds. ${advice}`;
  return deadline(COMPILE_SECONDS, new OurLimit(limit.trim()));
}

/** Pass this to the `call` that loads a compiler, which may never answer if memory is short. */
export function loadDeadline(): AbortSignal {
  return deadline(LOAD_SECONDS, new Error('The compiler did not load in time.'));
}

/**
 * A browser's call stack is small, and cannot be made larger. So an overflow is the program's fault
 * only on a maze where no search that ends can go deeper than `safeDepth`. On any other maze, this
 * returns the run as one that met our limit.
 */
export function withDeepCallsExcused(run: Run, maze: string, safeDepth: number): Run {
  const papers = maze.match(/[MO]/g)?.length ?? 0;
  const cells = papers + (maze.match(/\.{3}|BBB/g)?.length ?? 0);
  // One walk sees each cell at most once with each of its boards.
  if (cells * (Math.min(papers, 9) + 1) <= safeDepth) return run;
  const limit = 'Your recursion goes deeper than a browser allows. The judge allows more.';
  return { ...run, ending: 'our-limit', limit, fault: undefined };
}
