/** A position among numbered steps, which can move on by itself. */
import type { Session } from './session.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_MILLISECONDS = 360;
/** The finished board stays for this many steps' time before the next walk begins. */
const REST_STEPS = 5;

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export class Playback {
  step = 0;
  length = 0;
  /** Steps at a time while playing. */
  stride = 1;
  speed = 1;
  playing = false;
  /** If set, playing goes on past the end: this starts what comes next. */
  next: (() => void) | undefined;
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get stepMilliseconds(): number {
    return STEP_MILLISECONDS / this.speed;
  }

  reset(length: number): void {
    this.run(false);
    this.length = length;
    this.step = 0;
  }

  play(): void {
    if (this.step === this.length && !this.next) this.step = 0;
    this.playing = this.length > 0;
  }

  pause(): void {
    this.playing = false;
    this.run(false);
  }

  seek(step: number): void {
    this.pause();
    this.step = Math.max(0, Math.min(Math.trunc(step) || 0, this.length));
  }

  /** Starts or stops the clock. It is called after each render, so each tick is drawn before the next. */
  run(awake: boolean): void {
    if (awake && this.playing) {
      const wait = this.stepMilliseconds * (this.step === this.length ? REST_STEPS : 1);
      this.#timer ??= setTimeout(
        this.#session.act(() => this.#tick()),
        wait,
      );
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  #tick(): void {
    this.#timer = undefined;
    if (this.step === this.length) this.next?.();
    else this.step = Math.min(this.step + this.stride, this.length);
    if (this.step === this.length && !this.next) this.playing = false;
  }
}
