/**
 * The ladder is a list of small mazes, each of which needs one more rule than those before it. So the
 * first maze that a program fails points to the rule that it breaks. A later failure may only be the
 * same bug again, and is not reported.
 */
import { BRANCHING } from './branching.js';
import { CORRIDORS } from './corridors.js';
import { FIRST_STEPS } from './first-steps.js';
import { AS_HEAVY_AS_THE_CONTEST, LARGE } from './large.js';
import { RETURNING } from './returning.js';
import type { RuleId } from './rules.js';
import type { Case, Rung } from './rung.js';

/** It has every rule but `speed`, which waits until the random mazes have shown that the answers are right. */
export const LADDER: readonly Rung[] = [
  ...FIRST_STEPS,
  ...CORRIDORS,
  ...BRANCHING,
  ...RETURNING,
  ...LARGE,
];

/** The first maze that needs a rule. */
export function mazeOfRule(id: RuleId): Case {
  const { maze, says } = LADDER.find(({ rule }) => rule === id) ?? AS_HEAVY_AS_THE_CONTEST;
  return { maze, says };
}
