/** The count, the gallery, and Bessie's walk to each winning board. */
import { html, nothing } from 'lit';
import { walkCells } from '../../src/api/walk.js';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { counted } from '../../src/messages/words.js';
import { ALL_SQUARES, type Board, EMPTY_BOARD } from '../../src/model/board.js';
import { Route } from '../../src/model/game.js';
import { regionOf } from '../../src/model/study.js';
import { type Playback, prefersStillness } from '../state/playback.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { answer } from '../widgets/answer.js';
import { Gallery } from '../widgets/gallery.js';
import { liveBoard } from '../widgets/large-board.js';
import { legend } from '../widgets/legend.js';
import { LineFilter } from '../widgets/line-filter.js';
import { WalkPlayer } from '../widgets/walk-player.js';
import type { Screen, View } from './view.js';

export class SolveView implements View {
  readonly staysOpen = true;
  board: Board | undefined;
  readonly #session: Session;
  readonly #player: WalkPlayer;
  readonly #gallery: Gallery;
  readonly #filter = new LineFilter();
  #puzzle: Puzzle | undefined;
  /** With no win to stop her, all that Bessie can get to. */
  #reach: readonly number[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#player = new WalkPlayer(session);
    this.#gallery = new Gallery(session);
  }

  get playback(): Playback {
    return this.#player.playback;
  }

  open(puzzle: Puzzle): void {
    this.#puzzle = puzzle;
    this.#filter.open(puzzle.solution.boards);
    this.#reach = puzzle.solution.count === 0 ? regionOf(puzzle.maze, ALL_SQUARES).inside : [];
    this.#player.close();
    this.#tour(this.#filter.boards[0]);
    if (this.#session.host.autoplay && !prefersStillness()) this.playback.play();
  }

  /** Shows one walk, and stays with it. */
  choose(board: Board): boolean {
    if (!this.#puzzle?.solution.boards.includes(board)) return false;
    if (!this.#filter.boards.includes(board)) this.#filter.clear();
    this.#show(board);
    this.playback.next = undefined;
    this.playback.pause();
    return true;
  }

  run(awake: boolean): void {
    this.playback.run(awake && !this.#session.concealed && !this.#session.outOfDate);
  }

  render({ maze, solution }: Puzzle): Screen {
    const session = this.#session;
    const scene = session.concealed ? undefined : this.#player.scene;
    const summary = html`<div class="summary">
      ${liveBoard(session, scene?.board ?? EMPTY_BOARD)}
      <div>${answer(session, solution.count)}${scene ? this.#player.sentence() : this.#noWin()}</div>
    </div>`;
    if (!scene) {
      const showsReach = !session.concealed;
      return {
        scene: { maze, bessie: maze.start, marks: showsReach ? { region: this.#reach } : {} },
        below: showsReach ? legend({ region: 'As far as Bessie can get' }) : nothing,
        side: html`${summary}`,
      };
    }
    const choose = session.act((board: Board) => this.#play(board));
    return {
      scene,
      below: this.#player.controls(),
      side: html`${summary}${this.#filter.render(session.act((line) => this.#filterBy(line)))}
        ${this.#gallery.render({ name: 'Winning boards', boards: this.#filter.boards, chosen: this.board, choose })}
        ${maze.size > MAX_DETAILED_SIZE ? html`<p class="quiet">In a maze this large, a walk may not be the shortest.</p>` : nothing}`,
    };
  }

  #noWin(): unknown {
    if (this.#session.concealed) return nothing;
    return html`<p class="sentence">
      No walk spells MOO. Bessie can get to ${counted(this.#reach.length, 'cell')}, but their papers never make a line.
    </p>`;
  }

  #show(board: Board | undefined): void {
    this.board = board;
    const maze = this.#puzzle?.maze;
    if (maze && board) this.#player.open(maze, new Route(maze, walkCells(maze, board)));
  }

  /** Shows a walk that leads on to the next board's. */
  #tour(board: Board | undefined): void {
    this.#show(board);
    this.playback.next = () => {
      const { boards } = this.#filter;
      this.#tour(boards[(boards.indexOf(this.board ?? '') + 1) % boards.length]);
    };
  }

  #play(board: Board): void {
    this.choose(board);
    if (prefersStillness()) this.playback.seek(this.playback.length);
    else this.playback.play();
  }

  #filterBy(line: number): void {
    this.#filter.line = line;
    const { boards } = this.#filter;
    if (!boards.includes(this.board ?? '')) this.#tour(boards[0]);
    this.#session.announce(`Showing ${counted(boards.length, 'board')}.`);
  }
}
