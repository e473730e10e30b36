/** What the page and the checker, a worker beside the compilers, say to each other. */
import type { Language } from '../../src/diagnose/program.js';
import type { Progress, Report } from '../../src/diagnose/report.js';

/** An entry of index.json, in the compilers' folder. */
export interface CompilerFile {
  readonly path: string;
  readonly bytes: number;
}

export interface Submission {
  readonly source: string;
  readonly language: Language;
}

export interface Job extends Submission {
  readonly compiler: readonly CompilerFile[];
}

export interface Status extends Progress {
  readonly download?: { readonly done: number; readonly total: number };
}

/** Why the page could not check a program. None of these says anything about the program. */
export interface Obstacle {
  /** `absent`: no compiler here. `broken`: worth another try. `limit`: our compiler falls short. */
  readonly kind: 'absent' | 'broken' | 'limit';
  readonly message: string;
}

export type Result = { readonly report: Report } | { readonly obstacle: Obstacle };

/** Each job is posted with a port of its own. Any message back on that port stops it. */
export type Reply = Result | { readonly status: Status };
