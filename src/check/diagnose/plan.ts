/** The order of a check. Its mazes are all fixed, so that a trip's file can carry them. */
import { battery } from '../ladder/battery.js';
import { LADDER } from '../ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../ladder/large.js';
import type { RuleId } from '../ladder/rules.js';
import type { Case, Inquiry } from '../ladder/rung.js';
import { READING_MAZE } from './readings.js';

export { FILES_MAZE, SURVEY } from '../judge/survey.js';

export interface Step extends Case {
  /** Null for a random maze, and for the heaviest. */
  readonly rule: RuleId | null;
  readonly inquiries: readonly Inquiry[];
  /** Every maze that may be asked for if this one fails. */
  readonly followUps: readonly string[];
  readonly activity: string;
}

function step(
  activity: string,
  { maze, says = '', rule = null, inquiries = [] }: Partial<Step> & Pick<Step, 'maze'>,
): Step {
  const followUps = [...new Set([READING_MAZE, ...inquiries.flatMap(({ mazes }) => mazes)])];
  return { maze, says, rule, inquiries, followUps, activity };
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
