/**
 * The order of a check. The ladder comes first, because its mazes say most about a bug. Random mazes
 * then look for bugs that no rule foresaw. The heavier random mazes wait until the program has been
 * timed, so that a program that is far too slow hears it soon.
 */
import { battery } from '../ladder/battery.js';
import { LADDER } from '../ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, GROWING, HEAVIEST } from '../ladder/large.js';
import type { RuleId } from '../ladder/rules.js';
import type { Case, Inquiry } from '../ladder/rung.js';
import { statesIn } from './speed.js';

/** Even a very slow program gets through this many states in a moment. */
const QUICK_STATES = 4000;

export interface Step extends Case {
  /** Null for a maze that tests no one rule. */
  readonly rule: RuleId | null;
  readonly inquiries: readonly Inquiry[];
}

export interface Stage {
  readonly kind: 'ladder' | 'random' | 'growing' | 'heavy';
  /** What the student is told meanwhile. */
  readonly activity: string;
  readonly steps: readonly Step[];
}

function withoutRule(maze: string): Step {
  return { maze, says: '', rule: null, inquiries: [] };
}

function makePlan(): Stage[] {
  const random = battery().map(withoutRule);
  const quick = random.filter(({ maze }) => statesIn(maze) <= QUICK_STATES);
  const slower = random.filter((step) => !quick.includes(step));
  const heavy = [AS_HEAVY_AS_THE_CONTEST, withoutRule(HEAVIEST)];
  return [
    { kind: 'ladder', activity: 'Climbing the ladder', steps: LADDER },
    { kind: 'random', activity: 'Trying random mazes', steps: quick },
    { kind: 'growing', activity: 'Timing it on growing mazes', steps: GROWING.map(withoutRule) },
    { kind: 'random', activity: 'Trying harder random mazes', steps: slower },
    { kind: 'heavy', activity: 'Timing it on the largest mazes', steps: heavy },
  ];
}

let stages: readonly Stage[] | undefined;

export function plan(): readonly Stage[] {
  stages ??= makePlan();
  return stages;
}
