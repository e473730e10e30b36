import {
  type CSSResultGroup,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import type { Solution } from '../../src/api/solve.js';
import type { MazeError } from '../../src/messages/error.js';
import { type Board, parseBoard } from '../../src/model/board.js';
import { Session } from '../state/session.js';
import type { View } from '../views/view.js';
import { offeredViews, Views } from '../views/views.js';
import { Frame } from './frame.js';
import type { ViewName } from './public-types.js';
import { ELEMENT_STYLES } from './sheets.js';
import { Source } from './source.js';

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
  /** @internal */
  static override styles: CSSResultGroup = ELEMENT_STYLES.map((text) => unsafeCSS(text));

  static override properties: PropertyDeclarations = {
    maze: { noAccessor: true },
    src: { noAccessor: true },
    view: { noAccessor: true },
    views: {},
    readonly: { type: Boolean },
    hideAnswer: { type: Boolean, attribute: 'hide-answer' },
    autoplay: { type: Boolean },
    theme: { reflect: true },
  };

  /** The views to offer, separated by spaces. All of them by default. */
  declare views: string | null;
  /** The user cannot change the maze. */
  declare readonly: boolean;
  /** Keeps the count and the boards out of sight until the student asks. */
  declare hideAnswer: boolean;
  /** Plays the winning boards one after another, unless the user prefers reduced motion. */
  declare autoplay: boolean;
  /** `light` or `dark`. By default it follows the system. */
  declare theme: 'light' | 'dark' | null;

  readonly #session = new Session(this);
  readonly #source = new Source(this, this.#session);
  readonly #views = new Views(this.#session);
  readonly #frame = new Frame(this.#session, () => this.renderRoot as ShadowRoot);
  readonly #visibility = new IntersectionObserver((entries) =>
    this.#wake(entries.at(-1)?.isIntersecting === true),
  );
  #src: string | null = null;
  #view: string | null = null;

  constructor() {
    super();
    this.views = this.theme = null;
    this.readonly = this.hideAnswer = this.autoplay = false;
    this.addController(this.#source);
  }

  /** The maze's text. It is solved as soon as it is set. */
  get maze(): string {
    return this.#session.workspace.text;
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
    const offered = offeredViews(this.views, this.readonly);
    return offered.find((name) => name === this.#view) ?? offered[0];
  }

  set view(name: ViewName | null) {
    this.#view = name;
    this.requestUpdate();
  }

  /** What `solve` returns for the maze, or null while there is no whole maze. */
  get result(): Solution | null {
    const { workspace, outOfDate } = this.#session;
    return outOfDate || this.#source.loading ? null : (workspace.puzzle?.solution ?? null);
  }

  /** What is wrong with the maze, or null. */
  get error(): MazeError | null {
    return this.#session.workspace.error;
  }

  /** The board whose walk is on show, or null. */
  get board(): Board | null {
    return this.#session.concealed && this.view === 'solve' ? null : (this.#current?.board ?? null);
  }

  /** The step on show, from 0. */
  get step(): number {
    return this.#current?.playback?.step ?? 0;
  }

  get playing(): boolean {
    return this.#current?.playback?.playing ?? false;
  }

  /**
   * Shows a board's walk, paused: in the Why not view if that is on show, and else in Solve.
   * Returns false, and changes nothing, if that view has no such board.
   */
  choose(board: Board): boolean {
    parseBoard(board);
    const name = this.view === 'why-not' ? 'why-not' : 'solve';
    const offered = offeredViews(this.views, this.readonly).includes(name);
    if (!offered || !this.#viewNamed(name)?.choose?.(board)) return false;
    this.view = name;
    return true;
  }

  play(): void {
    this.#current?.playback?.play();
    this.requestUpdate();
  }

  pause(): void {
    this.#current?.playback?.pause();
    this.requestUpdate();
  }

  /** Pauses at a step. Past the end, such as `Infinity`, is the last step. */
  seek(step: number): void {
    this.#current?.playback?.seek(step);
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#visibility.observe(this);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visibility.disconnect();
    this.#wake(false);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    // Not sooner: a property that was set before the upgrade arrives only now.
    if (!this.hasUpdated) this.#source.readContent();
    if (changed.has('hideAnswer')) this.#session.conceal();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#frame.render({
      offered: offeredViews(this.views, this.readonly),
      name: this.view,
      view: this.#current,
      loading: this.#source.loading,
      show: (name) => {
        this.view = name;
      },
    });
  }

  /** @internal */
  protected override updated(): void {
    this.#frame.afterRender();
    this.#views.run(this.#session.awake ? this.#current : undefined);
    if (!this.isConnected) return;
    for (const { name, detail } of this.#session.events.splice(0)) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  }

  get #current(): View | undefined {
    return this.#viewNamed(this.view);
  }

  #viewNamed(name: ViewName): View | undefined {
    const { puzzle } = this.#session.workspace;
    return puzzle ? this.#views.get(name, puzzle) : undefined;
  }

  #wake(awake: boolean): void {
    this.#session.awake = awake;
    this.requestUpdate();
  }
}
