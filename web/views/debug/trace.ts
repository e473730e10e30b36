/** A program's board lines as pictures, and the first place where they differ from the truth. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Failure, Trace } from '../../../src/check/diagnose/report.js';
import type { Board } from '../../../src/model/board.js';
import { smallBoard } from '../../draw/board.js';
import { icon } from '../../draw/icons.js';
import { copyButton } from './copy-button.js';
import { printed } from './output.js';

function labelled(board: Board, label: 'right' | 'extra' | 'missing' | 'before'): TemplateResult {
  return html`<figure class=${label} data-board=${board}>${smallBoard(board)}<figcaption>${label}</figcaption></figure>`;
}

function withBoardsAsCode(text: string): unknown[] {
  return text
    .split(/\[([.MO]{9})\]/)
    .map((part, at) => (at % 2 === 0 ? part : html`<code translate="no">${part}</code>`));
}

export function trace(found: Trace): unknown {
  const { extra, before, missing, says, reading, boards } = found;
  return guard(
    [found],
    () => html`<div class="trace" data-testid="program-trace" data-extra=${extra ?? nothing} data-missing=${missing ?? nothing}>
      <div class="difference">
        <div class="pair">
          ${before ? html`${labelled(before, 'before')}${icon('forward')}` : nothing}
          ${extra ? labelled(extra, 'extra') : nothing}
          ${missing ? labelled(missing, 'missing') : nothing}
        </div>
        <p>${withBoardsAsCode(says.join(' '))}</p>
      </div>
      <h3>Your boards${boards.length > 0 ? ', in order' : ''}</h3>
      <ol aria-label="Your boards">${boards.map(({ board, extra }) => html`<li>${labelled(board, extra ? 'extra' : 'right')}</li>`)}</ol>
      <p class=${boards.length > 0 ? 'quiet' : ''}>${reading}</p>
    </div>`,
  );
}

export function boardLineOffer({
  code,
  advice,
}: NonNullable<Failure['boardLine']>): TemplateResult {
  return html`<div class="board-line">
    <h3>See the first board that goes wrong</h3>
    <div class="row tight">${printed('The line to add', code)}${copyButton('Copy line', () => code)}</div>
    <p class="quiet">${advice}</p>
  </div>`;
}
