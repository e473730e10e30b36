/** Small boards, and the pieces that the large one shares with them. */
import { html, type TemplateResult } from 'lit';
import { type Board, filledSquares, members, spelling, winningLines } from '../../src/api/board.js';
import { BOARD, centre, letterPath } from './shapes.js';

/** A stroke through each of these lines, a little past its end squares. */
export function strikePath(lines: readonly number[]): string {
  const stroke = (line: number): string => {
    const [first = 0, , last = 0] = members(filledSquares(spelling(line)));
    const [[x, y], [toX, toY]] = [centre(BOARD, first), centre(BOARD, last)];
    const [dx, dy] = [(toX - x) * 0.05, (toY - y) * 0.05];
    return `M${x - dx} ${y - dy}L${toX + dx} ${toY + dy}`;
  };
  return lines.map(stroke).join('');
}

/** For screen readers: "O, blank, M; blank, O, blank; …". */
export function describeBoard(board: Board): string {
  const row = (start: number): string =>
    [...board.slice(start, start + 3)].join(', ').replaceAll('.', 'blank');
  return [0, 3, 6].map(row).join('; ');
}

export function boardPicture(
  board: Board,
  lines: readonly number[] = winningLines(board),
): TemplateResult {
  const letters = (letter: string): string =>
    [...board]
      .map((held, square) => (held === letter ? letterPath(letter, centre(BOARD, square), 48) : ''))
      .join('');
  return html`<svg class="picture" viewBox="-8 -8 316 316" aria-hidden="true">
    <path class="rules" d="M100 8v284M200 8v284M8 100h284M8 200h284" />
    <path class="strike" d=${strikePath(lines)} />
    <path class="letter M" d=${letters('M')} />
    <path class="letter O" d=${letters('O')} />
  </svg>`;
}

export function smallBoard(board: Board): TemplateResult {
  return html`<span class="small-board" role="img" aria-label=${describeBoard(board)}>${boardPicture(board)}</span>`;
}
