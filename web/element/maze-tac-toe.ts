import { batch, effect } from '@preact/signals-core';
import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { MazeError } from '../../src/messages/error.js';
import { type Board, parseBoard } from '../../src/model/board.js';
import type { LinkFields } from '../../src/model/link.js';
import type { Algorithm } from '../../src/model/search.js';
import type { Solution } from '../../src/model/solution.js';
import { type Playback, prefersStillness } from '../state/playback.js';
import type { ChapterName, ViewName } from '../state/public-types.js';
import { FIRST_SETTINGS } from '../state/tools.js';
import type { Screen } from '../views/view.js';
import { HOME_OF } from '../views/views.js';
import { adoptStyles } from './adopt-styles.js';
import { Frame } from './frame.js';
import { insides } from './inside.js';
import { Intake } from './intake.js';
import { outbox } from './outbox.js';
import { Presenter } from './presenter.js';
import { Source } from './source.js';
import { identityOf, visibility } from './whereabouts.js';

/**
 * A Maze Tac Toe maze to solve, edit, play and learn from. Its text content is the maze.
 *
 * @tag maze-tac-toe
 * @slot title - Before the tabs.
 * @slot actions - At the end of the toolbar.
 * @slot caption - A line under the toolbar.
 * @fires maze-solved - A maze was solved. The detail is the result.
 * @fires maze-error - A maze was refused or could not be loaded. The detail is the MazeError.
 * @fires maze-edited - The user changed the maze. The detail is `{ maze }`.
 * @fires maze-won - The user won a game. The detail is `{ board, found }`.
 * @fires maze-guessed - The user guessed the count. The detail is `{ guess, count, correct }`.
 * @fires maze-step - Another step is on show. The detail is `{ view, step, board, cell }`.
 * @fires maze-checked - A check of the user's program ended. The detail is `{ verdict, rule }`.
 * @csspart frame - Everything.
 * @csspart toolbar - The tabs and menus.
 * @csspart maze - The picture of the maze.
 * @csspart controls - The buttons under the maze.
 * @csspart side - The panel beside the maze.
 * @csspart board - The large 3×3 board.
 * @csspart count - The line with the count.
 * @csspart gallery - A grid of boards.
 * @csspart text - The text box and its buttons.
 * @csspart error - The error message.
 * @cssprop --mtt-maze-size - The maze's greatest width.
 * @cssprop --mtt-font - The font family.
 * @cssprop --mtt-background - Behind everything.
 * @cssprop --mtt-surface - Buttons, boards and papers.
 * @cssprop --mtt-text - Text.
 * @cssprop --mtt-accent - The trail, the main buttons and what is chosen.
 * @cssprop --mtt-wall - The hay.
 * @cssprop --mtt-floor - The floor.
 * @cssprop --mtt-m - The letter M.
 * @cssprop --mtt-o - The letter O.
 */
export class MazeTacToe extends LitElement {
  static override properties: PropertyDeclarations = {
    maze: { noAccessor: true },
    src: { noAccessor: true },
    view: { noAccessor: true },
    board: { noAccessor: true },
    step: { noAccessor: true },
    chapter: { noAccessor: true },
    algorithm: { noAccessor: true },
    views: {},
    highlight: {},
    compilers: {},
    readonly: { type: Boolean },
    hideAnswer: { type: Boolean, attribute: 'hide-answer' },
    autoplay: { type: Boolean },
    discover: { type: Boolean },
    compact: { type: Boolean },
    theme: { reflect: true },
  };

  /** The views to offer, separated by spaces. All but `picture` by default. */
  declare views: string | null;
  /** Cells to mark, separated by spaces: a row and a column such as `2,3`, or a paper such as `M13`. */
  declare highlight: string | null;
  /** The address of the folder that holds Debug's compilers. */
  declare compilers: string | null;
  /** The user cannot change the maze. */
  declare readonly: boolean;
  /** Keeps the count and the boards out of sight until the student asks. */
  declare hideAnswer: boolean;
  /** Plays the winning boards one after another, unless the user prefers reduced motion. */
  declare autoplay: boolean;
  /** Plays the search that discovers the boards, for each whole new maze. */
  declare discover: boolean;
  /** Leaves out the text box and the menus, and shows one chapter alone. */
  declare compact: boolean;
  /** `light` or `dark`. By default it follows the system. */
  declare theme: 'light' | 'dark' | null;

  readonly #afterRender: ((root: ShadowRoot) => void)[] = [];
  readonly #presenter = new Presenter({
    emit: outbox(this),
    identity: () => identityOf(this),
    afterRender: (action) => {
      this.#afterRender.push(action);
      this.requestUpdate();
    },
  });
  readonly #source = new Source(this, this.#presenter.workspace, () => this.#ask(this.#preset));
  readonly #frame: Frame;
  #src: string | null = null;
  /** The board and the step as the host wrote them, which hold for each maze that it sets. */
  #preset: LinkFields = {};
  /** The part of it that is yet to be drawn. It follows the view, so attributes may come in any order. */
  #asked: LinkFields = {};
  #screen: Screen | undefined;
  #stopWatching: (() => void) | undefined;

  constructor() {
    super();
    Object.assign(this, FIRST_SETTINGS);
    const presenter = this.#presenter;
    const intake = new Intake(this, presenter);
    const inside = { presenter, source: this.#source, intake };
    insides.set(this, inside);
    this.#frame = new Frame(inside);
    for (const controller of [intake, this.#source, visibility(this, presenter)])
      this.addController(controller);
  }

  /** The maze's text. It is solved as soon as it is set. */
  get maze(): string {
    return this.#current.workspace.text.value;
  }

  set maze(text: string | null) {
    this.#source.setMaze(text);
  }

  /** The address of a maze file. */
  get src(): string | null {
    return this.#src;
  }

  set src(url: string | null) {
    this.#src = url;
    this.#source.setSrc(url);
  }

  /** The view on show. One that is not offered gives way to the first that is. */
  get view(): ViewName {
    return this.#presenter.name.value;
  }

  set view(name: ViewName | null) {
    this.#presenter.wanted.value = name;
    this.#ask({});
  }

  /** The board whose walk is on show, or null. */
  get board(): Board | null {
    return this.#current.view?.board?.() ?? null;
  }

  set board(board: Board | null) {
    this.#preset = { ...this.#preset, board: board?.trim().toUpperCase() };
    this.#ask({ step: undefined, ...this.#preset });
  }

  /** The step on show, from 0. */
  get step(): number {
    return this.#current.view?.playback?.()?.step ?? 0;
  }

  set step(step: number | null) {
    this.#preset = { ...this.#preset, step: String(Math.max(0, Number.parseFloat(String(step)))) };
    this.#ask({ step: this.#preset.step });
  }

  /** The chapter of Learn. */
  get chapter(): ChapterName {
    return this.#presenter.state.find('chapter')?.value as ChapterName;
  }

  set chapter(name: ChapterName | null) {
    this.#presenter.state.set({ chapter: name ?? undefined });
    // A `view` that is set together with a chapter has the last word.
    const { wanted } = this.#presenter;
    if (name === this.chapter && (this.hasUpdated || wanted.value === null))
      wanted.value = HOME_OF.chapter;
    this.#ask({});
  }

  /** The search that the `search` chapter runs: `dfs` or `bfs`. */
  get algorithm(): Algorithm {
    return this.#presenter.state.find('algorithm')?.value as Algorithm;
  }

  set algorithm(name: Algorithm | null) {
    this.#presenter.state.set({ algorithm: name?.toLowerCase() });
    if (name && !this.hasAttribute('chapter') && this.chapter === 'problem')
      this.chapter = 'search';
  }

  /** What `solve` returns for the maze, or null while there is no whole maze. */
  get result(): Solution | null {
    const { result = null } = this.#current.workspace;
    return this.#source.loading ? null : result;
  }

  /** What is wrong with the maze, or null. */
  get error(): MazeError | null {
    return this.#current.workspace.error.value;
  }

  get playing(): boolean {
    return this.#current.view?.playback?.()?.playing ?? false;
  }

  /**
   * Shows a board's walk, paused: in Why not or the picture if one is on show, and else in Solve.
   * Returns false if it is not a winning board, which only Why not takes.
   */
  choose(board: Board): boolean {
    parseBoard(board);
    if (this.result === null) return false;
    this.#asked = {};
    return this.#presenter.choose(board);
  }

  play(): void {
    this.#playback?.play();
  }

  pause(): void {
    this.#playback?.pause();
  }

  /** Pauses at a step. Past the end, such as `Infinity`, is the last step. */
  seek(step: number): void {
    this.#playback?.seek(step);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot);
  }

  /** Settings act at once, so that a script can set one and then read the outcome. @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const name = change[0] as keyof typeof FIRST_SETTINGS | undefined;
    if (!name || !(name in FIRST_SETTINGS) || !(#frame in this)) return;
    const { settings, workspace } = this.#presenter;
    const value = this[name] ?? FIRST_SETTINGS[name];
    if (value === settings.value[name]) return;
    batch(() => {
      settings.value = { ...settings.value, [name]: value };
      if (name === 'hideAnswer') workspace.setHidden(Boolean(value));
      const playback = this.#presenter.view?.playback?.();
      if (name === 'autoplay' && playback?.untouched === false)
        playback[value && !prefersStillness() ? 'play' : 'pause']();
      this.#ask({});
    });
  }

  /** @internal */
  protected override willUpdate(): void {
    // Not sooner: a property that was set before the upgrade arrives only now.
    this.#source.catchUp();
    if (!this.#source.loading) this.#asked = {};
  }

  /** Each render notes the signals that it reads, and a change to any of them asks for the next. @internal */
  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const focused = root.activeElement;
    let drawn = false;
    this.#stopWatching?.();
    this.#stopWatching = effect(() => {
      if (drawn) return this.requestUpdate();
      drawn = true;
      this.#screen = this.#frame.screen;
      super.update(changed);
    });
    this.#frame.afterRender(root, this.#screen?.scene, focused);
    for (const action of this.#afterRender.splice(0)) action(root);
  }

  /** @internal */
  protected override render(): unknown {
    return this.#frame.render(this.#screen);
  }

  /** The presenter, once it has all that the host has written so far. */
  get #current(): Presenter {
    this.#source.catchUp();
    return this.#presenter;
  }

  /** For a method, which has the last word over the attributes before it. */
  get #playback(): Playback | undefined {
    const playback = this.#current.view?.playback?.();
    if (playback) this.#asked = {};
    return playback;
  }

  #ask(preset: LinkFields): void {
    this.#asked = { ...this.#asked, ...preset };
    this.#presenter.state.set(this.#asked);
  }
}
