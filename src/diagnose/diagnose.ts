/** The whole check: the ladder, then random mazes, then speed. It stops at the first failure. */
import { battery } from './battery.js';
import { hasFewStates } from './blame.js';
import { type Explanation, explainFailure, explainRightLogic, type Stop } from './explanation.js';
import { findIncidentals, printsDebuggingLines } from './incidentals.js';
import { LADDER } from './ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from './ladder/large.js';
import type { Rung } from './ladder/rung.js';
import type { Program } from './program.js';
import type { Progress, Report, Warning } from './report.js';
import { RULE_IDS, type RuleId } from './rules.js';
import { ranOut } from './trial.js';
import { Trials } from './trials.js';

const SLOW_BEYOND_THE_CONTEST: Warning = {
  code: 'slow-beyond-contest',
  message:
    "It ran out of time or memory on our heaviest maze. That one is heavier than the contest's largest test, so this is no failure.",
};

class Diagnosis {
  readonly #trials: Trials;
  readonly #onProgress: (progress: Progress) => void;
  readonly #held = new Set<RuleId>();
  #heaviest: Report['heaviest'] = null;

  constructor(program: Program, onProgress: (progress: Progress) => void) {
    this.#trials = new Trials(program);
    this.#onProgress = onProgress;
  }

  async report(): Promise<Report> {
    const stop =
      (await this.#climb(LADDER)) ??
      (await this.#tryRandomMazes()) ??
      (await this.#climb([AS_HEAVY_AS_THE_CONTEST])) ??
      (await this.#tryHeaviest());
    const failed = stop && (await this.#explain(stop));
    const { warnings, refused } = await findIncidentals(this.#trials);
    if (this.#heaviest?.finished === false) warnings.push(SLOW_BEYOND_THE_CONTEST);
    return {
      compileError: null,
      ...(failed ?? explainRightLogic(refused, this.#trials)),
      held: this.#heldInOrder(),
      warnings: [...(this.#trials.program.warnings ?? []), ...warnings],
      heaviest: this.#heaviest,
    };
  }

  #heldInOrder(): RuleId[] {
    return RULE_IDS.filter((rule) => this.#held.has(rule));
  }

  #announce(activity: string, rule: RuleId | null = null): void {
    this.#onProgress({ held: this.#heldInOrder(), rule, activity });
  }

  async #climb(rungs: readonly Rung[]): Promise<Stop | undefined> {
    const trials = this.#trials.each(rungs.map(({ maze }) => maze));
    for (const [index, rung] of rungs.entries()) {
      this.#announce('Climbing the ladder', rung.rule);
      const { value: trial } = await trials.next();
      if (trial.verdict !== 'pass') return { trial, rung };
      if (rungs[index + 1]?.rule !== rung.rule) this.#held.add(rung.rule);
    }
    return undefined;
  }

  async #tryRandomMazes(): Promise<Stop | undefined> {
    this.#announce('Trying random mazes');
    for await (const trial of this.#trials.each(battery())) {
      if (trial.verdict !== 'pass') return { trial };
    }
    return undefined;
  }

  async #tryHeaviest(): Promise<Stop | undefined> {
    this.#announce('Trying the heaviest maze');
    const trial = await this.#trials.of(HEAVIEST);
    if (trial.verdict !== 'pass' && !ranOut(trial)) return { trial };
    this.#heaviest = { seconds: trial.run.seconds, finished: trial.verdict === 'pass' };
    return undefined;
  }

  async #explain(stop: Stop): Promise<Explanation | undefined> {
    const { trial, rung } = stop;
    // Printing a line for each of millions of states is slow, but says nothing about the search.
    if (ranOut(trial) && printsDebuggingLines(this.#trials) && !hasFewStates(trial))
      return undefined;
    if (rung) this.#held.delete(rung.rule);
    const announce = (activity: string): void => this.#announce(activity);
    const explanation = await explainFailure(stop, this.#trials, announce);
    if (explanation.rule) this.#held.delete(explanation.rule);
    return explanation;
  }
}

export function diagnose(
  program: Program,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Report> {
  return new Diagnosis(program, onProgress).report();
}
