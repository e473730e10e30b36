/** Boards and moves as text. A move is a number: see src/engine/maze_tac_toe.h. */
import { type Board, SQUARES } from '../binding/boards.js';
import { MazeError } from '../messages/error.js';
import { printable } from '../messages/words.js';

export {
  type Board,
  boardBits,
  boardNumber,
  boardText,
  MOVES,
  members,
  SQUARES,
  spelling,
  winningLines,
} from '../binding/boards.js';

export const ALL_SQUARES = (1 << SQUARES) - 1;
export const EMPTY_BOARD: Board = '.'.repeat(SQUARES);

export const SQUARE_NAMES: readonly string[] = [
  'top left',
  'top middle',
  'top right',
  'middle left',
  'centre',
  'middle right',
  'bottom left',
  'bottom middle',
  'bottom right',
];

/** In the order of the engine's spellings. */
export const LINE_NAMES: readonly string[] = [
  'top row',
  'middle row',
  'bottom row',
  'left column',
  'middle column',
  'right column',
  'diagonal from the top left',
  'diagonal from the top right',
];

export function moveSquare(move: number): number {
  return move % SQUARES;
}

export function moveLetter(move: number): 'M' | 'O' {
  return move < SQUARES ? 'O' : 'M';
}

/** As on the paper: "M13". */
export function moveName(move: number): string {
  const square = moveSquare(move);
  return `${moveLetter(move)}${Math.floor(square / 3) + 1}${(square % 3) + 1}`;
}

export function isBoard(value: unknown): value is Board {
  return typeof value === 'string' && /^[.MO]{9}$/.test(value);
}

/** Returns a caller's board, or refuses it. */
export function parseBoard(board: unknown): Board {
  if (isBoard(board)) return board;
  const shown = printable(String(board).slice(0, 20));
  const at = /^[.MO]{0,9}/.exec(shown)?.[0].length ?? 0;
  throw new MazeError(
    'bad-board',
    `"${shown}" is not a board. Write nine characters from . M and O, row by row, like O.M.O.MOM.`,
    { line: 1, column: at + 1, excerpt: `${shown}\n${' '.repeat(at)}^` },
  );
}

export function filledSquares(board: Board): number {
  return [...board].reduce((mask, letter, square) => mask | (Number(letter !== '.') << square), 0);
}

export function letterCount(board: Board): number {
  let count = 0;
  for (const letter of board) if (letter !== '.') count++;
  return count;
}
