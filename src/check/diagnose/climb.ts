/**
 * Runs a program through the plan, and stops at its first failure. Three things shorten the way:
 *
 * - A maze on which the program meets a limit of ours is skipped, as it shows nothing either way.
 * - Once the growing mazes show that it is far too slow, the larger mazes are not run.
 * - Once it has printed more on one maze than we keep, it gets no maze that would print still more.
 *   The heavy mazes are the exception if it prints only to standard error, as it could yet pass.
 */
import { onlyNumber } from '../judge/answer.js';
import { ranOut, type Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../ladder/large.js';
import { RULE_IDS, type RuleId } from '../ladder/rules.js';
import { GAP } from '../languages/limits.js';
import { plan, type Stage, type Step } from './plan.js';
import type { Progress } from './report.js';
import { hasFewStates, isFarTooSlow, statesIn } from './speed.js';

/** Skipped mazes may take this many times the limit for one run, and then the check gives up. */
const PATIENCE_IN_LIMITS = 4;

export type Stop =
  | { readonly kind: 'failed'; readonly trial: Trial; readonly step: Step }
  | { readonly kind: 'far-too-slow' }
  | { readonly kind: 'prints-too-much'; readonly trial: Trial };

export interface Climb {
  /** Undefined if no maze showed a fault. */
  readonly stop: Stop | undefined;
  readonly held: readonly RuleId[];
  /** The runs that met a limit of ours, apart from one on the heaviest maze. */
  readonly skipped: readonly Trial[];
}

function printedMoreThanWeKeep({ run }: Trial): boolean {
  return run.stdout.includes(GAP) || run.stderr.includes(GAP);
}

function stopAt(trial: Trial, step: Step): Stop {
  // A flood on a small maze is a loop that prints, which is a bug of its own.
  const printing = trial.ending === 'flood' || printedMoreThanWeKeep(trial);
  const searching = ['flood', 'timeout'].includes(trial.ending) && !hasFewStates(trial);
  return printing && searching
    ? { kind: 'prints-too-much', trial }
    : { kind: 'failed', trial, step };
}

export async function climb(
  trials: Trials,
  onProgress: (progress: Progress) => void,
): Promise<Climb> {
  const passed = new Set<RuleId | null>();
  const inDoubt = new Set<RuleId | null>();
  const skipped: Trial[] = [];
  let chatty: Trial | undefined;
  const held = (): RuleId[] => RULE_IDS.filter((rule) => passed.has(rule) && !inDoubt.has(rule));
  const outOfPatience = (): boolean =>
    skipped.reduce((sum, { run }) => sum + run.seconds, 0) >
      PATIENCE_IN_LIMITS * trials.program.seconds ||
    skipped.at(-1)?.text === AS_HEAVY_AS_THE_CONTEST.maze;

  async function runStage({ kind, activity, steps: all }: Stage): Promise<Stop | undefined> {
    if (chatty && kind === 'heavy' && onlyNumber(chatty.run.stdout) === undefined)
      return { kind: 'prints-too-much', trial: chatty };
    const most = chatty && kind !== 'heavy' ? statesIn(chatty.text) : undefined;
    const steps = most ? all.filter(({ maze }) => statesIn(maze) < most) : all;
    const runs = trials.each(steps.map(({ maze }) => maze));
    for (const [done, step] of steps.entries()) {
      if (outOfPatience()) return undefined;
      onProgress({ held: held(), rule: step.rule, activity, mazes: { done, total: steps.length } });
      const trial: Trial = (await runs.next()).value;
      // No contest test is as heavy as the heaviest maze, so running out there is no failure.
      if (step.maze === HEAVIEST && (ranOut(trial) || trial.ending === 'our-limit')) continue;
      if (trial.verdict !== 'pass') inDoubt.add(step.rule);
      if (trial.ending === 'our-limit') skipped.push(trial);
      else if (trial.verdict !== 'pass') return stopAt(trial, step);
      else if (printedMoreThanWeKeep(trial) && !hasFewStates(trial)) chatty ??= trial;
      if (steps[done + 1]?.rule !== step.rule) passed.add(step.rule);
      if (kind === 'growing' && isFarTooSlow(trials))
        return chatty ? { kind: 'prints-too-much', trial: chatty } : { kind: 'far-too-slow' };
    }
    return undefined;
  }

  let stop: Stop | undefined;
  for (const stage of plan()) {
    if (!stop && !outOfPatience()) stop = await runStage(stage);
  }
  return { stop, held: held(), skipped };
}
