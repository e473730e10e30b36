/** Tells the page what the checker is doing, and how far it has got. */
import type { OnStatus, Status } from '../protocol.js';

const STARTING = { held: [], rule: null };
/** A progress bar needs no more steps than these. */
const DOWNLOAD_STEPS = 100;
const TICK_MILLISECONDS = 250;
/** An estimated bar is this full at the usual time. It then slows down, and never quite fills. */
const USUAL_FRACTION = 0.8;

export class Statuses {
  #listener: OnStatus | undefined;
  #latest: Status | undefined;
  #ticking: ReturnType<typeof setInterval> | undefined;

  /** A listener that comes late, as when Check is pressed during warming, hears the latest status. */
  sendTo(listener: OnStatus | undefined): void {
    this.#listener = listener;
    if (this.#latest) listener?.(this.#latest);
  }

  readonly show = (status: Status): void => {
    clearInterval(this.#ticking);
    this.#send(status);
  };

  /** A compiler does not say how far it has got, so that is estimated from the usual time. */
  readonly tell = (activity: string, usualSeconds?: number): void => {
    this.show({ ...STARTING, activity, fraction: usualSeconds ? 0 : undefined });
    if (!usualSeconds) return;
    const began = performance.now();
    this.#ticking = setInterval(() => {
      const share = (performance.now() - began) / 1000 / usualSeconds;
      this.#send({ ...STARTING, activity, fraction: 1 - (1 - USUAL_FRACTION) ** share });
    }, TICK_MILLISECONDS);
  };

  showDownload(activity: string, done: number, total: number): void {
    const shown = this.#latest?.download?.done ?? Number.NEGATIVE_INFINITY;
    if (done - shown >= total / DOWNLOAD_STEPS)
      this.show({ ...STARTING, activity, fraction: done / total, download: { done, total } });
  }

  end(): void {
    clearInterval(this.#ticking);
    this.#listener = undefined;
  }

  #send(status: Status): void {
    this.#latest = status;
    this.#listener?.(status);
  }
}
