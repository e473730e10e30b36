/** What the page and the checker, a worker beside the compilers, say to each other. */
import type { Outcome, Progress, Report } from '../../src/check/diagnose/report.js';
import type { CompileError, LanguageId } from '../../src/check/languages/language.js';

/** An entry of index.json, in the compilers' folder. */
export interface CompilerFile {
  readonly path: string;
  readonly bytes: number;
}

/** The most characters that a program may have. Real ones have a few thousand. */
export const LONGEST_SOURCE = 100_000;

export interface ProgramText {
  readonly source: string;
  readonly language: LanguageId;
}

/** The old name of `ProgramText`. */
export type Submission = ProgramText;

export interface ProgramToRun extends ProgramText {
  /** The file that was opened, for as long as its text has not been edited. */
  readonly bytes?: Uint8Array | undefined;
  /** The report on this program's previous version, whose times the diagnosis compares. */
  readonly previous?: Report | undefined;
}

export interface Job extends ProgramToRun {
  /** To stop it by. */
  readonly id: number;
  readonly compiler: readonly CompilerFile[];
}

export interface Status extends Progress {
  /** How much of the activity is done, from 0 to 1. It is an estimate, except in a download. */
  readonly fraction?: number | undefined;
  /** In bytes. */
  readonly download?: { readonly done: number; readonly total: number };
}

export type OnStatus = (status: Status) => void;

/** Why the page could not run a program. None of these says anything about the program. */
export interface Obstacle {
  /**
   * - `needs-folder`: the page was opened as a file, and the user has to choose its compilers' folder.
   * - `absent`: this copy of the page has no compiler for the language.
   * - `unreachable`: the compiler did not arrive whole. Another try may work.
   * - `refused`: the browser, or the site's security policy, does not let the compiler start.
   * - `broken`: the compiler stopped working while it had this program. Another try may work.
   * - `limit`: this program needs something that our compiler lacks.
   */
  readonly kind: 'needs-folder' | 'absent' | 'unreachable' | 'refused' | 'broken' | 'limit';
  /** The cause and what to do about it, in whole sentences. */
  readonly message: string;
}

export type Obstructed = { readonly obstacle: Obstacle };
export type CheckResult = { readonly report: Report } | Obstructed;
export type RunResult =
  { readonly outcome: Outcome } | { readonly compileError: CompileError } | Obstructed;

/** Jobs take turns. */
export interface Checker {
  check(job: Job, onStatus: OnStatus): Promise<CheckResult>;
  run(job: Job, maze: string, onStatus: OnStatus): Promise<RunResult>;
  stop(id: number): void;
}
