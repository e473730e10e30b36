/** Boards and moves as text. Their bits are laid out in src/engine/board.h. */
import { engine } from '../binding/engine.js';
import { MazeError } from '../messages/error.js';
import { printable } from '../messages/words.js';

/** Nine characters from `.MO`, row by row. */
export type Board = string;

export const SQUARES = 9;
export const MOVES = 2 * SQUARES;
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

/** The positions of a number's set bits: the moves of a board, or the squares of a mask. */
export function members(bits: number): number[] {
  const found: number[] = [];
  for (let bit = 0; bits >> bit > 0; bit++) if ((bits >> bit) & 1) found.push(bit);
  return found;
}

export function boardBits(board: Board): number {
  let bits = 0;
  for (let square = 0; square < SQUARES; square++) {
    const letter = board[square];
    if (letter !== '.') bits |= 1 << (letter === 'M' ? SQUARES + square : square);
  }
  return bits;
}

function letterCode(bits: number, square: number): number {
  if ((bits >> square) & 1) return 0x4f;
  return (bits >> (SQUARES + square)) & 1 ? 0x4d : 0x2e;
}

export function boardText(bits: number): Board {
  const codes: number[] = [];
  for (let square = 0; square < SQUARES; square++) codes.push(letterCode(bits, square));
  return String.fromCharCode(...codes);
}

export function boardTexts(boards: Int32Array): Board[] {
  const texts: Board[] = [];
  for (const bits of boards) texts.push(boardText(bits));
  return texts;
}

export function isBoard(value: unknown): value is Board {
  return typeof value === 'string' && /^[.MO]{9}$/.test(value);
}

/** Checks a caller's board, and returns its bits. */
export function parseBoard(board: unknown): number {
  if (isBoard(board)) return boardBits(board);
  const shown = printable(String(board).slice(0, 20));
  const at = /^[.MO]{0,9}/.exec(shown)?.[0].length ?? 0;
  throw new MazeError(
    'bad-board',
    `"${shown}" is not a board. Write nine characters from . M and O, row by row, like O.M.O.MOM.`,
    { line: 1, column: at + 1, excerpt: `${shown}\n${' '.repeat(at)}^` },
  );
}

export function filledSquares(board: Board): number {
  const bits = boardBits(board);
  return (bits | (bits >> SQUARES)) & ALL_SQUARES;
}

export function letterCount(board: Board): number {
  let count = 0;
  for (const letter of board) if (letter !== '.') count++;
  return count;
}

/** The lines that spell MOO, as indexes into LINE_NAMES. */
export function winningLines(board: Board): number[] {
  const spellings = engine().call('spellings', boardBits(board));
  return members((spellings | (spellings >> LINE_NAMES.length)) & 0xff);
}

/** The three letters of a line, read forwards for 0 to 7 and backwards for 8 to 15. */
export function spelling(index: number): Board {
  return boardText(engine().call('spelling', index));
}

/** The board in base 3, as the textbook search numbers it. */
export function boardNumber(board: Board): number {
  return engine().call('number', boardBits(board));
}
