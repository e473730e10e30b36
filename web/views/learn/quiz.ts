/** Asks a question, and replies to each answer. */
import { html, nothing, type TemplateResult } from 'lit';
import { isBoard } from '../../../src/model/board.js';
import { smallBoard } from '../../draw/board.js';
import type { Option, Question } from './questions.js';

function exclamation({ right }: Option): string {
  return right ? 'Right!' : 'Not quite.';
}

export function quiz(
  { text, board, options }: Question,
  chosenIndex: number | undefined,
  choose: (index: number, reply: string) => void,
): TemplateResult {
  const chosen = options[chosenIndex ?? -1];
  const outcome = chosen?.right ? 'right' : 'wrong';
  const offer = (option: Option, index: number): TemplateResult =>
    html`<button
      type="button"
      class=${isBoard(option.answer) ? 'drawn' : ''}
      aria-pressed=${option === chosen}
      @click=${() => choose(index, `${exclamation(option)} ${option.reply}`)}
    >${isBoard(option.answer) ? smallBoard(option.answer) : option.answer}</button>`;
  return html`<div class="quiz ${chosen ? outcome : ''}" role="group" aria-label="Question">
    <p><b>${text}</b></p>
    <div class="row">${board ? smallBoard(board) : nothing}${options.map(offer)}</div>
    ${chosen ? html`<p class="reply"><b>${exclamation(chosen)}</b> ${chosen.reply}</p>` : nothing}
  </div>`;
}
