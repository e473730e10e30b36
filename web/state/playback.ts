/** A position among numbered steps, which can move on by itself. */
import type { Session } from './session.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** In milliseconds at normal speed. */
const WALKING_PACE = 360;
const WALKING_REST = 1800;

export function prefersStillness(): boolean {
  // jsdom has no media queries.
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches === true;
}

export class Playback {
  step = 0;
  length = 0;
  /** Steps at a time while playing. */
  stride = 1;
  speed = 1;
  playing = false;
  /** Milliseconds from one tick to the next, at normal speed. */
  pace = WALKING_PACE;
  /** How long the last step stays before `next`. */
  rest = WALKING_REST;
  /** When drawing is too slow for the pace, it leaves ticks out and still ends on time. */
  keepsTime = false;
  /** If set, playing goes on past the end: this starts what comes next. */
  next: (() => void) | undefined;
  readonly #session: Session;
  readonly #moved: ((from: number) => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #tickedAt: number | undefined;

  /** `moved` is told of each move but a reset. */
  constructor(session: Session, moved?: (from: number) => void) {
    this.#moved = moved;
    this.#session = session;
  }

  get stepMilliseconds(): number {
    return this.pace / this.speed;
  }

  reset(length: number): void {
    this.run(false);
    this.length = length;
    this.step = 0;
  }

  play(): void {
    if (this.step === this.length && !this.next) this.#moveTo(0);
    this.playing = this.length > 0;
  }

  pause(): void {
    this.playing = false;
    this.run(false);
  }

  seek(step: number): void {
    this.pause();
    this.#moveTo(Math.trunc(step) || 0);
  }

  /** Starts or stops the clock. It is called after each render, so each tick is drawn before the next. */
  run(awake: boolean): void {
    if (!awake || !this.playing) {
      clearTimeout(this.#timer);
      this.#timer = this.#tickedAt = undefined;
      return;
    }
    const interval = (this.step === this.length ? this.rest : this.pace) / this.speed;
    // The time that drawing took counts, so a slow machine keeps the pace.
    const spent = this.#tickedAt === undefined ? 0 : performance.now() - this.#tickedAt;
    this.#timer ??= setTimeout(
      this.#session.act(() => this.#tick()),
      interval - spent,
    );
  }

  #moveTo(step: number): void {
    const from = this.step;
    this.step = Math.max(0, Math.min(step, this.length));
    this.#moved?.(from);
  }

  #tick(): void {
    const now = performance.now();
    const owed = this.keepsTime ? (now - (this.#tickedAt ?? now)) / this.stepMilliseconds : 0;
    this.#timer = undefined;
    // What is owed beyond whole ticks is carried over.
    this.#tickedAt = now - (owed > 1 ? owed % 1 : 0) * this.stepMilliseconds;
    if (this.step === this.length) this.next?.();
    else this.#moveTo(this.step + this.stride * Math.max(1, Math.floor(owed)));
    if (this.step === this.length && !this.next) this.playing = false;
  }
}
