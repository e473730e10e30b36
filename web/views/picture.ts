/** The maze with no controls, as a figure beside a paragraph. */
import { nothing } from 'lit';
import { type Figure, figureOf } from '../../src/draw/figure.js';
import type { Board } from '../../src/model/board.js';
import { Route } from '../../src/model/game.js';
import type { Playback } from '../state/playback.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { liveBoard } from '../widgets/large-board.js';
import { WalkPlayer } from '../widgets/walk-player.js';
import type { Screen, View } from './view.js';

export class PictureView implements View {
  readonly staysOpen = true;
  board: Board | undefined;
  readonly #session: Session;
  readonly #player: WalkPlayer;
  #puzzle!: Puzzle;
  #figure!: Figure;

  constructor(session: Session) {
    this.#session = session;
    this.#player = new WalkPlayer(session);
  }

  get playback(): Playback {
    return this.#player.playback;
  }

  open(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#draw(undefined);
  }

  /** Shows the whole walk to a board, or what keeps Bessie from it. Either would spoil a hidden answer. */
  choose(board: Board): boolean {
    if (!this.#puzzle.answer) return false;
    this.#draw(board);
    return true;
  }

  /** Shows the maze alone again. */
  dropBoard(): void {
    this.#draw(undefined);
  }

  run(awake: boolean): void {
    this.playback.run(awake);
  }

  render({ maze }: Puzzle): Screen {
    const walk = this.#player.scene;
    const board = walk?.board ?? this.board;
    return {
      scene: { ...(walk ?? this.#figure), maze, still: true },
      side: board ? liveBoard(this.#session, board) : nothing,
    };
  }

  #draw(board: Board | undefined): void {
    const { maze } = this.#puzzle;
    this.board = board;
    this.#figure = figureOf(maze, board);
    this.#player.close();
    if (!this.#figure.trail) return;
    this.#player.open(maze, new Route(maze, this.#figure.trail.cells));
    this.playback.seek(this.playback.length);
  }
}
