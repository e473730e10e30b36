/** Plays one walk: its scene, its sentence and its controls. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/messages/words.js';
import type { GameState, Route } from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import { narrateStep } from '../../src/model/narrate.js';
import type { Scene } from '../stage/scene.js';
import { Playback } from '../state/playback.js';
import type { Session } from '../state/session.js';
import { transport } from './playback-bar.js';

/** A longer walk plays several steps at a time. */
const MOST_TICKS = 400;

export class WalkPlayer {
  readonly playback: Playback;
  readonly #session: Session;
  #walk: { maze: Maze; route: Route } | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.playback = new Playback(session);
  }

  open(maze: Maze, route: Route): void {
    this.#walk = { maze, route };
    this.playback.reset(route.steps);
    this.playback.stride = Math.max(1, Math.floor(route.steps / MOST_TICKS));
  }

  close(): void {
    this.#walk = undefined;
    this.playback.pause();
    this.playback.reset(0);
  }

  get state(): GameState | undefined {
    return this.#walk?.route.at(this.playback.step);
  }

  get scene(): Scene | undefined {
    if (!this.#walk) return undefined;
    const { maze, route } = this.#walk;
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
    const moved = (): void => {
      const { step } = this.playback;
      this.#session.announce(`${this.#position(step)} ${this.#event(step)}`);
    };
    return transport(this.#session, { playback: this.playback, moved });
  }

  #position(step: number): string {
    return `Step ${formatNumber(step)} of ${formatNumber(this.playback.length)}:`;
  }

  #event(step: number): string {
    if (!this.#walk || step === 0) return 'Bessie starts with an empty board.';
    const { maze, route } = this.#walk;
    return narrateStep(maze, route.at(step - 1), route.at(step));
  }
}
