/** What the checker asks of a language. */
import type { Program } from '../../../src/check/judge/run.js';
import type { CompileError, Source } from '../../../src/check/languages/language.js';
import type { Obstacle } from '../protocol.js';
import { Remote } from '../remote.js';
import type { Download } from './download.js';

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
  /** What is downloaded for it, as in "Downloading Python". */
  readonly name: string;
  /** Starts the compiler before there is a program to check. No other call overlaps with it. */
  warm?(context: Context): Promise<void>;
  prepare(task: Task): Promise<Prepared>;
  /** The check or the run is over, however it ended. */
  rest?(): void;
}

/** The program met a limit that the judge does not have, so there can be no verdict. */
export class OurLimit extends Error {}

/** The page cannot run any program in this language, for a reason that the message gives. */
export class Obstruction extends Error {
  readonly kind: Obstacle['kind'];

  constructor(kind: Obstacle['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Starts one of the workers that came with a compiler. `name` is the name of its bundle. */
export async function startWorker<Functions>(
  _download: Download,
  name: string,
): Promise<Remote<Functions>> {
  return new Remote(new URL(`${name}.js`, import.meta.url));
}

const COMPILE_SECONDS = 60;

/** A signal to pass to the `call` that compiles. It ends a compile that takes too long. */
export function compileDeadline(): AbortSignal {
  const deadline = new AbortController();
  const limit = new OurLimit(`Compiling took more than ${COMPILE_SECONDS} s, so we stopped it.`);
  setTimeout(() => deadline.abort(limit), 1000 * COMPILE_SECONDS);
  return deadline.signal;
}

/**
 * A browser's call stack is small, and cannot be made larger. So an overflow is the program's fault
 * only on a maze where no search that ends can go deeper than `safeDepth`.
 */
export function excuseDeepCalls(maze: string, safeDepth: number): void {
  const papers = maze.match(/[MO]/g)?.length ?? 0;
  const cells = papers + (maze.match(/\.{3}|BBB/g)?.length ?? 0);
  // One walk sees each cell at most once with each of its boards.
  if (cells * (Math.min(papers, 9) + 1) > safeDepth)
    throw new OurLimit('Your calls go deeper than a browser allows. The judge allows more.');
}
