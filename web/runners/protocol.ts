/** What the page and the checker, a worker beside the compilers, say to each other. */
import type { Outcome, Progress, Report } from '../../src/check/diagnose/report.js';
import type { CompileError, LanguageId } from '../../src/check/languages/language.js';

/** An entry of index.json, in the compilers' folder. */
export interface CompilerFile {
  readonly path: string;
  readonly bytes: number;
}

export interface Submission {
  readonly source: string;
  readonly language: LanguageId;
}

export interface Job extends Submission {
  /** To stop it by. */
  readonly id: number;
  readonly compiler: readonly CompilerFile[];
}

export interface Status extends Progress {
  readonly download?: { readonly done: number; readonly total: number };
}

export type OnStatus = (status: Status) => void;

/** Why the page could not run a program. None of these says anything about the program. */
export interface Obstacle {
  /** `absent`: no compiler here. `broken`: worth another try. `limit`: our compiler falls short. */
  readonly kind: 'absent' | 'broken' | 'limit';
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
