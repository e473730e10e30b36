/** Asks a question, and replies to each answer. */
import { html, nothing, type TemplateResult } from 'lit';
import { isBoard } from '../../../src/model/board.js';
import { smallBoard } from '../../draw/board.js';
import type { Session } from '../../state/session.js';
import type { Option, Question } from './questions.js';

function verdict({ right }: Option): string {
  return right ? 'Right!' : 'Not quite.';
}

export class Quiz {
  readonly #session: Session;
  readonly #chosen = new Map<Question, Option>();

  constructor(session: Session) {
    this.#session = session;
  }

  render(question: Question): TemplateResult {
    const { text, board, options } = question;
    const chosen = this.#chosen.get(question);
    const outcome = chosen?.right ? 'right' : 'wrong';
    return html`<div class="quiz ${chosen ? outcome : ''}" role="group" aria-label="Question">
      <p><b>${text}</b></p>
      <div class="row">${board ? smallBoard(board) : nothing}${options.map((option) => this.#button(question, option))}</div>
      ${chosen ? html`<p class="reply"><b>${verdict(chosen)}</b> ${chosen.reply}</p>` : nothing}
    </div>`;
  }

  #button(question: Question, option: Option): TemplateResult {
    const choose = (): void => {
      this.#chosen.set(question, option);
      this.#session.announce(`${verdict(option)} ${option.reply}`);
    };
    const drawn = isBoard(option.answer);
    return html`<button
      type="button"
      class=${drawn ? 'drawn' : ''}
      aria-pressed=${option === this.#chosen.get(question)}
      @click=${choose}
    >${drawn ? smallBoard(option.answer) : option.answer}</button>`;
  }
}
