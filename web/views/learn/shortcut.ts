/** Chapter 5: position does not matter. */
import { computed } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { counted, formatNumber, listed } from '../../../src/messages/words.js';
import { filledSquares } from '../../../src/model/board.js';
import { cellText, type Maze } from '../../../src/model/maze.js';
import { type Census, censusOf, type Region, regionOf } from '../../../src/model/study.js';
import { matching } from '../../state/state.js';
import { ANY_LETTER, boardButtons, cycled } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import { undoableBoard } from '../../widgets/undoable-board.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

const IDEA = html`<p>
  A paper whose square is filled is just floor, so Bessie can always walk back to the start. Where she stands
  never limits her: only <b>which squares are filled</b> does, whatever their letters. So the solver finds her
  next moves for 512 sets of squares, and searches boards alone.
</p>`;

function describe(maze: Maze, { inside, rim }: Region): string {
  const moves = [...new Set(rim.map((cell) => cellText(maze, cell)))].sort();
  const next =
    moves.length > 0
      ? `Her next letter can be ${listed(moves, 'or')}.`
      : 'She has no letter left to write.';
  return `Bessie can roam ${counted(inside.length, 'cell')}. ${next}`;
}

function comparison({ cellStates, nodeStates, boards }: Census): TemplateResult {
  const bar = (name: string, states: number): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${formatNumber(states)}</td>
      <td><span .style=${`width:${(100 * states) / cellStates}%`}></span></td>
    </tr>`;
  return html`<table class="bars">
    <caption>States that each search visits in this maze</caption>
    ${bar('Cell and board', cellStates)}${bar('Node and board', nodeStates)}${bar('Board alone', boards)}
  </table>`;
}

export function shortcutChapter(tools: ChapterTools): Chapter {
  const { state, puzzle, lit, announce } = tools;
  const filled = state.field('filled', { first: '000000000', parse: matching(/^[01]{9}$/) });
  const board = computed(() => filled.value.replaceAll('0', '.').replaceAll('1', ANY_LETTER));
  const region = computed(() => regionOf(puzzle.value.maze, filledSquares(board.value)));
  const census = computed(() => censusOf(puzzle.value.maze));
  const { enter, onKey } = undoableBoard(tools, filled, () =>
    announce(describe(puzzle.value.maze, region.value)),
  );
  const press = (square: number): void => enter(cycled(filled.value, square, '01'));

  function render(): Screen {
    const [{ maze }, { inside, rim }] = [puzzle.value, region.value];
    return {
      scene: { maze, bessie: maze.start, board: board.value, marks: { region: inside, next: rim } },
      below: legend({ region: 'Where she can roam', next: 'Her possible next letters' }),
      side: html`<div class="summary step-note">
          ${boardButtons(lit, 'Filled squares', board.value, { press, unwon: true })}
          <div>
            <p><b>Click squares to fill them</b>, and watch her region grow.</p>
            <p>${describe(maze, region.value)}</p>
          </div>
        </div>
        ${comparison(census.value)}`,
    };
  }

  return { title: 'The shortcut: position does not matter', idea: IDEA, render, onKey };
}
