/** What the page and the checker, a worker beside the compilers, say to each other. */
import type { Outcome, Progress, Report } from '../../src/check/diagnose/report.js';
import type { CompileError, LanguageId } from '../../src/check/languages/language.js';
import type { Folder } from './folder.js';

export interface CompilerFile {
  /** Within the compilers' folder. */
  readonly path: string;
  /** Its size as it is stored, which may be compressed. */
  readonly bytes: number;
  readonly unpackedBytes: number;
}

export type CompilerName = 'clang' | 'java' | 'python';

/** The contents of index.json: the files of each compiler, and of the page's own two workers. */
export type CompilerIndex = Readonly<
  Partial<Record<CompilerName | 'checker' | 'class', readonly CompilerFile[]>>
>;

/** The most characters that a program may have. Real ones have a few thousand. */
export const LONGEST_SOURCE = 100_000;

export interface ProgramText {
  readonly source: string;
  readonly language: LanguageId;
}

export interface ProgramToRun extends ProgramText {
  /** The file that was opened, for as long as its text has not been edited. */
  readonly bytes?: Uint8Array | undefined;
  /** The report on this program's previous version, whose times the diagnosis compares. */
  readonly previous?: Report | undefined;
  /** Seconds for each run, in place of the judge's limit. With it, a test need not wait out an endless loop. */
  readonly timeLimit?: number | undefined;
}

/** One of the compilers, and where to get it. */
export interface Compiler {
  readonly name: CompilerName;
  readonly folder: Folder;
  readonly files: readonly CompilerFile[];
}

/** A program that the page asks the checker to check or to run. */
export interface CheckerRequest extends ProgramToRun {
  /** The page stops the request by this number. */
  readonly id: number;
  readonly compiler: Compiler;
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

/** Requests take turns. */
export interface Checker {
  check(request: CheckerRequest, onStatus: OnStatus): Promise<CheckResult>;
  run(request: CheckerRequest, maze: string, onStatus: OnStatus): Promise<RunResult>;
  warm(compiler: Compiler): Promise<void>;
  stop(id: number): void;
}
