/** Chapter 5: position does not matter. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit';
import { counted, formatNumber, listed } from '../../../src/messages/words.js';
import { type Board, filledSquares, SQUARES } from '../../../src/model/board.js';
import { cellText, type Maze } from '../../../src/model/maze.js';
import { type Census, censusOf, type Region, regionOf } from '../../../src/model/study.js';
import { type Field, matching } from '../../state/state.js';
import { ANY_LETTER, boardButtons, cycled } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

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

export class ShortcutChapter implements Chapter {
  readonly title = 'The shortcut: position does not matter';
  readonly idea = html`<p>
    A paper whose square is filled is just floor, so Bessie can always walk back to the start. Where she stands
    never limits her: only <b>which squares are filled</b> does, whatever their letters. So the solver finds her
    next moves for 512 sets of squares, and searches boards alone.
  </p>`;
  readonly #tools: ChapterTools;
  /** A digit for each square, which is 1 if it is filled. */
  readonly #filled: Field<string>;
  readonly #census: ReadonlySignal<Census>;

  constructor(tools: ChapterTools) {
    const first = '0'.repeat(SQUARES);
    this.#tools = tools;
    this.#filled = tools.state.field('filled', { first, parse: matching(/^[01]{9}$/) });
    this.#census = computed(() => censusOf(tools.puzzle.value.maze));
  }

  get #board(): Board {
    return this.#filled.value.replaceAll('0', '.').replaceAll('1', ANY_LETTER);
  }

  render(): Screen {
    const { puzzle, lit, announce } = this.#tools;
    const { maze } = puzzle.value;
    const region = regionOf(maze, filledSquares(this.#board));
    const press = (square: number): void => {
      this.#filled.value = cycled(this.#filled.value, square, '01');
      announce(describe(maze, regionOf(maze, filledSquares(this.#board))));
    };
    return {
      scene: {
        maze,
        bessie: maze.start,
        board: this.#board,
        marks: { region: region.inside, next: region.rim },
      },
      below: legend({ region: 'Where she can roam', next: 'Her possible next letters' }),
      side: html`<div class="summary step-note">
          ${boardButtons(lit, 'Filled squares', this.#board, { press, unwon: true })}
          <div>
            <p><b>Click squares to fill them</b>, and watch her region grow.</p>
            <p>${describe(maze, region)}</p>
          </div>
        </div>
        ${comparison(this.#census.value)}`,
    };
  }
}
