/** Small boards, and the pieces that the large one shares with them. */
import { html, type TemplateResult } from 'lit';
import {
  type Board,
  filledSquares,
  members,
  spelling,
  winningLines,
} from '../../src/model/board.js';
import { BOARD, centre, letterPath, roundedSquare } from './shapes.js';

/** From a board's corner to the next board's in a row, margin included. */
const PITCH = 342;
const MARGIN = (PITCH - 300) / 2;

const strokes: string[] = [];

/** A stroke through a line, a little past its end squares, relative to the board's corner. */
function stroke(line: number): string {
  const [first = 0, , last = 0] = members(filledSquares(spelling(line)));
  const [[x, y], [toX, toY]] = [centre(BOARD, first), centre(BOARD, last)];
  const [dx, dy] = [(toX - x) / 20, (toY - y) / 20];
  return `m${x - dx} ${y - dy}l${22 * dx} ${22 * dy}`;
}

export function strikePath(lines: readonly number[], left = 0): string {
  let path = '';
  for (const line of lines) {
    strokes[line] ??= stroke(line);
    path += `M${left} 0${strokes[line]}`;
  }
  return path;
}

/** For screen readers: "O, blank, M; blank, O, blank; …". */
export function describeBoard(board: Board): string {
  const row = (start: number): string =>
    [...board.slice(start, start + 3)].join(', ').replaceAll('.', 'blank');
  return [0, 3, 6].map(row).join('; ');
}

/** Boards side by side, in five paths however many they are: a gallery has few elements to redraw. */
export function boardRow(
  boards: readonly Board[],
  linesOf: (board: Board) => readonly number[] = winningLines,
): TemplateResult {
  const paths = { card: '', rules: '', strike: '', M: '', O: '' };
  boards.forEach((board, index) => {
    const left = index * PITCH;
    paths.card += roundedSquare([left, 0], -8, 40, 300);
    paths.rules += `M${left + 100} 8v284m100 0V8M${left + 8} 100h284m0 100h-284`;
    paths.strike += strikePath(linesOf(board), left);
    [...board].forEach((letter, square) => {
      const [x, y] = centre(BOARD, square);
      if (letter === 'M' || letter === 'O') paths[letter] += letterPath(letter, [left + x, y], 50);
    });
  });
  return html`<svg class="picture" viewBox="${-MARGIN} ${-MARGIN} ${boards.length * PITCH} ${PITCH}" aria-hidden="true">
    <path class="card" d=${paths.card} />
    <path class="rules" d=${paths.rules} />
    <path class="strike" d=${paths.strike} />
    <path class="letter M" d=${paths.M} />
    <path class="letter O" d=${paths.O} />
  </svg>`;
}

export function smallBoard(board: Board): TemplateResult {
  return html`<span class="small-board" role="img" aria-label=${describeBoard(board)}>${boardRow([board])}</span>`;
}
