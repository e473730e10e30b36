/** Steering Bessie by hand. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/messages/words.js';
import { EMPTY_BOARD } from '../../src/model/board.js';
import type { Direction } from '../../src/model/game.js';
import { cellAt, formatMaze } from '../../src/model/maze.js';
import { Game } from '../state/game.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { guessPrompt, guessVerdict } from '../widgets/answer.js';
import { button } from '../widgets/controls.js';
import { Gallery } from '../widgets/gallery.js';
import { ARROWS, isShortcut } from '../widgets/keys.js';
import { liveBoard } from '../widgets/large-board.js';
import type { Screen, View } from './view.js';

const HELP = 'Steer Bessie with the arrow keys or WASD, or tap the maze.';
/** By position, so that they work on any keyboard layout. */
const LETTER_KEYS: Readonly<Record<string, Direction>> = {
  KeyW: 'north',
  KeyA: 'west',
  KeyS: 'south',
  KeyD: 'east',
};

export class PlayView implements View {
  readonly staysOpen = true;
  readonly #session: Session;
  readonly #gallery: Gallery;
  #game!: Game;
  /** What the last action has to say beyond the step itself, and the cell that a hint points at. */
  #remark: { text: string; cell?: number } | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
  }

  open({ maze }: Puzzle): void {
    // A change to the text around the maze must not cost the student the boards found.
    if (this.#game && formatMaze(this.#game.maze) === formatMaze(maze)) return;
    this.#game = new Game(maze);
    this.#remark = undefined;
  }

  onKey(event: KeyboardEvent): boolean {
    if (isShortcut(event)) return false;
    const direction = ARROWS[event.key] ?? LETTER_KEYS[event.code];
    if (direction) this.#move(direction);
    return direction !== undefined;
  }

  render({ maze, solution }: Puzzle): Screen {
    const session = this.#session;
    const { state, cells, found } = this.#game;
    const total =
      session.concealed || session.outOfDate ? '' : ` of ${formatNumber(solution.count)}`;
    const guessFirst = session.act(() => {
      session.guessing = true;
      session.conceal();
    });
    return {
      scene: {
        maze,
        board: state.board,
        bessie: state.cell,
        trail: { cells, step: cells.length - 1 },
        marks: { next: this.#remark?.cell === undefined ? [] : [this.#remark.cell] },
        help: HELP,
        onTap: (cell) => this.#moveTowards(cell),
      },
      below: this.#controls(),
      side: html`<div class="summary">
          ${liveBoard(session, state.board)}
          <div>
            <p class="headline" part="count"><strong>${found.length}</strong>${total} found</p>
            <p class="sentence">${this.#status()}</p>
          </div>
        </div>
        ${session.concealed ? guessPrompt(session) : html`<div class="row">${guessVerdict(session, solution.count)}${button('Hide the count and guess', guessFirst)}</div>`}
        ${found.length > 0 ? this.#gallery.render({ name: 'Boards found', boards: found }) : html`<p class="empty">The boards that you win collect here.</p>`}`,
    };
  }

  #controls(): TemplateResult {
    const game = this.#game;
    const atStart = game.cells.length === 1;
    const arrows = [
      ['west', 'back'],
      ['north', 'north'],
      ['south', 'south'],
      ['east', 'forward'],
    ] as const;
    return html`<div class="row" part="controls">
      <div class="row tight">${arrows.map(([direction, icon]) => button(`Go ${direction}`, () => this.#move(direction), { icon }))}</div>
      ${button('Undo', () => this.#change(() => game.undo()), { disabled: atStart })}
      ${button('Restart', () => this.#change(() => game.restart()), { disabled: atStart, primary: game.won })}
      ${button('Hint', () => this.#change(() => this.#hint()))}
    </div>`;
  }

  #outlook(): string {
    const game = this.#game;
    if (game.won) {
      const all =
        !this.#session.concealed &&
        game.found.length === this.#session.workspace.puzzle?.solution.count;
      return all ? 'You have found every board!' : 'Restart or undo to look for another board.';
    }
    if (game.winsLeft.length === 0) return 'No win is left from here.';
    return game.goal ? '' : 'You have found every win that is left from here.';
  }

  #status(): string {
    const game = this.#game;
    // "No win" on an empty board, or "all found", would give a hidden count away.
    const telling = game.state.board === EMPTY_BOARD || (!game.won && game.winsLeft.length > 0);
    const outlook = this.#session.concealed && telling ? '' : this.#outlook();
    return this.#remark?.text ?? `${game.lastStep ?? HELP} ${outlook}`;
  }

  #change(action: () => void): void {
    this.#remark = undefined;
    action();
    this.#session.announce(this.#status());
  }

  #hint(): void {
    const hint = this.#game.hint();
    this.#remark = hint
      ? { text: `Hint: go ${hint.direction}.`, cell: hint.cell }
      : { text: this.#outlook() };
  }

  /** Takes the first of these directions that is open. */
  #move(...directions: Direction[]): void {
    const game = this.#game;
    this.#change(() => {
      if (game.won) return;
      if (!directions.some((direction) => game.move(direction)))
        this.#remark = { text: 'A wall is in the way.' };
      if (game.won)
        this.#session.emit('maze-won', { board: game.state.board, found: game.found.length });
    });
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
