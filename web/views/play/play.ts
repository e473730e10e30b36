/** Steering Bessie by hand. */
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { formatNumber } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import type { Direction } from '../../../src/model/game.js';
import { cellAt, fingerprint } from '../../../src/model/maze.js';
import type { IconName } from '../../draw/icons.js';
import { ARROWS, isShortcut, undoDirection } from '../../stage/keys.js';
import { type Field, matching } from '../../state/state.js';
import { guessPrompt } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { liveBoard } from '../../widgets/large-board.js';
import type { Screen, Tools, View } from '../view.js';
import { type Adviser, guide, type Remark, RULES_ONLY } from './advice.js';
import { Game } from './game.js';
import { CHEER, triumph } from './triumph.js';

type PlayTools = Pick<
  Tools,
  'state' | 'settings' | 'puzzle' | 'workspace' | 'lit' | 'announce' | 'emit'
>;

const HELP = 'Steer Bessie with the arrow keys or WASD, or tap the maze.';
/** By position, so that they work on any keyboard layout. */
const LETTER_KEYS: Readonly<Record<string, Direction>> = {
  KeyW: 'north',
  KeyA: 'west',
  KeyS: 'south',
  KeyD: 'east',
};

export class PlayView implements View {
  readonly maxSize = MAX_DETAILED_SIZE;
  readonly staysOpen = true;
  readonly #tools: PlayTools;
  readonly #moves: Field<string>;
  /** By the maze's fingerprint, so that its boards come back whenever it does. */
  readonly #won: Field<Readonly<Record<string, readonly Board[]>>>;
  readonly #game: ReadonlySignal<Game>;
  /** In the order found. */
  readonly #found: ReadonlySignal<readonly Board[]>;
  readonly #progress: ReadonlySignal<Remark>;
  /** A hint or a wall, which is remarked on until the game changes. */
  readonly #aside = signal<(Remark & { game: Game }) | undefined>(undefined);

  constructor(tools: PlayTools) {
    const { state, puzzle } = tools;
    this.#tools = tools;
    this.#moves = state.field('moves', { first: '', ofMaze: true, parse: matching(/^[NESW]+$/) });
    this.#won = state.field('won', { first: {} });
    this.#game = computed(() => new Game(puzzle.value.maze, this.#moves.value));
    this.#found = computed(() => {
      const { maze, won, state: end } = this.#game.value;
      const kept = this.#won.value[fingerprint(maze)] ?? [];
      // A link may open on a game that is won already.
      return won && !kept.includes(end.board) ? [...kept, end.board] : kept;
    });
    this.#progress = computed(() => {
      const game = this.#game.value;
      return { text: `${game.lastStep ?? HELP} ${this.#adviser.outlook(game, this.#found.value)}` };
    });
  }

  get #count(): number | undefined {
    return this.#tools.puzzle.value.answer?.count;
  }

  get #complete(): boolean {
    return this.#found.value.length === this.#count;
  }

  get #adviser(): Adviser {
    return this.#count === undefined ? RULES_ONLY : guide(this.#count);
  }

  get #remark(): Remark {
    return this.#aside.value?.game === this.#game.value ? this.#aside.value : this.#progress.value;
  }

  onKey(event: KeyboardEvent): boolean {
    // Undo acts on the game, however often it is pressed, and never on the maze.
    const undoing = undoDirection(event);
    if (undoing === 'undo') this.#undo();
    const direction = isShortcut(event)
      ? undefined
      : (ARROWS[event.key] ?? LETTER_KEYS[event.code]);
    if (direction) this.#move(direction);
    return Boolean(undoing ?? direction);
  }

  render(): Screen {
    const { workspace, settings, lit } = this.#tools;
    const [{ maze, state, cells }, found] = [this.#game.value, this.#found.value];
    const count = workspace.outOfDate ? undefined : this.#count;
    const total = count === undefined ? '' : ` of ${formatNumber(count)}`;
    const slots = count ?? 0;
    return {
      scene: {
        maze,
        board: state.board,
        bessie: state.cell,
        trail: { cells, step: cells.length - 1 },
        marks: { next: this.#remark.cells ?? [] },
        help: HELP,
        onTap: (cell) => this.#moveTowards(cell),
      },
      below: this.#controls(),
      side: html`<div class="summary">
          ${liveBoard(lit, state.board)}
          <div>
            <p class="headline" part="count"><strong translate="no">${formatNumber(found.length)}</strong>${total} found</p>
            <p class="sentence">${this.#remark.text}</p>
          </div>
        </div>
        ${found.length === count ? triumph(this.#tools, maze, count) : nothing}
        ${this.#count === undefined ? guessPrompt(workspace) : nothing}
        ${found.length + slots > 0 ? gallery({ name: 'Boards found', boards: found, slots }) : nothing}
        ${count === undefined || settings.value.compact ? nothing : html`<div class="row">${button('Hide the count and guess', () => workspace.setHidden(true))}</div>`}`,
    };
  }

  #controls(): TemplateResult {
    const game = this.#game.value;
    const disabled = game.cells.length === 1;
    const arrows = [
      ['west', 'back'],
      ['north', 'north'],
      ['south', 'south'],
      ['east', 'forward'],
    ] as const;
    const brief = (icon: IconName): { icon?: IconName } =>
      this.#tools.settings.value.compact ? { icon } : {};
    const hint = (): void => this.#say(this.#adviser.hint(game, this.#found.value));
    return html`<div class="row play-controls" part="controls">
      ${arrows.map(([direction, icon]) => button(`Go ${direction}`, () => this.#move(direction), { icon }))}
      <span class="gap"></span>
      ${button('Undo', () => this.#undo(), { disabled, ...brief('undo') })}
      ${button('Restart', () => this.#play(''), { disabled, primary: game.won && !this.#complete, ...brief('restart') })}
      ${button('Hint', hint, brief('hint'))}
    </div>`;
  }

  #say(aside?: Remark): void {
    const game = this.#game.value;
    this.#aside.value = aside && { ...aside, game };
    const { text } = this.#remark;
    this.#tools.announce(game.won && this.#complete ? `${text} ${CHEER}` : text);
  }

  #undo(): void {
    this.#play(this.#game.value.moves.slice(0, -1));
  }

  /** Takes the first of these directions that is open. */
  #move(...directions: Direction[]): void {
    if (this.#game.value.won) return;
    const moves = this.#game.value.movesAfter(directions);
    if (moves) this.#play(moves);
    else this.#say({ text: 'A wall is in the way.' });
  }

  #play(moves: string): void {
    this.#collect();
    this.#moves.value = moves;
    this.#collect();
    const { won, state } = this.#game.value;
    if (won) this.#tools.emit('maze-won', { board: state.board, found: this.#found.value.length });
    this.#say();
  }

  #collect(): void {
    const { maze, won } = this.#game.value;
    if (won) this.#won.value = { ...this.#won.value, [fingerprint(maze)]: this.#found.value };
  }

  #moveTowards(cell: number): void {
    const { maze, state } = this.#game.value;
    const [from, to] = [cellAt(maze, state.cell), cellAt(maze, cell)];
    const ways: [Direction, number][] = [
      ['south', to.row - from.row],
      ['north', from.row - to.row],
      ['east', to.column - from.column],
      ['west', from.column - to.column],
    ];
    const nearer = ways.filter(([, distance]) => distance > 0).sort((a, b) => b[1] - a[1]);
    if (nearer.length > 0) this.#move(...nearer.map(([direction]) => direction));
  }
}
