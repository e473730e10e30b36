/** Chapter 3: a board in base 3. */

import { html, type TemplateResult } from 'lit';
import { CHAPTER_TITLES } from '../../../src/check/diagnose/report.js';
import { formatNumber } from '../../../src/messages/words.js';
import { boardNumber } from '../../../src/model/board.js';
import { BOARD_TEXT } from '../../state/state.js';
import { boardButtons, cycled } from '../../widgets/large-board.js';
import { undoableBoard } from '../../widgets/undoable-board.js';
import type { Screen } from '../view.js';
import type { Chapter, ChapterTools } from './chapter.js';

const DIGITS = '.OM';
const IDEA = html`<p>
  To mark a board as visited, give it a number. Each square is a digit in base 3: <b>empty is 0, O is 1 and M is
  2</b>. Every board gets its own number from 0 to 19,682, so a plain array can hold them all.
</p>`;

export function numberChapter(tools: ChapterTools): Chapter {
  const { state, puzzle, lit, announce } = tools;
  const letters = state.field('letters', { first: 'M...O....', parse: BOARD_TEXT });
  const { enter, onKey } = undoableBoard(tools, letters, () =>
    announce(`Board number ${formatNumber(boardNumber(letters.value))}.`),
  );
  const press = (square: number): void => enter(cycled(letters.value, square, DIGITS));

  function render(): Screen {
    const [{ maze }, board] = [puzzle.value, letters.value];
    const digits = [...board].map((letter) => DIGITS.indexOf(letter));
    const term = (digit: number, square: number): TemplateResult =>
      html`<span class=${digit ? '' : 'quiet'}><b>${digit}</b> × ${formatNumber(3 ** square)}</span>`;
    const sum = digits.flatMap((digit, square) => (digit ? formatNumber(digit * 3 ** square) : []));
    return {
      scene: { maze, bessie: maze.start, board },
      side: html`<p><b>Click the squares.</b> Can you make 100?</p>
        <div class="summary">
          ${boardButtons(lit, 'Your board', board, { press })}
          <div class="terms">${digits.map(term)}</div>
        </div>
        <p class="aside sum">
          <span>${sum.length > 1 ? `${sum.join(' + ')} = ` : ''}<strong>${formatNumber(boardNumber(board))}</strong></span>
          <span class="quiet">In base 3, last square first: <code>${[...digits].reverse().join('')}</code></span>
        </p>`,
    };
  }

  return { title: CHAPTER_TITLES.number, idea: IDEA, render, onKey };
}
