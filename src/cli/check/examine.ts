/** The whole check: run the battery, shrink the first failure, and look for its cause. */
import type { Diagnosis } from '../../diagnose/catalogue.js';
import { readMaze } from '../../model/maze.js';
import { heavyStage, largeStages, type Stage, smallStages } from './battery.js';
import { diagnoseLarge } from './large-mistakes.js';
import type { CompileFailure } from './program.js';
import type { Progress } from './progress.js';
import { shrink } from './shrink.js';
import { type Attempt, judge, type RunVerdict, type Trial } from './trial.js';
import type { Job, Workshop } from './workshop.js';

export interface Failure {
  readonly verdict: Exclude<RunVerdict, 'pass'>;
  readonly trial: Trial;
  readonly mistake: Diagnosis | undefined;
  /** The first group of mazes that the program did not pass. */
  readonly failedOn: 'small' | 'large' | 'heavy';
  readonly passed: number;
  readonly seconds: number;
}

export type Findings =
  | { readonly verdict: 'pass'; readonly passed: number }
  | ({ readonly verdict: 'compile-error' } & CompileFailure)
  | Failure;

class Examination {
  readonly trials: Trial[] = [];
  readonly #job: Job;
  readonly #workshop: Workshop;
  readonly #progress: Progress;

  constructor(job: Job, workshop: Workshop, progress: Progress) {
    this.#job = job;
    this.#workshop = workshop;
    this.#progress = progress;
  }

  attempts(activity: string): Attempt {
    return async (maze) => {
      this.#progress.show(activity, `run ${this.trials.length + 1}`);
      const trial = judge(maze, await this.#workshop.run(this.#job, String(maze.source)));
      this.trials.push(trial);
      return trial;
    };
  }

  async runUntil(
    stages: readonly Stage[],
    stops: (trial: Trial) => boolean,
  ): Promise<Trial | undefined> {
    for (const { name, mazes } of stages) {
      for (const text of mazes) {
        const known = this.trials.find(({ maze }) => maze.source === text);
        const trial =
          known ?? (await this.attempts(`Trying ${name}`)(readMaze(text, { strict: true })));
        if (stops(trial)) return trial;
      }
    }
    return undefined;
  }

  async investigate(first: Trial, failedOn: Failure['failedOn']): Promise<Failure> {
    const passed = this.trials.length - 1;
    // Slowness on a heavy maze is about its weight, which shrinking would take away.
    const tooSlow = first.verdict === 'timeout' && failedOn !== 'small';
    const trial = tooSlow
      ? first
      : await shrink(first, this.attempts('Shrinking the failing maze'));
    const mistake =
      failedOn === 'small' ? undefined : await diagnoseLarge(trial, this.attempts('Diagnosing'));
    const verdict = first.verdict as Failure['verdict'];
    return { verdict, trial, mistake, failedOn, passed, seconds: this.#job.seconds };
  }
}

export async function examine(job: Job, workshop: Workshop, progress: Progress): Promise<Findings> {
  const examination = new Examination(job, workshop, progress);
  const groups = [
    ['small', smallStages()],
    ['large', largeStages()],
    ['heavy', [heavyStage()]],
  ] as const;
  for (const [group, stages] of groups) {
    const failure = await examination.runUntil(stages, ({ verdict }) => verdict !== 'pass');
    if (failure) return examination.investigate(failure, group);
  }
  return { verdict: 'pass', passed: examination.trials.length };
}
