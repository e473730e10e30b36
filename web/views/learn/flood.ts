/** Chapter 1: flood fill spreads, and misses most of the boards that a cell can hold. */

import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { CHAPTER_TITLES } from '../../../src/check/diagnose/report.js';
import { counted } from '../../../src/messages/words.js';
import { EMPTY_BOARD } from '../../../src/model/board.js';
import { directionBetween } from '../../../src/model/game.js';
import { cellOrStart, cellText, type Maze, paperAt } from '../../../src/model/maze.js';
import { boardsAt, censusOf, type FloodVisit, floodOf } from '../../../src/model/study.js';
import { smallBoard } from '../../draw/board.js';
import { Playback } from '../../state/playback.js';
import { NUMBER_OF_MAZE, setter } from '../../state/state.js';
import { gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import { type Chapter, type ChapterTools, latestStep } from './chapter.js';

/** A larger flood plays several cells at a time. */
const MOST_TICKS = 30;
const IDEA = html`<p>
  Flood fill never returns to a cell. But when Bessie comes back with new letters, she may reach new wins. What
  must not repeat is the <b>state</b>: her cell <i>and</i> her board. <b>Choose any cell</b> to compare.
</p>`;

function describe(maze: Maze, flood: readonly FloodVisit[], step: number): string {
  const visit = flood[step];
  const from = visit && flood[visit.parent];
  if (!from) return 'The flood marks the start, with an empty board.';
  const way = `${visit.parent === step - 1 ? '' : 'backs up, then '}goes ${directionBetween(from.cell, visit.cell)}`;
  const paper =
    paperAt(maze, visit.cell) === undefined ? '' : ` onto ${cellText(maze, visit.cell)}`;
  const ending = step === flood.length - 1 ? ' It has no new cell left to try, so it stops.' : '';
  return `The flood ${way}${paper}.${visit.newWin ? ' A win!' : ''}${ending}`;
}

export function floodChapter(tools: ChapterTools): Chapter {
  const { state, settings, puzzle, announce } = tools;
  const chosen = state.field('cell', NUMBER_OF_MAZE);
  const cell = computed(() => cellOrStart(puzzle.value.maze, chosen.value));
  const boards = computed(() => boardsAt(puzzle.value.maze, cell.value));
  const states = computed(() => censusOf(puzzle.value.maze).cellStates);
  const flood = computed(() => floodOf(puzzle.value.maze));
  const playback = new Playback(tools, {
    track: () => ({
      length: flood.value.length - 1,
      stride: Math.ceil(flood.value.length / MOST_TICKS),
    }),
    pausedAt: state.field('step', NUMBER_OF_MAZE),
    autoplays: () => settings.value.autoplay,
    restsAtEnd: true,
  });

  function comparison(): TemplateResult {
    const kept = flood.value.find((visit) => visit.cell === cell.value);
    const floodWins = flood.value.filter(({ newWin }) => newWin).length;
    const held = counted(boards.value.length, 'different board');
    return html`<div class="versus">
      <div>
        <h3>Visited by cell</h3>
        <p>${counted(flood.value.length, 'state')}, <b>${counted(floodWins, 'win')}</b></p>
        <p class="quiet">${kept ? 'Here it tries only this board:' : 'It never gets here.'}</p>
        ${kept && smallBoard(kept.board)}
      </div>
      <div>
        <h3>Visited by cell and board</h3>
        <p>${counted(states.value, 'state')}, <b>${counted(puzzle.value.answer?.count ?? 0, 'win')}</b></p>
        <p class="quiet">${boards.value.length > 0 ? `It walks on from here with ${held}:` : 'No game goes on from here.'}</p>
        ${gallery({ name: 'Boards at the chosen cell', boards: boards.value })}
      </div>
    </div>`;
  }

  function render(): Screen {
    const [{ maze }, { compact }, { step, length }] = [puzzle.value, settings.value, playback];
    const region = flood.value.slice(0, step + 1).map((visit) => visit.cell);
    const news = (): string => describe(maze, flood.value, playback.step);
    const marks = legend({ region: 'Visited', current: 'Latest' });
    const latest = latestStep(
      [step, length],
      flood.value[step]?.board ?? EMPTY_BOARD,
      news(),
      marks,
    );
    return {
      scene: {
        maze,
        marks: { region, current: step < length ? region.slice(-1) : [] },
        bessie: boards.value.length > 0 ? cell.value : undefined,
        cursor: { cell: cell.value, move: setter(chosen) },
        help: 'Arrow keys choose a cell.',
      },
      below: html`${playbackBar(playback, () => announce(news()))}${compact ? latest : nothing}`,
      side: html`${compact ? nothing : latest}${comparison()}`,
    };
  }

  return { title: CHAPTER_TITLES.flood, idea: IDEA, playback, render };
}
