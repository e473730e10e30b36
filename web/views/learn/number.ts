/** Chapter 3: a board in base 3. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../src/messages/words.js';
import { type Board, boardNumber } from '../../../src/model/board.js';
import type { Session } from '../../state/session.js';
import type { Puzzle } from '../../state/workspace.js';
import { boardButtons, cycled } from '../../widgets/large-board.js';
import type { Screen } from '../view.js';
import type { Chapter } from './chapter.js';

const DIGITS = '.OM';

export class NumberChapter implements Chapter {
  readonly title = 'A board becomes a number';
  readonly idea = html`<p>
    To mark a board as visited, give it a number. Each square is a digit in base 3: <b>empty is 0, O is 1 and M is
    2</b>. Every board gets its own number from 0 to 19,682, so a plain array can hold them all.
  </p>`;
  readonly spoils = false;
  readonly #session: Session;
  #board: Board = 'M...O....';

  constructor(session: Session) {
    this.#session = session;
  }

  render({ maze }: Puzzle): Screen {
    const terms = [...this.#board].map((letter, square) => ({
      digit: DIGITS.indexOf(letter),
      weight: 3 ** square,
    }));
    const term = ({ digit, weight }: (typeof terms)[number]): TemplateResult =>
      html`<span class=${digit ? '' : 'quiet'}><b>${digit}</b> × ${weight}</span>`;
    const sum = terms.filter(({ digit }) => digit).map(({ digit, weight }) => digit * weight);
    const press = (square: number): void => {
      this.#board = cycled(this.#board, square, DIGITS);
      this.#session.announce(`Board number ${boardNumber(this.#board)}.`);
    };
    return {
      scene: { maze, bessie: maze.start, board: this.#board },
      side: html`<p><b>Click the squares.</b> Can you make 100?</p>
        <div class="summary">
          ${boardButtons(this.#session, 'Your board', this.#board, press)}
          <div class="terms">${terms.map(term)}</div>
        </div>
        <p class="aside sum">
          <span>${sum.length > 1 ? `${sum.join(' + ')} = ` : ''}<strong>${formatNumber(boardNumber(this.#board))}</strong></span>
          <span class="quiet">In base 3, last square first: <code>${terms
            .map(({ digit }) => digit)
            .reverse()
            .join('')}</code></span>
        </p>`,
    };
  }
}
