/** What an element has on show: which view, at which board and step, and whether it plays. */
import type { Board } from '../../src/model/board.js';
import { type Playback, prefersStillness } from '../state/playback.js';
import { type Navigation, Session, type Settings } from '../state/session.js';
import { OpenViews } from '../views/open-views.js';
import type { StandaloneView, View } from '../views/view.js';
import { offeredViews } from '../views/views.js';
import type { ViewName } from './public-types.js';

/** A board and a step that the host asked for. */
export interface Preset {
  readonly board?: Board | undefined;
  readonly step?: number | undefined;
  /** It stays paused in spite of `autoplay`. */
  readonly paused?: boolean;
}

type Host = Settings & { readonly views: string | null };

export class Presenter implements Navigation {
  readonly session: Session;
  /** What is on show. Reading it opens nothing: whatever changes it calls `follow`. */
  shown: View | StandaloneView | undefined;
  readonly #host: Host;
  readonly #views: OpenViews;
  #wanted: string | null = null;
  /** It holds until it has been drawn, so the order in which attributes arrive does not matter. */
  #preset: Preset | undefined;
  /** The origin of the last maze whose chance of a discovery has passed. */
  #discovered: number | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.session = new Session(host, this);
    this.#views = new OpenViews(this.session);
  }

  get offered(): [ViewName, ...ViewName[]] {
    return offeredViews(this.#host.views, this.#wanted, this.#host.readonly);
  }

  /** A view that is not offered gives way to the first that is. */
  get name(): ViewName {
    const { offered } = this;
    return offered.find((name) => name === this.#wanted) ?? offered[0];
  }

  get isViewNamed(): boolean {
    return this.#wanted !== null;
  }

  /** The view on show, if it shows the workspace's maze. */
  get view(): View | undefined {
    return this.shown && 'open' in this.shown ? this.shown : undefined;
  }

  /** The text box and the menus are there. */
  get showsText(): boolean {
    const standalone = this.shown !== undefined && 'renderWhole' in this.shown;
    return !this.#host.compact && this.name !== 'picture' && !standalone;
  }

  /** A paste, a drop or an undo may change the maze. */
  get editable(): boolean {
    return !this.#host.readonly && (this.showsText || this.name === 'edit');
  }

  get board(): Board | undefined {
    return this.name === 'solve' && this.session.workspace.hidden ? undefined : this.view?.board;
  }

  show(name: string | null): void {
    this.#wanted = name;
    this.follow();
  }

  follow(): void {
    this.shown = this.#views.open(this.name);
    this.#applyPreset();
    this.session.update();
  }

  preset(preset: Preset): void {
    const asks = preset.board !== undefined || preset.step !== undefined;
    this.#preset = asks ? preset : undefined;
    this.follow();
  }

  /** A step of the walk on show, or of the one that is about to be. */
  presetStep(step: number | undefined): void {
    this.preset({ ...this.#preset, step });
  }

  /** Why not takes any board, and every other view the winning ones. Returns whether it wins. */
  choose(board: Board): boolean {
    const wins = this.session.workspace.solved?.solution.boards.includes(board) === true;
    const stays = this.name === 'why-not' || this.name === 'picture';
    const takes = this.name === 'why-not' ? this.view?.choose !== undefined : wins;
    if (!takes || !(stays || this.offered.includes('solve'))) return false;
    if (!stays) this.#wanted = 'solve';
    this.preset({ board, paused: true });
    return wins;
  }

  /** Works the walk on show, which ends the discovery. */
  control(action: (playback: Playback) => void): void {
    this.skipDiscovery();
    if (this.#presetIsShown) this.#preset = undefined;
    if (this.view?.playback) action(this.view.playback);
    this.session.update();
  }

  /** Follows a change of `autoplay`. */
  autoplay(): void {
    if (this.name !== 'solve' && this.name !== 'picture') return;
    if (this.#host.autoplay && !prefersStillness()) this.view?.playback?.play();
    else this.view?.playback?.pause();
    this.follow();
  }

  skipDiscovery(): void {
    this.#discovered = this.session.workspace.solved?.version.origin;
    this.view?.endDiscovery?.();
  }

  /** Follows a change of `discover`. */
  rediscover(): void {
    if (this.#host.discover) this.#discovered = undefined;
    else this.skipDiscovery();
  }

  /** Called before each render, when every attribute that was set together has arrived. */
  settle(): void {
    const { workspace, outOfDate } = this.session;
    const origin = workspace.solved?.version.origin;
    if (this.view?.startDiscovery && origin !== this.#discovered && !outOfDate) {
      this.#discovered = origin;
      if (this.#host.discover && !this.#preset && !workspace.hidden && !prefersStillness())
        this.view.startDiscovery();
    }
    if (this.#presetIsShown) this.#preset = undefined;
  }

  run(): void {
    this.#views.run(this.session.awake ? this.shown : undefined);
  }

  /** A preset waits for a maze, and in Solve for the answer to be shown. */
  get #presetIsShown(): boolean {
    const { puzzle } = this.session.workspace;
    return puzzle !== undefined && (puzzle.answer !== undefined || this.name !== 'solve');
  }

  #applyPreset(): void {
    if (!this.#preset || !this.#presetIsShown) return;
    const { board, step, paused } = this.#preset;
    const view = board && !this.view?.choose ? this.#views.open('solve') : this.view;
    if (!view || !('open' in view) || (board && !view.choose?.(board))) return;
    view.endDiscovery?.();
    if (step !== undefined) view.playback?.seek(step);
    else if (this.#host.autoplay && !paused && !prefersStillness()) view.playback?.play();
  }
}
