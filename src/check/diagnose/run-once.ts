/** One run on a maze of the student's choice, judged as in a check. */
import type { Program } from '../judge/run.js';
import { Trials } from '../judge/trials.js';
import { describeOutcome } from './failure.js';
import type { Outcome } from './report.js';
import { traceOf } from './trace.js';

export async function runOnce(program: Program, maze: string): Promise<Outcome> {
  const trials = new Trials(program);
  const trial = await trials.of(maze);
  return { ...describeOutcome(trial, program), trace: await traceOf(trial, trials) };
}
