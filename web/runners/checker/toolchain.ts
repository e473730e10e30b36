/** What the checker asks of a language. */
import type { Program } from '../../../src/check/judge/run.js';
import type { CompileError, Source } from '../../../src/check/languages/language.js';
import type { Download } from './download.js';

export interface Task {
  readonly source: Source;
  readonly download: Download;
  readonly signal: AbortSignal;
  readonly tell: (activity: string) => void;
}

export type Prepared = Program | CompileError;

export interface Toolchain {
  /** What is downloaded for it. */
  readonly name: string;
  prepare(task: Task): Promise<Prepared>;
  /** The job is over, however it ended. */
  rest?(): void;
}

/** The program met a limit that the judge does not have, so there can be no verdict. */
export class OurLimit extends Error {}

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
