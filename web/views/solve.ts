/** The count, the search that discovers the boards, and then Bessie's walk to each. */
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { counted } from '../../src/messages/words.js';
import { ALL_SQUARES, type Board, EMPTY_BOARD } from '../../src/model/board.js';
import { Route } from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import type { Solution } from '../../src/model/solution.js';
import { regionOf } from '../../src/model/study.js';
import { walkCells } from '../../src/model/walk.js';
import { smallBoard } from '../draw/board.js';
import type { Scene } from '../stage/scene.js';
import { type Playback, prefersStillness } from '../state/playback.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { answer } from '../widgets/answer.js';
import { Gallery } from '../widgets/gallery.js';
import { liveBoard } from '../widgets/large-board.js';
import { legend } from '../widgets/legend.js';
import { LineFilter } from '../widgets/line-filter.js';
import { WalkPlayer } from '../widgets/walk-player.js';
import { DiscoveryPlayer } from './solve-discovery.js';
import type { Change, Screen, View } from './view.js';

/** From this size, redrawing the maze and its boards would hold up the count after a keystroke. */
const SLOW_TO_DRAW_SIZE = 16;

export class SolveView implements View {
  readonly staysOpen = true;
  board: Board | undefined;
  readonly #session: Session;
  readonly #player: WalkPlayer;
  readonly #gallery: Gallery;
  #maze!: Maze;
  #answer: Solution | undefined;
  #filter = new LineFilter([]);
  /** Absent while the answer is hidden. */
  #discovery: DiscoveryPlayer | undefined;
  /** With no win to stop her, all that Bessie can get to. */
  #reach: readonly number[] = [];
  #bringsMazeIntoSight = false;
  #onShow = false;
  /** The picture from before a keystroke. It stays, with all but the count, until the next task. */
  #heldScene: Scene | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#player = new WalkPlayer(session);
    this.#gallery = new Gallery(session);
  }

  get playback(): Playback {
    return this.#player.playback;
  }

  get discovering(): boolean {
    return this.#discovery?.active === true;
  }

  open({ maze, answer }: Puzzle, change?: Change): void {
    this.endDiscovery();
    const countFirst =
      change === 'edited' && answer && this.#onShow && maze.size >= SLOW_TO_DRAW_SIZE;
    this.#hold(countFirst ? (this.#heldScene ?? this.#player.scene) : undefined);
    this.#maze = maze;
    this.#answer = answer;
    this.#discovery =
      answer && new DiscoveryPlayer(this.#session, maze, this.#gallery, () => this.#beginWalks());
    this.#filter = new LineFilter(answer?.boards ?? []);
    this.#reach = answer?.count === 0 ? regionOf(maze, ALL_SQUARES).inside : [];
    this.#player.close();
    this.#tour(this.#filter.boards[0]);
    if (this.#session.host.autoplay) this.#beginWalks();
  }

  startDiscovery(): void {
    if (!this.#discovery?.possible) return;
    this.#filter.clear();
    this.#tour(this.#filter.boards[0]);
    this.playback.pause();
    this.#discovery.start();
  }

  endDiscovery(): void {
    this.#discovery?.end();
  }

  /** Shows one walk, and stays with it. */
  choose(board: Board): boolean {
    if (!this.#answer?.boards.includes(board)) return false;
    if (!this.#filter.boards.includes(board)) this.#filter.clear();
    this.endDiscovery();
    this.#show(board);
    this.playback.next = undefined;
    this.playback.pause();
    return true;
  }

  run(awake: boolean): void {
    this.#onShow = awake;
    const runs = awake && !this.#session.outOfDate;
    this.#discovery?.run(runs);
    this.playback.run(runs && !this.discovering);
  }

  render({ maze }: Puzzle): Screen {
    const session = this.#session;
    const held = this.#heldScene && { scene: this.#heldScene, below: noChange, sentence: noChange };
    const { scene, below, sentence } = held ?? this.#act(maze);
    const latest = this.#discovery?.latest;
    return {
      scene,
      below,
      side: html`<div class="summary">
          <div class="board-spot">${liveBoard(session, scene.board ?? EMPTY_BOARD)}${latest ? smallBoard(latest) : nothing}</div>
          <div>${answer(session, this.#answer?.count)}${sentence}</div>
        </div>
        ${held ? noChange : this.#answer && this.#boards(this.#answer)}`,
    };
  }

  /** In one column, the gallery may have pushed the maze off the screen. */
  afterRender(root: ShadowRoot): void {
    if (this.#bringsMazeIntoSight)
      root.querySelector('.stage')?.scrollIntoView?.({ block: 'nearest' });
    this.#bringsMazeIntoSight = false;
  }

  /** What is on the stage: the search, a walk, or the maze alone. */
  #act(maze: Maze): Omit<Screen, 'side'> & { sentence?: TemplateResult } {
    for (const player of [this.#discovery, this.#player]) {
      const scene = player?.scene;
      if (scene) return { scene, below: player.controls(), sentence: player.sentence() };
    }
    const scene = { maze, bessie: maze.start, marks: { region: this.#reach } };
    if (!this.#answer) return { scene };
    return {
      scene,
      below: legend({ region: 'As far as Bessie can get' }),
      sentence: html`<p class="sentence">
        No walk spells MOO. Bessie can get to ${counted(this.#reach.length, 'cell')}, but their papers never make a line.
      </p>`,
    };
  }

  #boards({ count }: Solution): TemplateResult {
    const session = this.#session;
    const gallery = this.#gallery.render({
      name: 'Winning boards',
      boards: this.#filter.boards,
      isAwaited: this.#discovery?.isAwaited,
      chosen: this.discovering ? undefined : this.board,
      choose: session.act((board: Board) => this.#play(board)),
    });
    const replay = (): void => {
      this.startDiscovery();
      this.#bringsMazeIntoSight = true;
    };
    return html`<div class="row gallery-bar ${this.discovering ? 'discovering' : ''}">
        ${count > 0 ? this.#filter.render(session.act((line) => this.#filterBy(line))) : nothing}
        ${session.outOfDate ? nothing : this.#discovery?.toggle(count, replay)}
      </div>
      ${count > 0 ? gallery : nothing}
      ${count > 0 && this.#maze.size > MAX_DETAILED_SIZE ? html`<p class="quiet">In a maze this large, a walk may not be the shortest.</p>` : nothing}`;
  }

  #hold(scene: Scene | undefined): void {
    this.#heldScene = scene;
    if (scene) setTimeout(this.#session.act(() => this.#hold(undefined)));
  }

  #beginWalks(): void {
    if (!prefersStillness()) this.playback.play();
  }

  #show(board: Board | undefined): void {
    this.board = board;
    if (board) this.#player.open(this.#maze, new Route(this.#maze, walkCells(this.#maze, board)));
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
    this.#bringsMazeIntoSight = true;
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
