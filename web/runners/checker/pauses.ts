/**
 * A computer may stand still, as when its lid is shut, and that time must not count against a
 * program. This thread only waits during a run, so a long gap between its beats shows such a pause.
 */
const BEAT_MILLISECONDS = 100;
const LONGEST_GAP_MILLISECONDS = 600;
const MOST_TRIES = 3;

/** Does the work again if the computer stood still meanwhile. */
export async function withoutPause<Value>(work: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    let [last, paused] = [performance.now(), false];
    const beat = (): void => {
      paused ||= performance.now() - last > LONGEST_GAP_MILLISECONDS;
      last = performance.now();
    };
    const beating = setInterval(beat, BEAT_MILLISECONDS);
    const value = await work().finally(() => clearInterval(beating));
    beat();
    if (!paused || tries === MOST_TRIES) return value;
  }
}
