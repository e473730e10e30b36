/** The outcome of a diagnosis. It is plain JSON, and holds all its own wording. */
import type { MistakeId } from './mistakes.js';
import type { CompileError } from './program.js';
import type { RuleId } from './rules.js';

export type Verdict =
  'pass' | 'wrong-answer' | 'crash' | 'timeout' | 'bad-output' | 'compile-error';

export interface Warning {
  readonly code:
    | 'debug-output'
    | 'reads-file'
    | 'writes-file'
    | 'whitespace'
    | 'choose-cpp11'
    | 'missing-header'
    | 'out-of-bounds'
    | 'slow-beyond-contest';
  readonly message: string;
}

/** A place in the student's own source, and what happened there. */
export interface Fault {
  readonly message: string;
  /** From 1. */
  readonly line?: number | undefined;
  /** The text of that line. */
  readonly code?: string | undefined;
}

export interface Failure {
  /** In the contest's form. */
  readonly maze: string;
  /** The point of this maze, in a sentence. Empty for a random one. */
  readonly says: string;
  readonly expected: number;
  /** The program's answer, if it gave one. */
  readonly got: number | null;
  /** Both are cut to a few lines. */
  readonly stdout: string;
  readonly stderr: string;
  /** The cells of the walk that shows the point, from the start. It need not win. */
  readonly walk: readonly number[];
  readonly fault: Fault | null;
  /** What further runs showed. These are facts. */
  readonly findings: readonly string[];
  /** The usual causes, as questions, the likeliest first. */
  readonly hints: readonly string[];
}

export interface Report {
  readonly verdict: Verdict;
  /** What happened, in a sentence or two. */
  readonly headline: string;
  /** The rules that passed every maze tried, in the ladder's order. */
  readonly held: readonly RuleId[];
  readonly rule: RuleId | null;
  readonly mistake: MistakeId | null;
  readonly failure: Failure | null;
  readonly compileError: CompileError | null;
  readonly warnings: readonly Warning[];
  /** Its run on the heaviest maze, if it got that far. */
  readonly heaviest: { readonly seconds: number; readonly finished: boolean } | null;
}

export interface Progress {
  readonly held: readonly RuleId[];
  /** The rule being tried, or null on random mazes. */
  readonly rule: RuleId | null;
  /** Such as "Climbing the ladder". */
  readonly activity: string;
}

export function compileErrorReport(
  compileError: CompileError,
  warnings: readonly Warning[] = [],
): Report {
  const { line, message } = compileError.fault ?? {};
  const first = message ? `${line ? ` on line ${line}` : ''}: ${message}` : '.';
  return {
    verdict: 'compile-error',
    headline: `Compile error${first}`,
    held: [],
    rule: null,
    mistake: null,
    failure: null,
    compileError,
    warnings,
    heaviest: null,
  };
}
