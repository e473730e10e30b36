/** What the ladder is made of: rungs, and the inquiries that look into a wrong answer on one. */
import type { ChangeKind } from './changes.js';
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
  /** After a wrong answer these are made in order, until one comes to a conclusion. */
  readonly inquiries: readonly Inquiry[];
}

/** Further mazes, which tell the causes of one wrong answer apart. */
export interface Inquiry {
  /** Asked before its mazes are run. Without it, the inquiry is always made. */
  applies?(seen: Evidence): boolean;
  readonly mazes: readonly string[];
  conclude(seen: Evidence): Conclusion | undefined;
}

export interface Evidence {
  /** The right answer and the program's, on the rung that failed. */
  readonly expected: number;
  readonly got: number;
  /** Undefined where the program gave no answer. */
  printed(maze: string): number | undefined;
  passes(maze: string): boolean;
  /** It answered, with too low a number. */
  missesWins(maze: string): boolean;
  /** After a change of one of these kinds to the rung's maze, the program's answer is right. */
  mendedBy(...kinds: ChangeKind[]): boolean;
}

export interface Conclusion {
  /** Replaces the rung's own rule. It is null when the evidence fits no rule. */
  readonly rule?: RuleId | null;
  /** A failed maze of the inquiry that makes the point better. */
  readonly shownOn?: Case | undefined;
  /** A sentence on what was seen. It never says what that may mean. */
  readonly finding?: string;
  /** The questions that this conclusion leads to. */
  readonly hints?: readonly string[];
  /** What was seen does not fit the rule's usual causes, so they are not asked about. */
  readonly rulesOutUsualCauses?: boolean;
  /** It loses boards where Bessie has choices, but wins mazes where no choice can be wrong. */
  readonly failsOnlyWithChoices?: boolean;
  /** The program may not be following Bessie's walks at all. */
  readonly needsWholeSearch?: boolean;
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

export function when(applies: (seen: Evidence) => boolean, inquiry: Inquiry): Inquiry {
  return { ...inquiry, applies };
}

export function whenTooFew(inquiry: Inquiry): Inquiry {
  return when(({ got, expected }) => got < expected, inquiry);
}

export function whenTooMany(inquiry: Inquiry): Inquiry {
  return when(({ got, expected }) => got > expected, inquiry);
}

export function ifMendedBy(kinds: readonly ChangeKind[], conclusion: Conclusion): Inquiry {
  return when(({ mendedBy }) => mendedBy(...kinds), always(conclusion));
}

/** For a maze where breaking the rule can only lose boards. Too many must have another cause. */
export const SURPLUS_IS_UNEXPLAINED: Inquiry = whenTooMany(always({ rule: null }));

/** For a maze where breaking the rule can only add boards. Too few must have another cause. */
export const SHORTFALL_IS_UNEXPLAINED: Inquiry = whenTooFew(always({ rule: null }));
