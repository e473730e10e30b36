/** A position among numbered steps, which can move on by itself. */
import { batch, computed, effect, signal } from '@preact/signals-core';
import type { Field } from './state.js';
import type { Tools } from './tools.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** In milliseconds at normal speed. */
const WALKING_PACE = 360;
const WALKING_REST = 1800;
/** Ticks that come quicker than this leave a slow computer no frames for scrolling. */
const HURRIED_PACE = 100;
const GIVES_WAY_FOR = 150;
const LONGEST_WAIT = 720;

export function prefersStillness(): boolean {
  // jsdom has no media queries.
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches === true;
}

/** What there is to play. Another track starts afresh. */
export interface Track {
  readonly length: number;
  /** Steps at a time while playing. */
  readonly stride?: number;
  /** Milliseconds from one tick to the next, at normal speed. */
  readonly pace?: number;
  /** When drawing is too slow for the pace, it leaves ticks out and still ends on time. */
  readonly keepsTime?: boolean;
  /** If set, playing goes on past the end: after a rest, this starts what comes next. */
  readonly next?: (() => void) | undefined;
  readonly rest?: number;
}

export interface PlaybackOptions {
  readonly track: () => Track | undefined;
  /** Undefined while it plays, so that only a place where it stopped is saved or shared. */
  readonly pausedAt: Field<number | undefined>;
  /** Whether it plays unasked. */
  readonly autoplays?: () => boolean;
  /** Until it plays, it shows its last step and not its first. */
  readonly restsAtEnd?: boolean;
  readonly onTick?: (from: number) => void;
  readonly onPause?: () => void;
}

export class Playback {
  readonly speed: Field<number>;
  readonly #options: PlaybackOptions;
  readonly #played = signal<{ track: Track | undefined; step: number } | undefined>(undefined);
  #tickedAt: number | undefined;
  #givesWayUntil = 0;

  constructor({ speed, running }: Pick<Tools, 'speed' | 'running'>, options: PlaybackOptions) {
    this.speed = speed;
    const track = computed(options.track);
    this.#options = { ...options, track: () => track.value };
    effect(() => {
      if (running.value && this.playing && track.value) return this.#schedule(track.value);
      this.#tickedAt = undefined;
    });
  }

  get length(): number {
    return this.#options.track()?.length ?? 0;
  }

  get step(): number {
    const { pausedAt, restsAtEnd } = this.#options;
    const first = restsAtEnd && !this.playing ? this.length : 0;
    return Math.min(pausedAt.value ?? this.#playedStep ?? first, this.length);
  }

  get playing(): boolean {
    const { pausedAt, track, autoplays } = this.#options;
    if (pausedAt.value !== undefined || !track()) return false;
    return this.#playedStep !== undefined || (autoplays?.() === true && !prefersStillness());
  }

  /** It has been neither played nor paused on this track. */
  get untouched(): boolean {
    return this.#options.pausedAt.value === undefined && this.#playedStep === undefined;
  }

  get stepMilliseconds(): number {
    return (this.#options.track()?.pace ?? WALKING_PACE) / this.speed.value;
  }

  get #playedStep(): number | undefined {
    const played = this.#played.value;
    return played && played.track === this.#options.track() ? played.step : undefined;
  }

  play(): void {
    const track = this.#options.track();
    const step = this.step === track?.length && !track.next ? 0 : this.step;
    batch(() => {
      this.reset();
      this.#played.value = { track, step };
    });
  }

  pause(): void {
    this.seek(this.step);
  }

  /** Pauses at a step, or else where it rests. */
  seek(step: number = this.#options.restsAtEnd ? this.length : 0): void {
    batch(() => {
      this.#options.onPause?.();
      this.reset();
      this.#options.pausedAt.value = Math.max(0, Math.min(Math.trunc(step) || 0, this.length));
    });
  }

  reset(): void {
    this.#tickedAt = undefined;
    batch(() => {
      this.#played.value = this.#options.pausedAt.value = undefined;
    });
  }

  /** The user is scrolling. Fast playing keeps its pace for now, but is drawn less often. */
  readonly giveWay = (): void => {
    if (this.stepMilliseconds < HURRIED_PACE)
      this.#givesWayUntil = performance.now() + GIVES_WAY_FOR;
  };

  /** Returns the way to call the tick off. */
  #schedule(track: Track): () => void {
    const rest = (track.rest ?? WALKING_REST) / this.speed.value;
    const interval = this.step === track.length ? rest : this.stepMilliseconds;
    // The time that drawing took counts, so a slow machine keeps the pace.
    const spent = this.#tickedAt === undefined ? 0 : performance.now() - this.#tickedAt;
    const latest = performance.now() + LONGEST_WAIT;
    const tickOrWait = (waited: boolean): void => {
      const wait = Math.min(this.#givesWayUntil, latest) - performance.now();
      if (wait > 0) timer = setTimeout(tickOrWait, wait, true);
      else batch(() => this.#tick(track, waited));
    };
    let timer = setTimeout(tickOrWait, interval - spent, false);
    return () => clearTimeout(timer);
  }

  #tick(track: Track, waited: boolean): void {
    const { length, stride = 1, keepsTime, next } = track;
    const [from, now] = [this.step, performance.now()];
    const owed = keepsTime || waited ? (now - (this.#tickedAt ?? now)) / this.stepMilliseconds : 0;
    const step = Math.min(from + stride * Math.max(1, Math.floor(owed)), length);
    // What is owed beyond whole ticks is carried over.
    this.#tickedAt = now - (owed > 1 ? owed % 1 : 0) * this.stepMilliseconds;
    if (step === length && !next) this.seek(length);
    else if (from === length) next?.();
    else {
      this.#played.value = { track, step };
      this.#options.onTick?.(from);
    }
  }
}
