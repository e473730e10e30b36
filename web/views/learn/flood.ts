/** Chapter 1: flood fill spreads, and misses most of the boards that a cell can hold. */
import { html, nothing, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../src/messages/words.js';
import { type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { directionBetween } from '../../../src/model/game.js';
import { cellText, type Maze, paperAt } from '../../../src/model/maze.js';
import { boardsAt, censusOf, type FloodVisit, floodOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import { Playback, prefersStillness } from '../../state/playback.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { Gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { transport } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';

/** A larger flood plays several cells at a time. */
const MOST_TICKS = 30;

export class FloodChapter implements Chapter {
  readonly title = 'Why flood fill fails';
  readonly idea = html`<p>
    Flood fill never returns to a cell. But when Bessie comes back with new letters, her future is different. What
    must not repeat is the <b>state</b>: her cell <i>and</i> her board. <b>Choose any cell</b> to compare.
  </p>`;
  readonly spoils = true;
  readonly playback: Playback;
  readonly #session: Session;
  readonly #gallery: Gallery;
  #flood: readonly FloodVisit[] = [];
  #states = 0;
  #cell = 0;
  #boards: readonly Board[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
    this.playback = new Playback(session);
  }

  open(maze: Maze): void {
    this.#flood = floodOf(maze);
    this.#states = censusOf(maze).cellStates;
    this.#look(maze, maze.start);
    this.playback.reset(this.#flood.length - 1);
    this.playback.stride = Math.ceil(this.#flood.length / MOST_TICKS);
    if (this.#session.host.autoplay && !prefersStillness()) this.playback.play();
    else this.playback.seek(this.playback.length);
  }

  run(awake: boolean): void {
    this.playback.run(awake);
  }

  render({ maze, answer }: Puzzle): Screen {
    const { playback } = this;
    const move = this.#session.act((cell: number) => this.#look(maze, cell));
    const flooded = this.#flood.slice(0, playback.step + 1).map(({ cell }) => cell);
    const moved = (): void => this.#session.announce(this.#describe(maze));
    const { compact } = this.#session.host;
    const latest = html`<div class="latest step-note">
      ${smallBoard(this.#flood[playback.step]?.board ?? EMPTY_BOARD)}
      <p><b>Step ${formatNumber(playback.step)} of ${formatNumber(playback.length)}:</b> ${this.#describe(maze)}</p>
      ${legend({ region: 'Visited', current: 'Latest' })}
    </div>`;
    return {
      scene: {
        maze,
        marks: {
          region: flooded,
          current: playback.step < playback.length ? flooded.slice(-1) : [],
        },
        bessie: this.#boards.length > 0 ? this.#cell : undefined,
        cursor: { cell: this.#cell, move },
        help: 'Arrow keys choose a cell.',
      },
      below: html`${transport(this.#session, { playback, moved })}${compact ? latest : nothing}`,
      side: html`${compact ? nothing : latest}${this.#comparison(answer?.count ?? 0)}`,
    };
  }

  #comparison(count: number): TemplateResult {
    const kept = this.#flood.find(({ cell }) => cell === this.#cell);
    const floodWins = this.#flood.filter(({ newWin }) => newWin).length;
    const held = counted(this.#boards.length, 'different board');
    return html`<div class="versus">
      <div>
        <h3>Visited by cell</h3>
        <p>${counted(this.#flood.length, 'state')}, <b>${counted(floodWins, 'win')}</b></p>
        <p class="quiet">${kept ? 'Here it tries only this board:' : 'It never gets here.'}</p>
        ${kept && smallBoard(kept.board)}
      </div>
      <div>
        <h3>Visited by cell and board</h3>
        <p>${counted(this.#states, 'state')}, <b>${counted(count, 'win')}</b></p>
        <p class="quiet">${this.#boards.length > 0 ? `It walks on from here with ${held}:` : 'No game goes on from here.'}</p>
        ${this.#gallery.render({ name: 'Boards at the chosen cell', boards: this.#boards })}
      </div>
    </div>`;
  }

  #describe(maze: Maze): string {
    const { step, length } = this.playback;
    const visit = this.#flood[step];
    const from = visit && this.#flood[visit.parent];
    if (!from) return 'The flood marks the start, with an empty board.';
    const way = `${visit.parent === step - 1 ? '' : 'backs up, then '}goes ${directionBetween(from.cell, visit.cell)}`;
    const paper =
      paperAt(maze, visit.cell) === undefined ? '' : ` onto ${cellText(maze, visit.cell)}`;
    const ending = step === length ? ' It has no new cell left to try, so it stops.' : '';
    return `The flood ${way}${paper}.${visit.newWin ? ' A win!' : ''}${ending}`;
  }

  #look(maze: Maze, cell: number): void {
    this.#cell = cell;
    this.#boards = boardsAt(maze, cell);
  }
}
