/** The large 3×3 board: to watch, or with a button for each square. */
import { html, nothing, type TemplateResult } from 'lit';
import { describeBoard, letters, linesPath, winningBand } from '../../src/draw/board.js';
import { roundedSquare } from '../../src/draw/shapes.js';
import { filled } from '../../src/draw/svg.js';
import { type Board, SQUARE_NAMES, winningLines } from '../../src/model/board.js';
import { drawn } from '../draw/drawn.js';
import { THEMED } from '../draw/theme.js';
import type { Tools } from '../state/tools.js';

/** In place of a letter: filled, with either one. */
export const ANY_LETTER = '?';

function letterPicture(letter: string): unknown {
  if (letter === '.') return nothing;
  const shape =
    letter === ANY_LETTER
      ? filled(roundedSquare([0, 0], 28, 22), THEMED.accent)
      : letters(letter, [[50, 50]], THEMED);
  return html`<svg viewBox="0 0 100 100" aria-hidden="true">${drawn(shape)}</svg>`;
}

interface Options {
  /** No game is known to end on it, so a line that spells MOO is not lit as a win. */
  readonly unwon?: boolean;
  readonly press?: (square: number) => void;
}

function squares(lit: Tools['lit'], board: Board, { unwon, press }: Options): TemplateResult {
  const square = (letter: string, index: number): TemplateResult => {
    const kind = `slot ${index === lit.value ? 'lit' : ''}`;
    const light = (): void => {
      lit.value = index;
    };
    if (!press)
      return html`<div class=${kind} data-square=${index} @pointerenter=${light}>${letterPicture(letter)}</div>`;
    const state = letter.replace('.', 'blank').replace(ANY_LETTER, 'filled');
    return html`<button
      type="button"
      class=${kind}
      aria-label="${SQUARE_NAMES[index]}: ${state}"
      @pointerenter=${light}
      @click=${() => press(index)}
    >${letterPicture(letter)}</button>`;
  };
  const lines = unwon ? [] : winningLines(board);
  const band = html`<svg class="winning-lines" viewBox="0 0 300 300" aria-hidden="true">${drawn(winningBand(linesPath(lines), THEMED))}</svg>`;
  return html`${[...board].map(square)}${lines.length > 0 ? band : nothing}`;
}

function unlight(lit: Tools['lit']): void {
  lit.value = undefined;
}

export function liveBoard(lit: Tools['lit'], board: Board, options: Options = {}): TemplateResult {
  return html`<div
    class="large-board"
    part="board"
    role="img"
    aria-label="The board: ${describeBoard(board)}"
    data-testid="live-board"
    data-board=${board}
    @pointerleave=${() => unlight(lit)}
  >${squares(lit, board, options)}</div>`;
}

export function boardButtons(
  lit: Tools['lit'],
  name: string,
  board: Board,
  options: Options,
): TemplateResult {
  return html`<div class="large-board" part="board" role="group" aria-label=${name} @pointerleave=${() => unlight(lit)}>
    ${squares(lit, board, options)}
  </div>`;
}

/** Moves a square on to the next character of a cycle such as ".OM". */
export function cycled(board: Board, square: number, cycle: string): Board {
  const next = cycle.charAt((cycle.indexOf(board.charAt(square)) + 1) % cycle.length);
  return board.slice(0, square) + next + board.slice(square + 1);
}
