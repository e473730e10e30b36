/** The first act of Solve: the search spreads through the maze, and fills the gallery as it wins. */
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MAX_SIZE } from '../../src/binding/limits.js';
import { counted } from '../../src/messages/words.js';
import type { Board } from '../../src/model/board.js';
import type { Maze } from '../../src/model/maze.js';
import type { Scene } from '../stage/scene.js';
import { Discovery } from '../state/discovery.js';
import { prefersStillness } from '../state/playback.js';
import type { Session } from '../state/session.js';
import { button } from '../widgets/controls.js';
import { FlyingBoards } from '../widgets/flying-boards.js';
import type { Gallery } from '../widgets/gallery.js';
import { transport } from '../widgets/playback-bar.js';

export class DiscoveryPlayer {
  readonly #session: Session;
  readonly #maze: Maze;
  readonly #flying: FlyingBoards;
  readonly #finished: () => void;
  #search: Discovery | undefined;
  #hasPlayed = false;

  /** `finished` is called when it has played to its end, or been skipped. */
  constructor(session: Session, maze: Maze, gallery: Gallery, finished: () => void) {
    this.#session = session;
    this.#maze = maze;
    this.#flying = new FlyingBoards(session, gallery);
    this.#finished = finished;
  }

  get active(): boolean {
    return this.#search !== undefined;
  }

  get possible(): boolean {
    return this.#maze.size <= CONTEST_MAX_SIZE;
  }

  start(): void {
    this.end();
    if (!this.possible) return;
    const search = new Discovery(this.#session, this.#maze, (from) => {
      if (!playback.playing || prefersStillness()) this.#flying.landAll();
      else this.#flying.launch(this.#maze, search.winsSince(from), playback.speed);
    });
    const { playback } = search;
    playback.playing = !prefersStillness();
    playback.next = () => this.#finish();
    this.#search = search;
    this.#hasPlayed = true;
  }

  end(): void {
    this.run(false);
    this.#flying.landAll();
    this.#search = undefined;
  }

  run(awake: boolean): void {
    this.#search?.run(awake);
  }

  readonly isAwaited = (board: Board): boolean =>
    this.#search !== undefined && (!this.#search.hasFound(board) || this.#flying.has(board));

  get scene(): Scene | undefined {
    return (
      this.#search && { maze: this.#maze, bessie: this.#maze.start, glow: this.#search.spread }
    );
  }

  /** The last board to be found by now. */
  get latest(): Board | undefined {
    return this.#search?.latest;
  }

  controls(): unknown {
    const search = this.#search;
    if (!search) return nothing;
    const moved = (): void => {
      const { step } = search.playback;
      this.#session.announce(`Found ${search.found} so far, within ${counted(step, 'step')}.`);
    };
    return transport(this.#session, { playback: search.playback, moved });
  }

  sentence(): TemplateResult {
    const { found = 0, playback } = this.#search ?? {};
    return html`<p class="sentence discovery-sentence"><span>
      <b>Found <span data-testid="found" translate="no">${found}</span> so far, within ${counted(playback?.step ?? 0, 'step')}.</b>
      <span class="quiet discovery-hint">A cell glows as more boards reach it.</span>
    </span></p>`;
  }

  /** Skips it or starts it. It is one button, so that it keeps the focus. */
  toggle(count: number, start: () => void): unknown {
    if (!this.possible) return nothing;
    const idle = this.#hasPlayed ? 'Replay the search' : 'Watch the search';
    const action = this.#session.act(() => (this.active ? this.#finish() : start()));
    const total = html`<span class="quiet">Found <span data-testid="found" translate="no">${count}</span></span>`;
    return html`<div class="row discovery-toggle">
      ${this.#hasPlayed && !this.active ? total : nothing}${button(this.active ? 'Skip the search' : idle, action)}
    </div>`;
  }

  #finish(): void {
    this.end();
    this.#finished();
  }
}
