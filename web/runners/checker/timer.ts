/**
 * Runs a program against the judge's time limit. A browser tells only the time on the clock, which
 * depends on the runtime, the computer and how busy that is. So a slow run is followed by a
 * yardstick, a program of ours in the same runtime, and is scaled by how much that was slowed.
 */
import type { Run, RunRequest } from '../../../src/check/judge/run.js';
import { GAP, keepBothEnds } from '../../../src/check/languages/limits.js';
import type { Remote } from '../remote.js';
import { withoutPause } from './pauses.js';
import type { End, Printed } from './run-monitor.js';

/** Until the yardstick has been run. */
const USUAL_SLOWDOWN = 1.5;
/** A run within this share of the limit is within the limit, however busy the computer was. */
const SURELY_IN_TIME = 0.25;
/** A run is ended a little after its limit, so that a small change of scale needs no second try. */
const GRACE = 1.25;
/** The yardstick runs for this share of the run's time, to meet the same ups and downs. */
const SAMPLE_SHARE = 0.2;
const MOST_TRIES = 3;

/** A worker that runs programs. `Code` is a program in the form that it takes. */
export interface Runtime<Code> {
  run(code: Code, request: RunRequest, slowdown: number): Promise<End>;
}

export interface Setting<Code> {
  /** The worker, started again if it was ended. */
  runtime(): Promise<Remote<Runtime<Code>>>;
  yardstick(): Promise<Code>;
  readonly signal: AbortSignal;
}

export class Timer<Code> {
  readonly #limit: number;
  readonly #yardstickSeconds: number;
  #slowdown = USUAL_SLOWDOWN;

  /** `yardstickSeconds` is what the yardstick takes outside a browser. */
  constructor(limit: number, yardstickSeconds: number) {
    this.#limit = limit;
    this.#yardstickSeconds = yardstickSeconds;
  }

  async run(code: Code, request: RunRequest, setting: Setting<Code>): Promise<Run> {
    for (let tries = 1; ; tries++) {
      const most = GRACE * this.#limit * this.#slowdown;
      const run = await withoutPause(() => this.#once(code, request, setting, most));
      const scaled = (): number => run.seconds / this.#slowdown;
      const seemedLate = scaled() > this.#limit;
      if (run.seconds > SURELY_IN_TIME * this.#limit)
        this.#slowdown = await this.#measure(setting, SAMPLE_SHARE * run.seconds);
      const late = scaled() > this.#limit;
      if (late === seemedLate || tries === MOST_TRIES) return { ...run, seconds: scaled() };
    }
  }

  async #measure(setting: Setting<Code>, seconds: number): Promise<number> {
    const yardstick = await setting.yardstick();
    const time = async (): Promise<number> =>
      (await withoutPause(() => this.#once(yardstick, { maze: '', files: [] }, setting))).seconds;
    // The first run is slow, because a browser optimises only code that it has seen at work.
    await time();
    let [runs, total] = [0, 0];
    for (; total < seconds; runs++) total += await time();
    return total / runs / this.#yardstickSeconds;
  }

  async #once(
    code: Code,
    request: RunRequest,
    setting: Setting<Code>,
    most?: number,
  ): Promise<Run> {
    const runtime = await setting.runtime();
    let [stdout, stderr, lagging] = ['', '', false];
    runtime.worker.onmessage = ({ data }: MessageEvent<Printed>) => {
      if (!('lagging' in data)) return;
      stdout += data.stdout;
      stderr += data.stderr;
      lagging = data.lagging;
    };
    const deadline = most ? [AbortSignal.timeout(Math.ceil(1000 * most))] : [];
    const end = await runtime
      .call(({ run }) => run(code, request, this.#slowdown), setting.signal, ...deadline)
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
