/** Chapter 4: the textbook search, a step at a time. */

import { html, nothing, type TemplateResult } from 'lit';
import { CHAPTER_TITLES } from '../../../src/check/diagnose/report.js';
import { formatNumber } from '../../../src/messages/words.js';
import type { Maze } from '../../../src/model/maze.js';
import type { Algorithm, SearchState } from '../../../src/model/search.js';
import { smallBoard } from '../../draw/board.js';
import { oneOf } from '../../state/state.js';
import { button, type Choice, choices } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { legend } from '../../widgets/legend.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Screen } from '../view.js';
import { type Chapter, type ChapterTools, latestStep } from './chapter.js';
import { drawEdges } from './edges.js';
import { nodeName } from './graph.js';
import { searchPosition } from './search-position.js';
import { cellOf, describeStep, pseudocode } from './search-steps.js';

const FRONTIER_SHOWN = 5;
const ALGORITHMS: readonly Choice<Algorithm>[] = [
  { value: 'dfs', label: 'Depth first' },
  { value: 'bfs', label: 'Breadth first' },
];
const IDEA = html`<p>
  Try every edge from every state, once. A stack takes the newest state next, and a queue the oldest.
</p>`;

function frontier(maze: Maze, states: readonly SearchState[], waiting: number): TemplateResult {
  const item = (state: SearchState): TemplateResult =>
    html`<li class="state">${smallBoard(state.board)}${nodeName(maze, cellOf(maze, state)).replace('the ', '')}</li>`;
  return html`<ol class="frontier" aria-label="States that come next">
    ${states.map(item)}${waiting > states.length ? html`<li>…</li>` : nothing}
  </ol>`;
}

export function searchChapter(tools: ChapterTools): Chapter {
  const { state, puzzle, settings, announce } = tools;
  const algorithm = state.field('algorithm', oneOf<Algorithm>(['dfs', 'bfs']));
  const { playback, progress, busy, stop, runToNextWin } = searchPosition(tools, algorithm);

  function speak(): void {
    if (!busy.value) announce(describeStep(puzzle.value.maze, progress.value.status));
  }

  function restart(chosen: Algorithm): void {
    if (chosen === algorithm.value) return;
    stop();
    playback.reset();
    algorithm.value = chosen;
  }

  function render(): Screen {
    const [{ maze }, { status, search, wins }] = [puzzle.value, progress.value];
    const [from, to] = [cellOf(maze, status.current), cellOf(maze, status.next)];
    const store = algorithm.value === 'dfs' ? 'stack' : 'queue';
    const news = busy.value
      ? html`<progress aria-label="Progress of the search" max=${playback.length} value=${status.step}></progress>`
      : describeStep(maze, status);
    const marks = legend({ current: 'Taken', next: 'Tried', waiting: 'Waiting' });
    const latest = latestStep([status.step, playback.length], status.next.board, news, marks);
    // A figure's maze is small, which leaves room under it.
    const { compact } = settings.value;
    return {
      // No cow here: the search jumps between branches, which Bessie never does.
      scene: {
        maze,
        board: status.current.board,
        marks: { waiting: search.waitingCells, current: [from], next: from === to ? [] : [to] },
        overlay: drawEdges(maze, from === to ? [] : [[from, to]]),
      },
      below: html`${playbackBar(playback, speak, 'Run to the end')}${compact ? latest : nothing}`,
      side: html`<div class="row">
          ${choices('Order', ALGORITHMS, algorithm.value, restart)}
          ${busy.value ? button('Stop', stop) : button('Run to the next win', () => runToNextWin(speak), { disabled: status.done })}
        </div>
        <div class="workings">${compact ? nothing : latest}${pseudocode(status, store)}</div>
        <div class="versus">
          <div>
            <h3>Waiting in the ${store}: ${formatNumber(status.waiting)}</h3>
            ${frontier(maze, search.frontier(FRONTIER_SHOWN), status.waiting)}
            <p class="quiet">States visited so far: ${formatNumber(status.visited)}</p>
          </div>
          <div>
            <h3>Wins: ${formatNumber(status.count)}</h3>
            ${status.count > 0 ? gallery({ name: 'Wins so far', boards: wins }) : nothing}
          </div>
        </div>`,
    };
  }

  return { title: CHAPTER_TITLES.search, idea: IDEA, playback, render };
}
