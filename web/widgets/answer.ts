/** The count, or while it is hidden, the offer to guess it. */
import { html, type TemplateResult } from 'lit';
import type { Session } from '../state/session.js';
import { button, numberPrompt } from './controls.js';

export function guessPrompt(session: Session): TemplateResult {
  return html`<div class="guess">
    <p class="headline">How many winning boards are there?</p>
    ${numberPrompt('Your guess', 'Check', (guess) => session.reveal(guess))}
    ${button('Show the answer', () => session.reveal(null))}
  </div>`;
}

/** An out-of-date count is not shown at all: a student would trust it. */
export const NO_COUNT = html`<p class="headline quiet">No answer until the text is a whole maze</p>`;

/** `count` is absent while the answer is hidden. */
export function answer(session: Session, count: number | undefined): TemplateResult {
  if (session.outOfDate) return NO_COUNT;
  if (count === undefined) return guessPrompt(session);
  return html`<p class="headline" part="count">
    <strong data-testid="count" translate="no">${count}</strong> winning ${count === 1 ? 'board' : 'boards'}
  </p>`;
}
