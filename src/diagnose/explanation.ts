/** Looks into the run at which the check stopped, and gives the verdict. */
import { blame, hasFewStates } from './blame.js';
import { describeFailure, headline } from './failure.js';
import { hintsFor } from './hints.js';
import type { Rung } from './ladder/rung.js';
import { TINY_SIZE } from './ladder/shapes.js';
import { compileErrorReport, type Fault, type Report } from './report.js';
import { shrink } from './shrink.js';
import { judge, ranOut, type Trial } from './trial.js';
import type { Trials } from './trials.js';

export interface Stop {
  readonly trial: Trial;
  /** Absent for a random maze. */
  readonly rung?: Rung;
}

export type Explanation = Pick<Report, 'verdict' | 'headline' | 'rule' | 'mistake' | 'failure'>;

/** A crash, or a failure that only a large maze shows, may well come from a bad index. */
function deservesInspection(trial: Trial): boolean {
  if (trial.run.ending === 'crash') return true;
  return trial.maze.size > TINY_SIZE && hasFewStates(trial);
}

export async function explainFailure(
  { trial: first, rung }: Stop,
  trials: Trials,
  announce: (activity: string) => void,
): Promise<Explanation> {
  const { program, files } = trials;
  async function faultIn(trial: Trial): Promise<Fault | undefined> {
    if (trial.run.fault || !program.inspect || !deservesInspection(trial)) return trial.run.fault;
    announce('Running it again with memory checks');
    return program.inspect({ maze: trial.text, files });
  }

  let fault = await faultIn(first);
  // Only the second run can tell that a crash was a stack overflow.
  let trial = judge(first.text, { ...first.run, fault });
  announce('Looking for the cause');
  const conclusion = await blame(trial, rung, trials);
  const { rule = rung?.rule ?? null, shownOn, mistake = null, finding, hint } = conclusion;

  if (shownOn && shownOn.maze !== first.text) trial = await trials.of(shownOn.maze);
  else if (!rule && !ranOut(first) && !program.replayed) {
    announce('Shrinking the failing maze');
    const smallest = await shrink(first, (maze) => trials.of(maze));
    if (smallest !== first) [trial, fault] = [smallest, await faultIn(smallest)];
  }
  const failure = describeFailure(trial, {
    says: [shownOn, rung].find((point) => point?.maze === trial.text)?.says ?? '',
    fault: fault ?? null,
    findings: finding ? [finding] : [],
    hints: [...new Set([hint ?? [], hintsFor(trial, rule, fault)].flat())],
  });
  return { verdict: trial.verdict, headline: headline(trial), rule, mistake, failure };
}

/** No rule is broken, but the judge may still refuse the program. */
export function explainRightLogic(refused: Trial | undefined, trials: Trials): Explanation {
  const { compileError } = trials.program;
  if (compileError) return compileErrorReport(compileError);
  const blameless = { rule: null, mistake: null };
  if (!refused || refused.verdict === 'pass') {
    const passed = [...trials.seen.values()].filter(({ verdict }) => verdict === 'pass');
    const summary = `Passed: the right answer on ${passed.length} mazes.`;
    return { ...blameless, verdict: 'pass', headline: summary, failure: null };
  }
  const notes = { says: '', fault: refused.run.fault ?? null, findings: [], hints: [] };
  return {
    ...blameless,
    verdict: refused.verdict,
    headline: `${headline(refused)} Apart from what the warnings say, every answer was right.`,
    failure: describeFailure(refused, notes),
  };
}
