/** A sentence for each step of a game. */

import { listed } from '../messages/words.js';
import {
  LINE_NAMES,
  moveLetter,
  moveName,
  moveSquare,
  SQUARE_NAMES,
  winningLines,
} from './board.js';
import { directionBetween, type GameState } from './game.js';
import { type Grid, paperAt } from './maze.js';

/** "the top row and the left column", or nothing for a board that does not win. */
function nameWinningLines(board: string): string {
  return listed(winningLines(board).map((line) => `the ${LINE_NAMES[line]}`));
}

export function narrateStep(grid: Grid, before: GameState, after: GameState): string {
  const move = paperAt(grid, after.cell);
  if (move === undefined) return `Bessie steps ${directionBetween(before.cell, after.cell)}.`;
  const square = SQUARE_NAMES[moveSquare(move)];
  if (after.board === before.board) {
    return `${moveName(move)} does nothing: the ${square} is already filled.`;
  }
  const lines = nameWinningLines(after.board);
  const writing = `${moveName(move)} writes ${moveLetter(move)} at the ${square}.`;
  return lines ? `${writing} That spells MOO on ${lines}!` : writing;
}
