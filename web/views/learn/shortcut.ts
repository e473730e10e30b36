/** Chapter 5: position does not matter. */
import { html, type TemplateResult } from 'lit';
import { counted, formatNumber, listed } from '../../../src/messages/words.js';
import { EMPTY_BOARD } from '../../../src/model/board.js';
import { cellText, type Maze } from '../../../src/model/maze.js';
import { type Census, censusOf, type Region, regionOf } from '../../../src/model/study.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { ANY_LETTER, boardButtons, cycled } from '../../widgets/large-board.js';
import { legend } from '../../widgets/legend.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';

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
  readonly spoils = false;
  readonly #session: Session;
  #filled = EMPTY_BOARD;
  #census!: Census;

  constructor(session: Session) {
    this.#session = session;
  }

  open(maze: Maze): void {
    this.#census = censusOf(maze);
  }

  render({ maze }: Puzzle): Screen {
    const region = this.#region(maze);
    const toggle = (square: number): void => {
      this.#filled = cycled(this.#filled, square, `.${ANY_LETTER}`);
      this.#session.announce(describe(maze, this.#region(maze)));
    };
    return {
      scene: {
        maze,
        bessie: maze.start,
        board: this.#filled,
        marks: { region: region.inside, next: region.rim },
      },
      below: legend({ region: 'Where she can roam', next: 'Her possible next letters' }),
      side: html`<div class="summary step-note">
          ${boardButtons(this.#session, 'Filled squares', this.#filled, toggle)}
          <div>
            <p><b>Click squares to fill them</b>, and watch her region grow.</p>
            <p>${describe(maze, region)}</p>
          </div>
        </div>
        ${comparison(this.#census)}`,
    };
  }

  #region(maze: Maze): Region {
    return regionOf(
      maze,
      [...this.#filled].reduce(
        (mask, mark, square) => mask | (Number(mark === ANY_LETTER) << square),
        0,
      ),
    );
  }
}
