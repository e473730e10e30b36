/** Long work in short slices, between which the page responds. */
import type { Session } from './session.js';

const SLICE_MILLISECONDS = 8;
/** After the first slice, for the browser to paint whatever started the work. */
const PAINT_MILLISECONDS = 50;

export class Slices {
  readonly #session: Session;
  #work: Iterator<unknown> | undefined;
  #resumesAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get busy(): boolean {
    return this.#work !== undefined;
  }

  /** Replaces any earlier work. The first slice runs at once, so that short work never shows as busy. */
  start(work: Iterator<unknown>): void {
    this.#work = work;
    if (this.#session.awake) this.#slice();
    this.#resumesAt = performance.now() + PAINT_MILLISECONDS;
  }

  stop(): void {
    this.#work = undefined;
  }

  /** Starts or stops the clock; see Playback.run. */
  run(awake: boolean): void {
    clearTimeout(this.#timer);
    if (!awake || !this.busy) return;
    const next = this.#session.act(() => this.#slice());
    this.#timer = setTimeout(next, Math.max(0, this.#resumesAt - performance.now()));
  }

  #slice(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.#work && performance.now() < deadline) {
      if (this.#work.next().done) this.stop();
    }
  }
}
