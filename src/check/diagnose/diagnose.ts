/** The whole check. It climbs through the plan, and stops at the first failure. */
import { findHabits } from '../judge/habits.js';
import { ranOut } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import { Trials } from '../judge/trials.js';
import { HEAVIEST } from '../ladder/large.js';
import { RULE_IDS, type RuleId } from '../ladder/rules.js';
import type { CompileError, Warning } from '../languages/language.js';
import { explainFailure, type Stop } from './explanation.js';
import { climb } from './plan.js';
import type { Progress, Report } from './report.js';
import { explainRightLogic, refusedByCompiler } from './right-logic.js';
import { timingOf } from './timing.js';
import { cautions } from './warnings.js';

export function compileErrorReport(
  compileError: CompileError,
  warnings: readonly Warning[] = [],
): Report {
  const untried = { held: [], speed: null, heaviest: null };
  return { ...refusedByCompiler(compileError), ...untried, warnings };
}

/** `lastSeconds` is `speed.seconds` from the last check of the same program. */
export async function diagnose(
  program: Program,
  onProgress: (progress: Progress) => void = () => {},
  lastSeconds?: number,
): Promise<Report> {
  const trials = new Trials(program);
  const passed = new Set<RuleId | null>();
  const held = (): RuleId[] => RULE_IDS.filter((rule) => passed.has(rule));
  const announce = (activity: string, rule: RuleId | null = null): void =>
    onProgress({ held: held(), rule, activity });

  async function firstFailure(): Promise<Stop | undefined> {
    const steps = climb();
    const runs = trials.each(steps.map(({ maze }) => maze));
    for (const [index, step] of steps.entries()) {
      announce(step.activity, step.rule);
      const { value: trial } = await runs.next();
      const excused = step.maze === HEAVIEST && (ranOut(trial) || trial.ending === 'our-limit');
      if (trial.verdict !== 'pass' && !excused) return { trial, step };
      if (steps[index + 1]?.rule !== step.rule) passed.add(step.rule);
    }
    return undefined;
  }

  const stop = await firstFailure();
  if (stop) passed.delete(stop.step.rule);
  // Before the further mazes, whose failures say nothing of how the program gives its answer.
  const habits = await findHabits(trials);
  // A program that does not compile as it stands never gets to be slow on the judge.
  const onlySlow = stop?.step.rule === 'speed' && ranOut(stop.trial);
  const explanation =
    stop && !(program.compileError && onlySlow)
      ? await explainFailure(stop, trials, announce)
      : explainRightLogic(habits, trials);
  passed.delete(explanation.rule);
  const { warnings: slowness, ...times } = timingOf(trials, lastSeconds);
  const warnings = [
    ...(program.warnings ?? []),
    ...habits.map(({ warning }) => warning),
    ...cautions(trials, explanation.failure?.fault),
    ...slowness,
  ];
  return { ...explanation, ...times, held: held(), warnings };
}
