/** Chapter 1: flood fill spreads, and misses most of the boards that a cell can hold. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../src/messages/words.js';
import { type Board, EMPTY_BOARD } from '../../../src/model/board.js';
import { directionBetween } from '../../../src/model/game.js';
import { cellOrStart, cellText, type Maze, paperAt } from '../../../src/model/maze.js';
import { boardsAt, censusOf, type FloodVisit, floodOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import { Playback } from '../../state/playback.js';
import { type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

/** A larger flood plays several cells at a time. */
const MOST_TICKS = 30;

export class FloodChapter implements Chapter {
  readonly title = 'Why flood fill fails';
  readonly idea = html`<p>
    Flood fill never returns to a cell. But when Bessie comes back with new letters, her future is different. What
    must not repeat is the <b>state</b>: her cell <i>and</i> her board. <b>Choose any cell</b> to compare.
  </p>`;
  readonly playback: Playback;
  readonly #tools: ChapterTools;
  readonly #chosen: Field<number | undefined>;
  readonly #flood: ReadonlySignal<readonly FloodVisit[]>;
  readonly #states: ReadonlySignal<number>;
  /** Those at the chosen cell. */
  readonly #boards: ReadonlySignal<readonly Board[]>;

  constructor(tools: ChapterTools) {
    const { state, settings, puzzle } = tools;
    const track = computed(() => {
      const { length } = this.#flood.value;
      return { length: length - 1, stride: Math.ceil(length / MOST_TICKS) };
    });
    this.#tools = tools;
    this.#chosen = state.field('cell', NUMBER_OF_MAZE);
    this.#flood = computed(() => floodOf(puzzle.value.maze));
    this.#states = computed(() => censusOf(puzzle.value.maze).cellStates);
    this.#boards = computed(() => boardsAt(puzzle.value.maze, this.#cell));
    this.playback = new Playback(tools, {
      track: () => track.value,
      pausedAt: state.field('step', NUMBER_OF_MAZE),
      autoplays: () => settings.value.autoplay,
      restsAtEnd: true,
    });
  }

  get #cell(): number {
    return cellOrStart(this.#tools.puzzle.value.maze, this.#chosen.value);
  }

  render(): Screen {
    const { playback } = this;
    const { maze, answer } = this.#tools.puzzle.value;
    const { compact } = this.#tools.settings.value;
    const move = (cell: number): void => {
      this.#chosen.value = cell;
    };
    const flooded = this.#flood.value.slice(0, playback.step + 1).map(({ cell }) => cell);
    const moved = (): void => this.#tools.announce(this.#describe(maze));
    const latest = html`<div class="latest step-note">
      ${smallBoard(this.#flood.value[playback.step]?.board ?? EMPTY_BOARD)}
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
        bessie: this.#boards.value.length > 0 ? this.#cell : undefined,
        cursor: { cell: this.#cell, move },
        help: 'Arrow keys choose a cell.',
      },
      below: html`${playbackBar(playback, moved)}${compact ? latest : nothing}`,
      side: html`${compact ? nothing : latest}${this.#comparison(answer?.count ?? 0)}`,
    };
  }

  #comparison(count: number): TemplateResult {
    const kept = this.#flood.value.find(({ cell }) => cell === this.#cell);
    const floodWins = this.#flood.value.filter(({ newWin }) => newWin).length;
    const held = counted(this.#boards.value.length, 'different board');
    return html`<div class="versus">
      <div>
        <h3>Visited by cell</h3>
        <p>${counted(this.#flood.value.length, 'state')}, <b>${counted(floodWins, 'win')}</b></p>
        <p class="quiet">${kept ? 'Here it tries only this board:' : 'It never gets here.'}</p>
        ${kept && smallBoard(kept.board)}
      </div>
      <div>
        <h3>Visited by cell and board</h3>
        <p>${counted(this.#states.value, 'state')}, <b>${counted(count, 'win')}</b></p>
        <p class="quiet">${this.#boards.value.length > 0 ? `It walks on from here with ${held}:` : 'No game goes on from here.'}</p>
        ${gallery({ name: 'Boards at the chosen cell', boards: this.#boards.value })}
      </div>
    </div>`;
  }

  #describe(maze: Maze): string {
    const { step, length } = this.playback;
    const visit = this.#flood.value[step];
    const from = visit && this.#flood.value[visit.parent];
    if (!from) return 'The flood marks the start, with an empty board.';
    const way = `${visit.parent === step - 1 ? '' : 'backs up, then '}goes ${directionBetween(from.cell, visit.cell)}`;
    const paper =
      paperAt(maze, visit.cell) === undefined ? '' : ` onto ${cellText(maze, visit.cell)}`;
    const ending = step === length ? ' It has no new cell left to try, so it stops.' : '';
    return `The flood ${way}${paper}.${visit.newWin ? ' A win!' : ''}${ending}`;
  }
}
