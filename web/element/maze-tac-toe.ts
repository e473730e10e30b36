import { LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { MazeError } from '../../src/messages/error.js';
import { type Board, isBoard, parseBoard } from '../../src/model/board.js';
import type { Algorithm } from '../../src/model/search.js';
import type { Solution } from '../../src/model/solution.js';
import { CHAPTER_NAMES, FIRST_LESSON, type Lesson } from '../state/lesson.js';
import { adoptStyles } from './adopt-styles.js';
import { Frame } from './frame.js';
import { insides } from './inside.js';
import { Intake } from './intake.js';
import { Keyboard } from './keyboard.js';
import { Outbox } from './outbox.js';
import { Presenter, type Preset } from './presenter.js';
import type { ChapterName, ViewName } from './public-types.js';
import { Source } from './source.js';
import { Visibility } from './visibility.js';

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

  readonly #presenter = new Presenter(this);
  readonly #session = this.#presenter.session;
  readonly #source = new Source(this, this.#session, () => this.#presenter.preset(this.#preset));
  readonly #frame: Frame;
  #src: string | null = null;
  /** What the host set, which holds for each maze that it sets. */
  #preset: Preset = {};

  constructor() {
    super();
    this.views = this.highlight = this.compilers = this.theme = null;
    this.readonly = this.hideAnswer = this.autoplay = this.discover = this.compact = false;
    const presenter = this.#presenter;
    const [keyboard, intake] = [new Keyboard(presenter), new Intake(this, presenter)];
    const inside = { presenter, source: this.#source, keyboard, intake };
    insides.set(this, inside);
    this.#frame = new Frame(this, inside);
    this.addController(intake);
    this.addController(this.#source);
    this.addController(this.#frame);
    this.addController(new Visibility(this, this.#session));
    this.addController(new Outbox(this, this.#session));
  }

  /** The maze's text. It is solved as soon as it is set. */
  get maze(): string {
    return this.#current.session.workspace.text;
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
    this.requestUpdate();
  }

  /** The view on show. One that is not offered gives way to the first that is. */
  get view(): ViewName {
    return this.#presenter.name;
  }

  set view(name: ViewName | null) {
    this.#presenter.show(name);
  }

  /** The board whose walk is on show, or null. */
  get board(): Board | null {
    return this.#current.board ?? null;
  }

  set board(board: Board | null) {
    const typed = board?.trim().toUpperCase();
    this.#preset = { ...this.#preset, board: isBoard(typed) ? typed : undefined };
    if (!isBoard(typed)) this.#presenter.view?.dropBoard?.();
    this.#presenter.preset(this.#preset);
  }

  /** The step on show, from 0. */
  get step(): number {
    return this.#current.view?.playback?.step ?? 0;
  }

  set step(step: number | null) {
    const number = Number.parseFloat(String(step));
    this.#preset = { ...this.#preset, step: Number.isNaN(number) ? undefined : number };
    this.#presenter.presetStep(this.#preset.step);
  }

  /** The chapter of Learn. */
  get chapter(): ChapterName {
    return this.#session.lesson.chapter;
  }

  set chapter(name: ChapterName | null) {
    const chapter = CHAPTER_NAMES.find((known) => known === name);
    this.#turnTo({ chapter: chapter ?? FIRST_LESSON.chapter }, chapter !== undefined);
  }

  /** The search that the `search` chapter runs: `dfs` or `bfs`. */
  get algorithm(): Algorithm {
    return this.#session.lesson.algorithm;
  }

  set algorithm(name: Algorithm | null) {
    const opens = Boolean(name) && !this.hasAttribute('chapter') && this.chapter === 'problem';
    const algorithm = name?.toLowerCase() === 'bfs' ? 'bfs' : 'dfs';
    this.#turnTo({ algorithm, chapter: opens ? 'search' : this.chapter }, opens);
  }

  /** What `solve` returns for the maze, or null while there is no whole maze. */
  get result(): Solution | null {
    const { workspace, outOfDate } = this.#current.session;
    return outOfDate || this.#source.loading ? null : (workspace.solved?.result ?? null);
  }

  /** What is wrong with the maze, or null. */
  get error(): MazeError | null {
    return this.#current.session.workspace.error;
  }

  get playing(): boolean {
    return this.#current.view?.playback?.playing ?? false;
  }

  /**
   * Shows a board's walk, paused: in Why not or the picture if one is on show, and else in Solve.
   * Returns false if it is not a winning board, which only Why not takes.
   */
  choose(board: Board): boolean {
    parseBoard(board);
    return this.result !== null && this.#presenter.choose(board);
  }

  play(): void {
    this.#current.control((playback) => playback.play());
  }

  pause(): void {
    this.#current.control((playback) => playback.pause());
  }

  /** Pauses at a step. Past the end, such as `Infinity`, is the last step. */
  seek(step: number): void {
    this.#current.control((playback) => playback.seek(step));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot);
  }

  /** Settings act at once, so that a script can set one and then read the outcome. @internal */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const [name, before] = change;
    if (before === undefined || before === this[name as keyof this]) return;
    if (name === 'hideAnswer') this.#session.setHidden(this.hideAnswer);
    else if (name === 'autoplay') this.#presenter.autoplay();
    else if (name === 'discover') this.#presenter.rediscover();
    else if (name === 'views' || name === 'readonly') this.#presenter.follow();
  }

  /** @internal */
  protected override willUpdate(): void {
    // Not sooner: a property that was set before the upgrade arrives only now.
    this.#source.catchUp();
    if (!this.#source.loading) this.#presenter.settle();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#frame.render();
  }

  /** The presenter, once it has all that the host has written so far. */
  get #current(): Presenter {
    this.#source.catchUp();
    return this.#presenter;
  }

  /** A `view` that is set together with a chapter has the last word. */
  #turnTo(place: Partial<Lesson>, opens: boolean): void {
    this.#session.turnTo(place);
    if (opens && (this.hasUpdated || !this.#presenter.isViewNamed)) this.#presenter.show('learn');
  }
}
