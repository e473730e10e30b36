/** Plays one walk: its scene, its sentence and its controls. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/messages/words.js';
import { Route } from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import { narrateStep } from '../../src/model/narrate.js';
import type { Scene } from '../stage/scene.js';
import { Playback, type PlaybackOptions, type Track } from '../state/playback.js';
import type { Tools } from '../state/tools.js';
import { playbackBar } from './playback-bar.js';

/** A longer walk plays several steps at a time. */
const MOST_TICKS = 400;

interface Walk extends Pick<Track, 'next'> {
  readonly maze: Maze;
  readonly cells: ArrayLike<number>;
}

export type PlayerTools = Pick<Tools, 'speed' | 'running' | 'announce'>;

export class WalkPlayer {
  readonly playback: Playback;
  readonly #announce: Tools['announce'];
  readonly #track: ReadonlySignal<(Track & { maze: Maze; route: Route }) | undefined>;

  constructor(
    tools: PlayerTools,
    { walk, ...options }: Omit<PlaybackOptions, 'track'> & { walk: () => Walk | undefined },
  ) {
    this.#announce = tools.announce;
    this.#track = computed(() => {
      const { maze, cells = [], next } = walk() ?? {};
      if (!maze || cells.length < 2) return undefined;
      const route = new Route(maze, cells);
      const stride = Math.max(1, Math.floor(route.steps / MOST_TICKS));
      return { maze, route, length: route.steps, stride, next };
    });
    this.playback = new Playback(tools, { ...options, track: () => this.#track.value });
  }

  get scene(): Scene | undefined {
    if (!this.#track.value) return undefined;
    const { maze, route } = this.#track.value;
    const { step, playing, stepMilliseconds } = this.playback;
    const { cell, board } = route.at(step);
    const scene = { maze, board, bessie: cell, trail: { cells: route.cells, step } };
    return playing ? { ...scene, glide: stepMilliseconds } : scene;
  }

  sentence(): TemplateResult {
    const { step, length } = this.playback;
    return html`<p class="sentence" data-longest="${this.#position(length)} ${this.#event(length)}">
      <span><b>${this.#position(step)}</b> ${this.#event(step)}</span>
    </p>`;
  }

  controls(): TemplateResult {
    // Only steps that the user takes are spoken; playing would flood a screen reader.
    return playbackBar(this.playback, () => {
      const { step } = this.playback;
      this.#announce(`${this.#position(step)} ${this.#event(step)}`);
    });
  }

  #position(step: number): string {
    return `Step ${formatNumber(step)} of ${formatNumber(this.playback.length)}:`;
  }

  #event(step: number): string {
    if (!this.#track.value || step === 0) return 'Bessie starts with an empty board.';
    const { maze, route } = this.#track.value;
    return narrateStep(maze, route.at(step - 1), route.at(step));
  }
}
