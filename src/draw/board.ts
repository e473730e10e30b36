/** The 3×3 board. */
import { type Board, filledSquares, members, spelling, winningLines } from '../model/board.js';
import { letterColour, type Palette } from './palette.js';
import { BOARD, centre, letterPath, type Point, roundedSquare } from './shapes.js';
import { filled, group, type Shape, stroked } from './svg.js';

/** From a board's corner to the next board's in a row, margin included. */
export const BOARD_PITCH = 342;
export const BOARD_MARGIN = (BOARD_PITCH - 300) / 2;

const lineStrokes: string[] = [];

/** From one end square of a line to the other, relative to the board's corner. */
function lineStroke(line: number): string {
  const [first = 0, , last = 0] = members(filledSquares(spelling(line)));
  const [[x, y], [toX, toY]] = [centre(BOARD, first), centre(BOARD, last)];
  return `m${x} ${y}l${toX - x} ${toY - y}`;
}

export function linesPath(lines: readonly number[], left = 0): string {
  let path = '';
  for (const line of lines) {
    lineStrokes[line] ??= lineStroke(line);
    path += `M${left} 0${lineStrokes[line]}`;
  }
  return path;
}

/** A band behind the letters. A line through them would read as a deletion. */
export function winningBand(path: string, palette: Palette): Shape {
  return stroked(path, palette.accent, 86, { class: 'winning-band', opacity: 0.24 });
}

export function letters(letter: string, centres: readonly Point[], palette: Palette): Shape {
  const path = centres.map((point) => letterPath(letter, point, 46)).join('');
  return stroked(path, letterColour(palette, letter), 13, { class: `letter ${letter}` });
}

export function boardRules(left = 0): string {
  return `M${left + 100} 8v284m100 0V8M${left + 8} 100h284m0 100h-284`;
}

function boardCard(left = 0): string {
  return roundedSquare([left, 0], -8, 40, 300);
}

/**
 * Boards side by side, in five paths however many they are: a gallery has few elements to redraw.
 * Null leaves a gap.
 */
export function boardRow(
  boards: readonly (Board | null)[],
  palette: Palette,
  lightsLines = true,
): Shape {
  let [cards, rules, bands] = ['', '', ''];
  const centres: Record<string, Point[]> = { M: [], O: [] };
  boards.forEach((board, index) => {
    if (board === null) return;
    const left = index * BOARD_PITCH;
    cards += boardCard(left);
    rules += boardRules(left);
    if (lightsLines) bands += linesPath(winningLines(board), left);
    [...board].forEach((letter, square) => {
      const [x, y] = centre(BOARD, square);
      centres[letter]?.push([left + x, y]);
    });
  });
  const edge = { stroke: palette.text, 'stroke-width': 4, 'stroke-opacity': 0.3 };
  return group([
    filled(cards, palette.surface, edge),
    stroked(rules, palette.text, 4, { opacity: 0.22 }),
    winningBand(bands, palette),
    ...Object.entries(centres).map(([letter, points]) => letters(letter, points, palette)),
  ]);
}

export function boardRowViewBox(length: number): string {
  return `${-BOARD_MARGIN} ${-BOARD_MARGIN} ${length * BOARD_PITCH} ${BOARD_PITCH}`;
}

/** For screen readers: "O, blank, M; blank, O, blank; …". */
export function describeBoard(board: Board): string {
  const row = (start: number): string =>
    [...board.slice(start, start + 3)].join(', ').replaceAll('.', 'blank');
  return [0, 3, 6].map(row).join('; ');
}
