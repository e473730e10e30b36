/** Chapter 3: a board in base 3. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../src/messages/words.js';
import { type Board, boardNumber } from '../../../src/model/board.js';
import { BOARD_OF_MAZE, type Field } from '../../state/state.js';
import { boardButtons, cycled } from '../../widgets/large-board.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

const DIGITS = '.OM';

export class NumberChapter implements Chapter {
  readonly title = 'A board becomes a number';
  readonly idea = html`<p>
    To mark a board as visited, give it a number. Each square is a digit in base 3: <b>empty is 0, O is 1 and M is
    2</b>. Every board gets its own number from 0 to 19,682, so a plain array can hold them all.
  </p>`;
  readonly #tools: ChapterTools;
  readonly #letters: Field<Board>;

  constructor(tools: ChapterTools) {
    this.#tools = tools;
    this.#letters = tools.state.field('letters', {
      first: 'M...O....',
      parse: BOARD_OF_MAZE.parse,
    });
  }

  render(): Screen {
    const [{ maze }, board] = [this.#tools.puzzle.value, this.#letters.value];
    const terms = [...board].map((letter, square) => ({
      digit: DIGITS.indexOf(letter),
      weight: 3 ** square,
    }));
    const term = ({ digit, weight }: (typeof terms)[number]): TemplateResult =>
      html`<span class=${digit ? '' : 'quiet'}><b>${digit}</b> × ${formatNumber(weight)}</span>`;
    const sum = terms
      .filter(({ digit }) => digit)
      .map(({ digit, weight }) => formatNumber(digit * weight));
    const press = (square: number): void => {
      this.#letters.value = cycled(board, square, DIGITS);
      this.#tools.announce(`Board number ${formatNumber(boardNumber(this.#letters.value))}.`);
    };
    return {
      scene: { maze, bessie: maze.start, board },
      side: html`<p><b>Click the squares.</b> Can you make 100?</p>
        <div class="summary">
          ${boardButtons(this.#tools.lit, 'Your board', board, { press })}
          <div class="terms">${terms.map(term)}</div>
        </div>
        <p class="aside sum">
          <span>${sum.length > 1 ? `${sum.join(' + ')} = ` : ''}<strong>${formatNumber(boardNumber(board))}</strong></span>
          <span class="quiet">In base 3, last square first: <code>${terms
            .map(({ digit }) => digit)
            .reverse()
            .join('')}</code></span>
        </p>`,
    };
  }
}
