/** What a check or a single run found. It is plain JSON, and holds all its own wording. */
import type { Board } from '../../model/board.js';
import type { Verdict } from '../judge/judge.js';
import type { MistakeId } from '../ladder/mistakes.js';
import type { RuleId } from '../ladder/rules.js';
import type { CompileError, Fault, Warning } from '../languages/language.js';

/** A program's board lines, held against the truth. */
export interface Trace {
  /** How they were read, or why they could not be. */
  readonly reading: string;
  /** In the order first printed, each once. Empty if they could not be read. */
  readonly boards: readonly { readonly board: Board; readonly extra: boolean }[];
  /** The first difference, or that there is none, in sentences. */
  readonly says: readonly string[];
  /** All of them were seen, and there is no difference. */
  readonly agrees: boolean;
  /** The first board that no game reaches, and the one printed before it. */
  readonly extra: Board | null;
  readonly before: Board | null;
  /** Only without an extra one: a board that it never printed. */
  readonly missing: Board | null;
  /** The cells of a shortest walk to `missing`, and the first step whose board it lacks. */
  readonly walk: readonly number[];
  readonly lostAt: number | null;
}

/** One run on one maze. */
export interface Outcome {
  /** In the contest's form. */
  readonly maze: string;
  /** What happened, in a sentence or two. */
  readonly headline: string;
  readonly expected: number;
  /** The program's answer, if it gave one and we could tell which it was. */
  readonly got: number | null;
  /** Whole, up to the limit on what is kept. */
  readonly stdout: string;
  readonly stderr: string;
  readonly fault: Fault | null;
  /** Null without board lines. */
  readonly trace: Trace | null;
}

export interface Failure extends Outcome {
  /** The point of this maze, in a sentence. Empty for a random one. */
  readonly says: string;
  /** The cells of the walk that shows the point, from the start. It need not win. */
  readonly walk: readonly number[];
  /** What further runs showed. These are facts. */
  readonly findings: readonly string[];
  /** The usual causes, as questions, the likeliest first. */
  readonly hints: readonly string[];
  /** For a wrong answer without board lines that we could read: the line to add, and where. */
  readonly boardLine: { readonly code: string; readonly advice: string } | null;
}

export interface Report {
  readonly verdict: Verdict | 'compile-error';
  /** A heading: the broken rule, or else what happened. */
  readonly title: string;
  /** What happened, in a sentence or two. */
  readonly headline: string;
  /** The rules that passed every maze tried, in the ladder's order. */
  readonly held: readonly RuleId[];
  readonly rule: RuleId | null;
  readonly mistake: MistakeId | null;
  readonly failure: Failure | null;
  readonly compileError: CompileError | null;
  readonly warnings: readonly Warning[];
  /** Its time on the maze that is as heavy as the contest's largest test, if it finished that. */
  readonly speed: { readonly seconds: number; readonly says: string } | null;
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
