/** Steering Bessie by hand. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/messages/words.js';
import type { Board } from '../../src/model/board.js';
import type { Direction } from '../../src/model/game.js';
import { cellAt, formatMaze } from '../../src/model/maze.js';
import type { IconName } from '../draw/icons.js';
import { type Adviser, guide, type Remark, RULES_ONLY } from '../state/advice.js';
import { Game } from '../state/game.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { guessPrompt } from '../widgets/answer.js';
import { button } from '../widgets/controls.js';
import { Gallery } from '../widgets/gallery.js';
import { ARROWS, isShortcut, undoDirection } from '../widgets/keys.js';
import { liveBoard } from '../widgets/large-board.js';
import { CHEER, triumph } from './play-triumph.js';
import type { Screen, View } from './view.js';

const HELP = 'Steer Bessie with the arrow keys or WASD, or tap the maze.';
/** By position, so that they work on any keyboard layout. */
const LETTER_KEYS: Readonly<Record<string, Direction>> = {
  KeyW: 'north',
  KeyA: 'west',
  KeyS: 'south',
  KeyD: 'east',
};
const NONE: readonly Board[] = [];

export class PlayView implements View {
  readonly staysOpen = true;
  readonly #session: Session;
  readonly #gallery: Gallery;
  #game!: Game;
  /** The maze's cells. Its boards are kept under this name, and come back whenever it does. */
  #name = '';
  #count: number | undefined;
  #remark: Remark = { text: HELP };

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
  }

  /** In the order found. */
  get #found(): readonly Board[] {
    return this.#session.kept<readonly Board[]>(this.#name) ?? NONE;
  }

  get #complete(): boolean {
    return this.#found.length === this.#count;
  }

  get #adviser(): Adviser {
    return this.#count === undefined ? RULES_ONLY : guide(this.#count);
  }

  open({ maze, answer }: Puzzle): void {
    const name = `won ${formatMaze(maze)}`;
    if (name !== this.#name) this.#game = new Game(maze);
    this.#name = name;
    this.#count = answer?.count;
    this.#remark = this.#progress();
  }

  onKey(event: KeyboardEvent): boolean {
    // A key that is held down stops at the start, and does not go on to undo the maze.
    if (undoDirection(event) === 'undo' && (this.#game.cells.length > 1 || event.repeat)) {
      this.#goBack('undo');
      return true;
    }
    if (isShortcut(event)) return false;
    const direction = ARROWS[event.key] ?? LETTER_KEYS[event.code];
    if (direction) this.#move(direction);
    return direction !== undefined;
  }

  render({ maze }: Puzzle): Screen {
    const [session, found] = [this.#session, this.#found];
    const { state, cells } = this.#game;
    const count = session.outOfDate ? undefined : this.#count;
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
          ${liveBoard(session, state.board)}
          <div>
            <p class="headline" part="count"><strong translate="no">${found.length}</strong>${total} found</p>
            <p class="sentence">${this.#remark.text}</p>
          </div>
        </div>
        ${found.length === count ? triumph(session, maze, count) : nothing}
        ${this.#count === undefined ? guessPrompt(session) : nothing}
        ${found.length + slots > 0 ? this.#gallery.render({ name: 'Boards found', boards: found, slots }) : nothing}
        ${count === undefined || session.host.compact ? nothing : html`<div class="row">${button('Hide the count and guess', () => session.conceal())}</div>`}`,
    };
  }

  #controls(): TemplateResult {
    const game = this.#game;
    const disabled = game.cells.length === 1;
    const arrows = [
      ['west', 'back'],
      ['north', 'north'],
      ['south', 'south'],
      ['east', 'forward'],
    ] as const;
    const brief = (icon: IconName): { icon?: IconName } =>
      this.#session.host.compact ? { icon } : {};
    const hint = (): void => this.#say(this.#adviser.hint(game, this.#found));
    return html`<div class="row play-controls" part="controls">
      ${arrows.map(([direction, icon]) => button(`Go ${direction}`, () => this.#move(direction), { icon }))}
      <span class="gap"></span>
      ${button('Undo', () => this.#goBack('undo'), { disabled, ...brief('undo') })}
      ${button('Restart', () => this.#goBack('restart'), { disabled, primary: game.won && !this.#complete, ...brief('restart') })}
      ${button('Hint', hint, brief('hint'))}
    </div>`;
  }

  #progress(): Remark {
    const game = this.#game;
    return { text: `${game.lastStep ?? HELP} ${this.#adviser.outlook(game, this.#found)}` };
  }

  #say(remark: Remark): void {
    this.#remark = remark;
    this.#session.announce(
      this.#game.won && this.#complete ? `${remark.text} ${CHEER}` : remark.text,
    );
  }

  #goBack(way: 'undo' | 'restart'): void {
    this.#game[way]();
    this.#say(this.#progress());
  }

  /** Takes the first of these directions that is open. */
  #move(...directions: Direction[]): void {
    const game = this.#game;
    if (game.won) return;
    const moved = directions.some((direction) => game.move(direction));
    if (game.won) this.#collect(game.state.board);
    this.#say(moved ? this.#progress() : { text: 'A wall is in the way.' });
  }

  #collect(board: Board): void {
    if (!this.#found.includes(board)) this.#session.keep(this.#name, [...this.#found, board]);
    this.#session.emit('maze-won', { board, found: this.#found.length });
  }

  #moveTowards(cell: number): void {
    const { maze, state } = this.#game;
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
