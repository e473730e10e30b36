/** A program's board lines: the first place where they differ from the truth, and all of them as pictures. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Failure, Trace } from '../../../src/check/diagnose/report.js';
import type { Board } from '../../../src/model/board.js';
import { smallBoard } from '../../draw/board.js';
import { icon } from '../../draw/icons.js';
import { copyButton } from './copy-button.js';
import { printed } from './output.js';

function pictured(board: Board, label?: 'extra' | 'missing' | 'before'): TemplateResult {
  const caption = label && html`<figcaption>${label}</figcaption>`;
  return html`<figure class="traced ${label ?? ''}" data-board=${board}>${smallBoard(board)}${caption}</figure>`;
}

function withBoardsAsCode(text: string): unknown[] {
  return text
    .split(/\[([.MO]{9})\]/)
    .map((part, at) => (at % 2 === 0 ? part : html`<code translate="no">${part}</code>`));
}

/** The board that should not be there, after the one before it, or else the board that is missing. */
export function differingBoards({ extra, before, missing }: Trace): unknown {
  if (!extra && !missing) return nothing;
  return html`<div class="differing-boards">
    ${before ? html`${pictured(before, 'before')}${icon('forward')}` : nothing}
    ${extra ? pictured(extra, 'extra') : nothing}
    ${missing ? pictured(missing, 'missing') : nothing}
  </div>`;
}

/** The first difference in words, or else why the lines could not be read. */
export function difference({ extra, missing, says, reading }: Trace): TemplateResult {
  return html`<p class="difference" data-testid="program-trace" data-extra=${extra ?? nothing} data-missing=${missing ?? nothing}>${withBoardsAsCode(says.join(' ') || reading)}</p>`;
}

export function boardList({ boards, reading }: Trace): TemplateResult {
  return html`<p class="quiet">The boards that it printed, in order. ${reading}</p>
    <ol class="board-list" aria-label="Your boards" tabindex="0">
      ${boards.map(({ board, extra }) => html`<li>${pictured(board, extra ? 'extra' : undefined)}</li>`)}
    </ol>`;
}

export function boardLineOffer({
  code,
  advice,
}: NonNullable<Failure['boardLine']>): TemplateResult {
  return html`<div class="board-line">
    <h3>Add this line and check again, to see the first board that goes wrong</h3>
    <div class="row tight">${printed('The line to add', code)}${copyButton('Copy line', () => code)}</div>
    <p class="quiet">${advice}</p>
  </div>`;
}
