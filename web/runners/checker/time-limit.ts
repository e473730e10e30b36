/** A browser tells only the time on the clock, so the limit allows for its being slow, or busy. */
import { TINY_SIZE } from '../../../src/diagnose/ladder/shapes.js';
import { JUDGE_SECONDS, type Language, type Run } from '../../../src/diagnose/program.js';

/** A program may take this many times as long in a browser, with its indexes checked. */
const SLOWDOWN = 3;
/** A tiny maze takes a small part of any limit. Less slack finds an endless loop sooner. */
const TINY_SLOWDOWN = 1.5;
const MOST_CROWDING = 10;
const SAMPLE_MILLISECONDS = 300;
/** Some clocks tick by the millisecond. A longer jump is time that went to another program. */
const LONGEST_TICK = 2;

/** 1 on an idle computer, and 4 where a thread gets a quarter of a processor. */
function crowding(): number {
  const start = performance.now();
  let [last, ours] = [start, 0];
  while (last - start < SAMPLE_MILLISECONDS) {
    const now = performance.now();
    if (now - last <= LONGEST_TICK) ours += now - last;
    last = now;
  }
  return Math.min(Math.round((last - start) / ours), MOST_CROWDING);
}

/** `run` starts the clock when it is ready, and gives the signal to `Remote.call`. */
export async function withTimeLimit<Finished extends Run>(
  language: Language,
  maze: string,
  run: (startClock: () => AbortSignal) => Promise<Finished>,
): Promise<Finished | Run> {
  const attempt = (seconds: number): Promise<Finished | Run> =>
    run(() => AbortSignal.timeout(1000 * seconds)).catch((error) => {
      if (error?.name !== 'TimeoutError') throw error;
      return { ending: 'timeout', stdout: '', stderr: '', seconds };
    });
  const tiny = Number.parseInt(maze, 10) <= TINY_SIZE;
  const limit = JUDGE_SECONDS[language] * (tiny ? TINY_SLOWDOWN : SLOWDOWN);
  const first = await attempt(limit);
  const factor = first.ending === 'timeout' ? crowding() : 1;
  return factor > 1 ? attempt(limit * factor) : first;
}
