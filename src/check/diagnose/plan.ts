/** The order of a check. */
import { battery } from '../ladder/battery.js';
import { LADDER } from '../ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../ladder/large.js';
import type { RuleId } from '../ladder/rules.js';
import type { Case, Inquiry } from '../ladder/rung.js';

export interface Step extends Case {
  /** Null for a random maze, and for the heaviest. */
  readonly rule: RuleId | null;
  readonly inquiries: readonly Inquiry[];
  readonly activity: string;
}

function step(
  activity: string,
  { maze, says = '', rule = null, inquiries = [] }: Partial<Step> & Pick<Step, 'maze'>,
): Step {
  return { maze, says, rule, inquiries, activity };
}

let steps: readonly Step[] | undefined;

/** Speed waits until the random mazes have shown that the answers are right. */
export function climb(): readonly Step[] {
  steps ??= [
    ...LADDER.map((rung) => step('Climbing the ladder', rung)),
    ...battery().map((maze) => step('Trying random mazes', { maze })),
    step('Timing it on a large maze', AS_HEAVY_AS_THE_CONTEST),
    step('Trying the heaviest maze', { maze: HEAVIEST }),
  ];
  return steps;
}
