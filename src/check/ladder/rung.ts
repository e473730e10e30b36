/** What the ladder is made of. All its mazes are fixed, so that a file can carry them to an IDE. */
import type { MistakeId } from './mistakes.js';
import type { RuleId } from './rules.js';

export interface Case {
  /** The point of the maze, in a sentence. */
  readonly says: string;
  readonly maze: string;
}

/** A maze that needs its rule and, as far as can be managed, only the rules before it. */
export interface Rung extends Case {
  readonly rule: RuleId;
  /** For a wrong answer: made in order, until one comes to a conclusion. */
  readonly inquiries: readonly Inquiry[];
}

/** Further mazes, which tell the causes of one wrong answer apart. */
export interface Inquiry {
  readonly mazes: readonly string[];
  conclude(seen: Evidence): Conclusion | undefined;
}

export interface Evidence {
  /** On the rung that failed. */
  readonly expected: number;
  readonly got: number;
  /** Undefined where the program gave no answer. */
  printed(maze: string): number | undefined;
  passes(maze: string): boolean;
  /** It answered, with too low a number. */
  missesWins(maze: string): boolean;
}

export interface Conclusion {
  /** In place of the rung's own rule. Null when the answer fits none. */
  readonly rule?: RuleId | null;
  /** A failed maze of the inquiry that makes the point better. */
  readonly shownOn?: Case | undefined;
  /** What was seen, never what it may mean. */
  readonly finding?: string;
  /** With a finding, it takes the place of the usual causes of the rung's own rule. */
  readonly hint?: string;
  /** Says outright whether it does. */
  readonly settled?: boolean;
  readonly mistake?: MistakeId | undefined;
}

export function rung(rule: RuleId, point: Case, ...inquiries: Inquiry[]): Rung {
  return { rule, ...point, inquiries };
}

export function ifPasses(maze: string, conclusion: Conclusion): Inquiry {
  return { mazes: [maze], conclude: (seen) => (seen.passes(maze) ? conclusion : undefined) };
}

export function always(conclusion: Conclusion): Inquiry {
  return { mazes: [], conclude: () => conclusion };
}

/** Skips an inquiry's conclusion unless the program counted too few. */
export function whenTooFew({ mazes, conclude }: Inquiry): Inquiry {
  return { mazes, conclude: (seen) => (seen.got < seen.expected ? conclude(seen) : undefined) };
}

export function whenTooMany({ mazes, conclude }: Inquiry): Inquiry {
  return { mazes, conclude: (seen) => (seen.got > seen.expected ? conclude(seen) : undefined) };
}

/** For rules whose breaking can only lose boards: a surplus has some other cause. */
export const SURPLUS_IS_UNEXPLAINED: Inquiry = {
  mazes: [],
  conclude: ({ got, expected }) => (got > expected ? { rule: null } : undefined),
};
