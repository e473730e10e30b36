/** Any board: its walk, or the reason that it has none. */
import { html, nothing, type TemplateResult } from 'lit';
import { type Figure, figureOf } from '../../src/draw/figure.js';
import { type Board, EMPTY_BOARD } from '../../src/model/board.js';
import { type Explanation, explainMaze, type Reason } from '../../src/model/explanation.js';
import { Route } from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import { walkCells } from '../../src/model/walk.js';
import { smallBoard } from '../draw/board.js';
import type { Playback } from '../state/playback.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { button } from '../widgets/controls.js';
import { boardButtons, cycled } from '../widgets/large-board.js';
import { legend } from '../widgets/legend.js';
import { WalkPlayer } from '../widgets/walk-player.js';
import type { Screen, View } from './view.js';

const HEADLINES: Readonly<Record<Reason, string>> = {
  'no-line': 'No: it does not spell MOO',
  'wins-earlier': 'No: the game ends sooner',
  'missing-paper': 'No: a paper is missing',
  blocked: 'No: Bessie is blocked',
};

export class WhyNotView implements View {
  board: Board = EMPTY_BOARD;
  readonly #session: Session;
  readonly #player: WalkPlayer;
  #maze!: Maze;
  #explanation!: Explanation;
  /** What stands in the way of a blocked board. */
  #figure: Figure | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#player = new WalkPlayer(session);
  }

  get playback(): Playback {
    return this.#player.playback;
  }

  open({ maze }: Puzzle): void {
    if (maze === this.#maze) return;
    this.#maze = maze;
    this.choose(this.board);
  }

  choose(board: Board): boolean {
    this.board = board;
    this.#explanation = explainMaze(this.#maze, board);
    this.#figure = this.#explanation.fullest ? figureOf(this.#maze, board) : undefined;
    this.#player.close();
    if (this.#explanation.reachable) {
      this.#player.open(this.#maze, new Route(this.#maze, walkCells(this.#maze, board)));
      this.playback.seek(this.playback.length);
    }
    return true;
  }

  run(awake: boolean): void {
    this.playback.run(awake);
  }

  render({ maze }: Puzzle): Screen {
    const { scene, below, side } = this.#evidence(maze);
    return { scene, below: html`<div class="why-not-key">${below}</div>`, side: this.#side(side) };
  }

  /** The walk to the board, or what stands in its way. */
  #evidence(maze: Maze): Screen {
    const { fullest } = this.#explanation;
    const walk = this.#player.scene;
    if (walk) {
      const side = html`<div class="aside">${smallBoard(walk.board ?? EMPTY_BOARD)}${this.#player.sentence()}</div>`;
      return { scene: walk, below: this.#player.controls(), side };
    }
    if (!fullest) return { scene: { maze, bessie: maze.start }, side: nothing };
    return {
      scene: { ...this.#figure, maze },
      below: legend({ region: 'Her reach', needed: 'Needed', obstacle: 'In her way' }),
      side: html`<div class="aside">
        ${smallBoard(fullest)}
        <p>This is the most of your board that she can build without ending the game.</p>
      </div>`,
    };
  }

  get #verdict(): { headline: string; message: string } {
    const { reason, message } = this.#explanation;
    if (this.board === EMPTY_BOARD) {
      return {
        headline: 'Can a game end on this board?',
        message: 'Click a square to write O on it, again for M, and again to empty it.',
      };
    }
    return { headline: reason ? HEADLINES[reason] : 'Yes: here is the walk', message };
  }

  #side(details: unknown): TemplateResult {
    const enter = (board: Board): void => {
      this.choose(board);
      this.#session.announce(`${this.#verdict.headline}. ${this.#verdict.message}`);
    };
    return html`<div class="summary">
        ${boardButtons(this.#session, 'Your board', this.board, (square) => enter(cycled(this.board, square, '.OM')))}
        <div>
          <p class="headline">${this.#verdict.headline}</p>
          <p>${this.#verdict.message}</p>
          ${button('Empty the board', () => enter(EMPTY_BOARD), { disabled: this.board === EMPTY_BOARD })}
        </div>
      </div>
      ${details}`;
  }
}
