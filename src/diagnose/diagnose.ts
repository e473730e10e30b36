/** The whole check: the ladder, then random mazes, then speed. It stops at the first failure. */
import { battery } from './battery.js';
import { bySymptom, hasFewStates, inquire, overflowsRow } from './blame.js';
import { describeFailure, headline } from './failure.js';
import { hintsFor } from './hints.js';
import { findIncidentals, printsDebuggingLines } from './incidentals.js';
import { LADDER } from './ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from './ladder/large.js';
import type { Conclusion, Rung } from './ladder/rung.js';
import { TINY_SIZE } from './ladder/shapes.js';
import type { Program } from './program.js';
import {
  compileErrorReport,
  type Fault,
  type Progress,
  type Report,
  type Warning,
} from './report.js';
import { RULE_IDS, type RuleId } from './rules.js';
import { shrink } from './shrink.js';
import { judge, type Trial } from './trial.js';
import { Trials } from './trials.js';

type Failed = Pick<Report, 'verdict' | 'headline' | 'rule' | 'mistake' | 'failure'>;

const TOO_SLOW_BEYOND_THE_CONTEST: Warning = {
  code: 'slow-beyond-contest',
  message:
    "It ran out of time or memory on our heaviest maze. That one is heavier than the contest's largest test, so this is no failure.",
};

function ranOut({ run }: Trial): boolean {
  return ['timeout', 'stalled', 'memory', 'flood'].includes(run.ending);
}

class Diagnosis {
  readonly #program: Program;
  readonly #trials: Trials;
  readonly #onProgress: (progress: Progress) => void;
  readonly #held = new Set<RuleId>();
  #heaviest: Report['heaviest'] = null;

  constructor(program: Program, onProgress: (progress: Progress) => void) {
    this.#program = program;
    this.#trials = new Trials(program);
    this.#onProgress = onProgress;
  }

  async report(): Promise<Report> {
    const failed =
      (await this.#climb(LADDER)) ??
      (await this.#tryRandomMazes()) ??
      (await this.#climb([AS_HEAVY_AS_THE_CONTEST])) ??
      (await this.#tryHeaviest());
    const { warnings, refused } = await findIncidentals(this.#trials);
    if (this.#heaviest?.finished === false) warnings.push(TOO_SLOW_BEYOND_THE_CONTEST);
    return {
      compileError: null,
      ...(failed ?? this.#withRightLogic(refused)),
      held: this.#heldInOrder(),
      warnings: [...(this.#program.warnings ?? []), ...warnings],
      heaviest: this.#heaviest,
    };
  }

  #heldInOrder(): RuleId[] {
    return RULE_IDS.filter((rule) => this.#held.has(rule));
  }

  #announce(activity: string, rule: RuleId | null = null): void {
    this.#onProgress({ held: this.#heldInOrder(), rule, activity });
  }

  /** Printing a line for each of millions of states is slow, but says nothing about the search. */
  #drownsInOutput(trial: Trial): boolean {
    return ranOut(trial) && printsDebuggingLines(this.#trials) && !hasFewStates(trial);
  }

  async #climb(rungs: readonly Rung[]): Promise<Failed | undefined> {
    const trials = this.#trials.each(rungs.map(({ maze }) => maze));
    for (const [index, rung] of rungs.entries()) {
      this.#announce('Climbing the ladder', rung.rule);
      const trial: Trial = (await trials.next()).value;
      if (this.#drownsInOutput(trial)) continue;
      if (trial.verdict !== 'pass') return this.#explain(trial, rung);
      if (rungs[index + 1]?.rule !== rung.rule) this.#held.add(rung.rule);
    }
    return undefined;
  }

  async #tryRandomMazes(): Promise<Failed | undefined> {
    this.#announce('Trying random mazes');
    for await (const trial of this.#trials.each(battery())) {
      if (this.#drownsInOutput(trial)) return undefined;
      if (trial.verdict !== 'pass') return this.#explain(trial);
    }
    return undefined;
  }

  async #tryHeaviest(): Promise<Failed | undefined> {
    if (!this.#held.has('speed')) return undefined;
    this.#announce('Trying the heaviest maze');
    const trial = await this.#trials.of(HEAVIEST);
    if (trial.verdict !== 'pass' && !ranOut(trial)) return this.#explain(trial);
    this.#heaviest = { seconds: trial.run.seconds, finished: trial.verdict === 'pass' };
    return undefined;
  }

  /** Runs it again with memory checks, where a bad index is likely. */
  async #inspect(trial: Trial): Promise<Fault | undefined> {
    const { run, maze, text } = trial;
    const large = maze.size > TINY_SIZE && hasFewStates(trial);
    if (run.fault || !(run.ending === 'crash' || large)) return run.fault;
    this.#announce('Running it again with memory checks');
    return this.#program.inspect?.({ maze: text, files: this.#trials.files });
  }

  async #conclude(
    trial: Trial,
    rung: Rung | undefined,
    fault: Fault | undefined,
  ): Promise<Conclusion> {
    if (rung?.rule === 'runs') return {};
    if (rung?.rule === 'wide-rows' && overflowsRow(trial, fault))
      return { mistake: 'short-row-buffer' };
    if (rung?.rule === 'wide-rows' && (fault || trial.verdict === 'crash'))
      return { mistake: (await inquire(rung, trial, this.#trials)).mistake };
    if (trial.verdict !== 'wrong-answer') return bySymptom(trial);
    // After a bad index, its answers are no evidence of anything else.
    return rung && !fault ? inquire(rung, trial, this.#trials) : {};
  }

  async #explain(first: Trial, rung?: Rung): Promise<Failed> {
    let fault = await this.#inspect(first);
    // Only the second run can tell that a crash was a stack overflow.
    let trial = judge(first.text, { ...first.run, fault });
    const conclusion = await this.#conclude(trial, rung, fault);
    const { rule = rung?.rule ?? null, shownOn, mistake = null } = conclusion;
    for (const broken of [rung?.rule, rule]) if (broken) this.#held.delete(broken);

    if (shownOn) trial = await this.#trials.of(shownOn.maze);
    else if (!rule && !ranOut(first) && !this.#program.replayed) {
      this.#announce('Shrinking the failing maze');
      trial = await shrink(first, (maze) => this.#trials.of(maze));
      if (trial !== first) fault = fault && (await this.#inspect(trial));
    }
    const says = (shownOn ?? (trial.text === rung?.maze ? rung : undefined))?.says ?? '';
    const hints = [conclusion.hint ?? [], hintsFor(trial, rule, fault)].flat();
    const failure = describeFailure(trial, {
      says,
      fault: fault ?? null,
      findings: conclusion.finding ? [conclusion.finding] : [],
      hints: [...new Set(hints)],
    });
    return { verdict: trial.verdict, headline: headline(trial), rule, mistake, failure };
  }

  #withRightLogic(refused: Trial | undefined): Failed {
    const { compileError } = this.#program;
    if (compileError) return compileErrorReport(compileError);
    const blameless = { rule: null, mistake: null };
    if (!refused || refused.verdict === 'pass') {
      const passed = [...this.#trials.seen.values()].filter(({ verdict }) => verdict === 'pass');
      const summary = `Passed: the right answer on ${passed.length} mazes.`;
      return { ...blameless, verdict: 'pass', headline: summary, failure: null };
    }
    const notes = { says: '', fault: refused.run.fault ?? null, findings: [], hints: [] };
    return {
      ...blameless,
      verdict: refused.verdict,
      headline: `${headline(refused)} Apart from the warning, every answer was right.`,
      failure: describeFailure(refused, notes),
    };
  }
}

export function diagnose(
  program: Program,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Report> {
  return new Diagnosis(program, onProgress).report();
}
