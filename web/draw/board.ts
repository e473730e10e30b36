/** Small boards, for templates. */
import { html, type TemplateResult } from 'lit';
import { boardRow, boardRowViewBox, describeBoard } from '../../src/draw/board.js';
import type { Board } from '../../src/model/board.js';
import { drawn } from './drawn.js';
import { THEMED } from './theme.js';

/** Null leaves a gap. */
export function boardsPicture(boards: readonly (Board | null)[]): TemplateResult {
  return html`<svg class="boards-picture" viewBox=${boardRowViewBox(boards.length)} aria-hidden="true">${drawn(boardRow(boards, THEMED))}</svg>`;
}

export function smallBoard(board: Board): TemplateResult {
  return html`<span class="small-board" role="img" aria-label=${describeBoard(board)}>${boardsPicture([board])}</span>`;
}
