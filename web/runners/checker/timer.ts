/**
 * Runs a program against the judge's time limit. A browser tells only the time on the clock, which
 * depends on the runtime, the computer and how busy that is. So a slow run is followed by a
 * yardstick: a program of ours, in the same runtime, whose time outside a browser we know. The run's
 * time is divided by how much the yardstick was slowed. If that moves it to the other side of the
 * limit, the computer's speed has changed, and the program is run again.
 */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { GAP, keepBothEnds } from '../../../src/check/languages/limits.js';
import type { Remote } from '../remote.js';
import { withoutPause } from './pauses.js';
import type { End, Printed } from './run-monitor.js';

/** This is assumed until the yardstick has been run. */
const USUAL_SLOWDOWN = 1.5;
/** A run within this share of the limit is within the limit, however busy the computer was. */
const SURELY_IN_TIME = 0.25;
/** A run is ended a little after its limit, so that a small change of scale needs no second try. */
const GRACE = 1.25;
/** The yardstick runs for this share of the run's time, to meet the same ups and downs. */
const SAMPLE_SHARE = 0.2;
const FIRST_SAMPLE_SECONDS = 0.3;
/** A shorter run than this share of the limit is not worth a yardstick, even if none is fresh. */
const NOTABLE_SHARE = 0.1;
const FRESH_SECONDS = 10;
/** A runtime that can end a late run by itself is given this much longer to do so. */
const TIME_TO_HALT = 1.08;
const MOST_TRIES = 3;

/** A worker that runs programs. `Code` is a program in the form that this worker takes. */
export interface Runtime<Code> {
  run(code: Code, request: RunRequest, slowdown: number, mostSeconds?: number): Promise<End>;
}

export interface RuntimeAccess<Code> {
  /** Gives the worker, and starts it again if it was ended. */
  runtime(): Promise<Remote<Runtime<Code>>>;
  yardstick(): Promise<Code>;
  readonly signal: AbortSignal;
}

export class Timer<Code> {
  readonly #yardstickSeconds: number;
  #slowdown = USUAL_SLOWDOWN;
  #measuredAt = Number.NEGATIVE_INFINITY;

  /** `yardstickSeconds` is what the yardstick takes outside a browser. */
  constructor(yardstickSeconds: number) {
    this.#yardstickSeconds = yardstickSeconds;
  }

  async run(
    code: Code,
    request: RunRequest,
    limit: number,
    access: RuntimeAccess<Code>,
  ): Promise<Run> {
    for (let tries = 1; ; tries++) {
      const most = GRACE * limit * this.#slowdown;
      const run = await withoutPause(() => this.#once(code, request, access, most));
      const scaled = (): number => run.seconds / this.#slowdown;
      const seemedLate = scaled() > limit;
      if (this.#needsYardstick(run, limit))
        await this.calibrate(access, SAMPLE_SHARE * run.seconds);
      const late = scaled() > limit;
      if (late === seemedLate || tries === MOST_TRIES) return { ...run, seconds: scaled() };
    }
  }

  #needsYardstick({ ending, seconds }: Run, limit: number): boolean {
    // Any other ending is a verdict by itself, whenever it came.
    if (ending !== 'finished' && ending !== 'timeout') return false;
    const isFresh = performance.now() - this.#measuredAt < 1000 * FRESH_SECONDS;
    return seconds > (isFresh ? SURELY_IN_TIME : NOTABLE_SHARE) * limit;
  }

  /** Runs the yardstick for about so long. Doing that in advance saves a slow run its second try. */
  async calibrate(access: RuntimeAccess<Code>, seconds = FIRST_SAMPLE_SECONDS): Promise<void> {
    const yardstick = await access.yardstick();
    const time = async (): Promise<number> =>
      (await withoutPause(() => this.#once(yardstick, { maze: '', files: [] }, access))).seconds;
    // The first run is slow, because a browser optimises only code that it has seen at work.
    await time();
    let [runs, total] = [0, 0];
    for (; total < seconds; runs++) total += await time();
    this.#slowdown = total / runs / this.#yardstickSeconds;
    this.#measuredAt = performance.now();
  }

  async #once(
    code: Code,
    request: RunRequest,
    access: RuntimeAccess<Code>,
    most?: number,
  ): Promise<Run> {
    const runtime = await access.runtime();
    let [stdout, stderr, lagging] = ['', '', false];
    runtime.worker.onmessage = ({ data }: MessageEvent<Printed>) => {
      if (!('lagging' in data)) return;
      stdout += data.stdout;
      stderr += data.stderr;
      lagging = data.lagging;
    };
    const deadline = most ? [AbortSignal.timeout(Math.ceil(1000 * most * TIME_TO_HALT))] : [];
    const end = await runtime
      .call(({ run }) => run(code, request, this.#slowdown, most), access.signal, ...deadline)
      .catch((error): End => {
        if (error?.name !== 'TimeoutError' || !most) throw error;
        return { ending: 'timeout', seconds: most };
      })
      .finally(() => {
        runtime.worker.onmessage = null;
      });
    const kept = (text: string): string =>
      keepBothEnds(text) + (text && lagging && end.ending === 'timeout' ? GAP : '');
    return { ...end, stdout: kept(stdout), stderr: kept(stderr) };
  }
}
