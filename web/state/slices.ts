/** Long work in short slices, between which the page responds. */
import type { Session } from './session.js';

const SLICE_MILLISECONDS = 10;

export class Slices {
  readonly #session: Session;
  #work: Iterator<unknown> | undefined;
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
  }

  stop(): void {
    this.#work = undefined;
  }

  /** Starts or stops the clock; see Playback.run. */
  run(awake: boolean): void {
    clearTimeout(this.#timer);
    if (awake && this.busy) this.#timer = setTimeout(this.#session.act(() => this.#slice()));
  }

  #slice(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (this.#work && performance.now() < deadline) {
      if (this.#work.next().done) this.stop();
    }
  }
}
