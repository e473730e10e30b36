/** Boards as text, to and from the engine's bits, and the rules that need no maze. */
import { BOARDS, LINES, SQUARES } from '../../build/generated/constants.js';
import { engine } from './module.js';

export { MOVES, SQUARES } from '../../build/generated/constants.js';

/** Nine characters from `.MO`, row by row. */
export type Board = string;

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

function spell(bits: number): Board {
  const codes: number[] = [];
  for (let square = 0; square < SQUARES; square++) {
    const digit = ((bits >> square) & 1) + 2 * ((bits >> (SQUARES + square)) & 1);
    codes.push('.OM'.charCodeAt(digit));
  }
  return String.fromCharCode(...codes);
}

/** For each set of squares, its bits read in base 3. */
const IN_BASE_3 = Uint16Array.from({ length: 1 << SQUARES }, (_, squares) =>
  Number.parseInt(squares.toString(2), 3),
);

/** Making the strings takes many times as long as solving, so each is made once. */
const texts = new Array<Board | undefined>(BOARDS);

export function boardText(bits: number): Board {
  const os = bits & ((1 << SQUARES) - 1);
  const number = (IN_BASE_3[os] ?? 0) + 2 * (IN_BASE_3[bits >> SQUARES] ?? 0);
  texts[number] ??= spell(bits);
  return texts[number];
}

export function boardTexts(boards: Int32Array): Board[] {
  const list = new Array<Board>(boards.length);
  for (let i = 0; i < boards.length; i++) list[i] = boardText(boards[i] ?? 0);
  return list;
}

/** The board after a move. A filled square keeps its letter. */
export function afterMove(board: Board, move: number): Board {
  return boardText(engine().c.mtt_board_write(boardBits(board), move));
}

/** The lines that spell MOO, as indexes into LINE_NAMES. */
export function winningLines(board: Board): number[] {
  const spellings = engine().c.mtt_board_spellings(boardBits(board));
  return members((spellings | (spellings >> LINES)) % (1 << LINES));
}

/** The three letters of a line, read forwards for 0 to 7 and backwards for 8 to 15. */
export function spelling(index: number): Board {
  return boardText(engine().c.mtt_spelling(index));
}

/** The board in base 3, as the textbook search numbers it. */
export function boardNumber(board: Board): number {
  return engine().c.mtt_board_number(boardBits(board));
}
