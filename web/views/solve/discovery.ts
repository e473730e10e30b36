/** The first act of Solve: the search spreads through the maze, and fills the gallery as it wins. */
import { batch, computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MAX_SIZE } from '../../../src/binding/limits.js';
import { counted, formatNumber } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { glowLegend } from '../../stage/glow.js';
import type { Scene } from '../../stage/scene.js';
import { Playback, prefersStillness } from '../../state/playback.js';
import { inSlices } from '../../state/slices.js';
import { type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { digits } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Tools } from '../view.js';
import { FlyingBoards } from './flying-boards.js';
import { Recording } from './recording.js';

export type DiscoveryTools = Pick<
  Tools,
  'state' | 'settings' | 'puzzle' | 'running' | 'speed' | 'announce'
>;

/** The walks, which are the second act. */
interface Walks {
  /** One has been chosen, played or paused. That ends the discovery. */
  haveBegun(): boolean;
  begin(): void;
  rewind(): void;
}

export class Discovery {
  readonly flying = new FlyingBoards();
  readonly #tools: DiscoveryTools;
  readonly #walks: Walks;
  /** The user asked to watch it, or it has ended. */
  readonly #wanted: Field<boolean | undefined>;
  readonly #recording: ReadonlySignal<Recording>;
  readonly #playback: Playback;

  constructor(tools: DiscoveryTools, walks: Walks) {
    const { state, settings, puzzle, speed } = tools;
    const running = computed(() => tools.running.value && this.active);
    this.#tools = tools;
    this.#walks = walks;
    this.#wanted = state.passing<boolean | undefined>(undefined);
    this.#recording = computed(() => new Recording(puzzle.value.maze, () => this.#finish()));
    this.#playback = new Playback(
      { speed, running },
      {
        track: () => this.#recording.value.track.value,
        pausedAt: state.field('depth', { ...NUMBER_OF_MAZE, spoils: true }),
        autoplays: () => true,
        onTick: (from) => {
          const wins = this.#recording.value.winsBetween(from, this.#playback.step);
          this.flying.launch(puzzle.value.maze, wins, speed.value);
        },
        onPause: () => this.flying.landAll(),
      },
    );
    effect(() => (running.value ? inSlices(this.#recording.value.work) : this.flying.landAll()));
    computed(() => settings.value.discover).subscribe((on) => on || this.#playback.reset());
  }

  get #possible(): boolean {
    const { maze, answer } = this.#tools.puzzle.value;
    return answer !== undefined && maze.size <= CONTEST_MAX_SIZE;
  }

  get active(): boolean {
    const { settings, puzzle } = this.#tools;
    if (!this.#possible || this.#walks.haveBegun()) return false;
    const unasked = settings.value.discover && puzzle.value.isNew && !prefersStillness();
    return this.#wanted.value ?? (unasked || !this.#playback.untouched);
  }

  get scene(): Scene | undefined {
    const { maze } = this.#tools.puzzle.value;
    if (!this.active) return undefined;
    return { maze, bessie: maze.start, glow: this.#recording.value.glowAt(this.#playback.step) };
  }

  /** The last board to be found by now. */
  get latest(): Board | undefined {
    return this.active ? this.#recording.value.latestWithin(this.#playback.step) : undefined;
  }

  /** Tells which boards are yet to be found, or to land. */
  get awaited(): ((board: Board) => boolean) | undefined {
    if (!this.active) return undefined;
    const [recording, { step }] = [this.#recording.value, this.#playback];
    const flights = this.flying.flights.value;
    return (board) => !recording.isFoundWithin(board, step) || flights.has(board);
  }

  controls(): TemplateResult {
    return playbackBar(this.#playback, () => {
      const { step } = this.#playback;
      const found = formatNumber(this.#recording.value.foundWithin(step));
      this.#tools.announce(`Found ${found} so far, within ${counted(step, 'step')}.`);
    });
  }

  sentence(): TemplateResult {
    const [recording, { step }] = [this.#recording.value, this.#playback];
    return html`<div class="sentence discovery-sentence">
      <span class="idea">Bessie tries every walk at once.</span>
      <b>Found <span data-testid="found" translate="no">${digits(recording.foundWithin(step))}</span> so far, within ${counted(step, 'step')}.</b>
      ${glowLegend(recording.glowAt(step))}
    </div>`;
  }

  /** Skips it or starts it. It is one button, so that it keeps the focus. */
  toggle(count: number): unknown {
    if (!this.#possible) return nothing;
    const { active } = this;
    const hasPlayed = this.#wanted.value !== undefined || this.#playback.length > 0;
    const idle = hasPlayed ? 'Replay the search' : 'Watch the search';
    const total = html`<span class="quiet">Found <span data-testid="found" translate="no">${digits(count)}</span></span>`;
    return html`<div class="row discovery-toggle">
      ${hasPlayed && !active ? total : nothing}${button(active ? 'Skip the search' : idle, () => (active ? this.#finish() : this.#start()))}
    </div>`;
  }

  end(): void {
    this.#wanted.value = false;
    this.#playback.reset();
  }

  #start(): void {
    batch(() => {
      this.#walks.rewind();
      this.#playback.reset();
      this.#wanted.value = true;
    });
  }

  #finish(): void {
    batch(() => {
      this.end();
      this.#walks.begin();
    });
  }
}
