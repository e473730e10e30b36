/**
 * The whole check. It runs the program until a maze shows a fault, and explains that fault. If none
 * does, the verdict depends on whether the contest would take the program as it stands, and on
 * whether every maze could be run.
 */
import { findHabits } from '../judge/habits.js';
import type { Program } from '../judge/run.js';
import { Trials } from '../judge/trials.js';
import type { CompileError, Warning } from '../languages/language.js';
import { climb } from './climb.js';
import { explainStop } from './explanation.js';
import type { Progress, Report } from './report.js';
import { explainRightLogic, refusedByCompiler } from './right-logic.js';
import { heavyTimes } from './speed.js';
import { programWarnings } from './warnings.js';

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
  const { stop, held, skipped } = await climb(trials, onProgress);
  const announce = (activity: string): void => onProgress({ held, rule: null, activity });
  // The further mazes of an explanation say nothing about how the program gives its answer.
  const habits = await findHabits(trials);
  const fault = stop && (await explainStop(stop, { trials, announce, lastSeconds }));
  // A program that does not compile as it stands never gets to be slow on the judge.
  const explanation =
    fault && !(program.compileError && fault.rule === 'speed')
      ? fault
      : explainRightLogic(habits, skipped, trials);
  const { warnings: slowness, ...times } = heavyTimes(trials, lastSeconds);
  const warnings = [
    ...programWarnings(trials, explanation.failure?.fault),
    ...habits.map(({ warning }) => warning),
    ...slowness,
  ];
  return {
    ...times,
    ...explanation,
    held: held.filter((rule) => rule !== explanation.rule),
    warnings,
  };
}
