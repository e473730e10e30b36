/** The count, or while it is hidden, the offer to guess it. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/messages/words.js';
import type { Tools } from '../state/tools.js';
import { button, numberPrompt } from './controls.js';

/** A style sheet draws the commas, so it reads as every other number does and its text is bare digits. */
export function digits(count: number): TemplateResult[] {
  return formatNumber(count)
    .split(',')
    .map((group) => html`<span class="digits">${group}</span>`);
}

export function guessPrompt(workspace: Tools['workspace']): TemplateResult {
  return html`<div class="guess">
    <p class="headline">How many winning boards are there?</p>
    ${numberPrompt('Your guess', 'Check', (guess) => workspace.reveal(guess))}
    ${button('Show the answer', () => workspace.reveal())}
  </div>`;
}

/** An out-of-date count is not shown at all: a student would trust it. */
export const NO_COUNT = html`<p class="headline quiet">No answer until the text is a whole maze</p>`;

export function answer(workspace: Tools['workspace']): TemplateResult {
  const count = workspace.puzzle.value.answer?.count;
  if (workspace.outOfDate) return NO_COUNT;
  if (count === undefined) return guessPrompt(workspace);
  return html`<p class="headline" part="count">
    <strong data-testid="count" translate="no">${digits(count)}</strong> winning ${count === 1 ? 'board' : 'boards'}
  </p>`;
}
