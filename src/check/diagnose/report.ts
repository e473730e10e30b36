/** What a check or a single run found. It is plain JSON, and holds all its own wording. */
import type { Board } from '../../model/board.js';
import type { Verdict } from '../judge/judge.js';
import type { MistakeId } from '../ladder/mistakes.js';
import type { RuleId } from '../ladder/rules.js';
import type { CompileError, Fault, Warning } from '../languages/language.js';

/** Show this wherever a maze's rows and columns are numbered or named. */
export const HOW_CELLS_ARE_COUNTED = 'Rows and columns count from 0, starting at the outer wall.';

/** Show this with a lesson whose `startAgain` is set. */
export const WHOLE_SEARCH =
  'If the questions do not lead to a small slip, your program may need a different search. The whole search starts at BBB with an empty board, and remembers each state (a cell with a board) that it reaches. It tries all four steps from every new state, and counts the different winning boards.';

/** A program's board lines, compared with the boards that real games reach. */
export interface Trace {
  /** How they were read, or why they could not be. */
  readonly reading: string;
  /** In the order first printed, each once. Empty if they could not be read. */
  readonly boards: readonly { readonly board: Board; readonly extra: boolean }[];
  /** The first difference, or that there is none, in sentences. */
  readonly says: readonly string[];
  /** We saw every line of one search, and no board is extra or missing. */
  readonly agrees: boolean;
  /** The first board that no game reaches, and the one printed before it. */
  readonly extra: Board | null;
  readonly before: Board | null;
  /** A board that it never printed. It is looked for only if no board is extra. */
  readonly missing: Board | null;
  /** The cells of a shortest walk to `missing`, and the first step whose board it lacks.
   * That step, like `before`, is null if the lines may come from several searches. */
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
  /** All that it printed, up to the limit on what is kept. */
  readonly stdout: string;
  readonly stderr: string;
  readonly fault: Fault | null;
  /** Null without board lines. */
  readonly trace: Trace | null;
}

/** A change to the failing maze that kept the right answer, and moved the program's. */
export interface Experiment {
  /** What was done to the maze, such as "mirror the maze left to right". */
  readonly change: string;
  /** The changed maze, in the contest's form. */
  readonly maze: string;
  /** The program's answer there. */
  readonly got: number;
  /** The change and what it did, in words. */
  readonly says: string;
}

export interface Failure extends Outcome {
  /** The point of this maze, in a sentence. It is empty for a random or shrunk maze. */
  readonly says: string;
  /** The cells of the walk that shows the point, from the start. It need not win. */
  readonly walk: readonly number[];
  /** What further runs showed. These are facts. */
  readonly findings: readonly string[];
  /** The most telling first. A report shows only that one, with its maze. */
  readonly experiments: readonly Experiment[];
  /** The usual causes, as questions, the likeliest first. */
  readonly hints: readonly string[];
  /** For a wrong answer without board lines that we could read: the line to add, and where. */
  readonly boardLine: { readonly code: string; readonly advice: string } | null;
}

/** The chapters of the lesson that a report can offer. */
export type Chapter = 'problem' | 'flood' | 'graph' | 'number' | 'search';

/** Learn heads these chapters so, and a report sends the student to them by name. */
export const CHAPTER_TITLES: Readonly<Record<Chapter, string>> = {
  problem: 'The problem',
  flood: 'Why flood fill fails',
  graph: 'The maze becomes a graph',
  number: 'A board becomes a number',
  search: 'The search',
};

/** A program's time on the maze that is as heavy as the contest's largest test. */
export interface Speed {
  readonly seconds: number;
  /** False when it did not finish that maze, and `seconds` is worked out from smaller ones. */
  readonly finished: boolean;
  /** The time in words, beside the limit and beside the last check. */
  readonly says: string;
}

export interface Report {
  readonly verdict: Verdict | 'compile-error';
  /** A heading that says what the program did. */
  readonly title: string;
  /** What the heading leaves out, in a sentence or two. It may be empty. */
  readonly headline: string;
  /** The rules that passed every maze tried, in the ladder's order. */
  readonly held: readonly RuleId[];
  readonly rule: RuleId | null;
  readonly mistake: MistakeId | null;
  readonly failure: Failure | null;
  /** The chapter that would help. `startAgain` is set when mending single lines is unlikely to be enough. */
  readonly lesson?: { readonly chapter: Chapter; readonly startAgain: boolean } | null;
  readonly compileError: CompileError | null;
  readonly warnings: readonly Warning[];
  /** Null if the check did not get as far as timing it. */
  readonly speed: Speed | null;
  /** Its run on the heaviest maze, if it got that far. */
  readonly heaviest: { readonly seconds: number; readonly finished: boolean } | null;
}

export interface Progress {
  readonly held: readonly RuleId[];
  /** The rule being tried, or null on random mazes. */
  readonly rule: RuleId | null;
  /** Such as "Climbing the ladder". */
  readonly activity: string;
  /** How many of this activity's mazes have been run, where their number is known. */
  readonly mazes?: { readonly done: number; readonly total: number } | undefined;
}
