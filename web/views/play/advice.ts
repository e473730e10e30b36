/** What Play tells a student about the game in hand. */

import { listed } from '../../../src/messages/words.js';
import { type Board, filledSquares, letterCount } from '../../../src/model/board.js';
import { directionBetween } from '../../../src/model/game.js';
import { cellText } from '../../../src/model/maze.js';
import { winsAfter } from '../../../src/model/solution.js';
import { regionOf } from '../../../src/model/study.js';
import { walkCells } from '../../../src/model/walk.js';
import type { Game } from './game.js';

export interface Remark {
  readonly text: string;
  /** The cells that it points at. */
  readonly cells?: readonly number[];
}

export interface Adviser {
  /** Said after each step. It is empty while there is nothing to add. */
  outlook(game: Game, found: readonly Board[]): string;
  hint(game: Game, found: readonly Board[]): Remark;
}

const PLAY_AGAIN = 'Restart or undo to look for another board.';

/** For a hidden count. It never looks for a win, so it cannot say whether one is left. */
export const RULES_ONLY: Adviser = {
  outlook: ({ won }) => (won ? PLAY_AGAIN : ''),
  hint({ maze, state, won }) {
    if (won) return { text: PLAY_AGAIN };
    const cells = regionOf(maze, filledSquares(state.board)).rim;
    const papers = [...new Set(cells.map((cell) => cellText(maze, cell)))].sort();
    if (papers.length === 0)
      return { text: 'Hint: no paper that she can reach has an empty square to write on.' };
    return { text: `Hint: her next letter can be ${listed(papers, 'or')}.`, cells };
  },
};

/** The simplest board not yet found. It stays the simplest all the way there, so hints never dither. */
function goalAmong(wins: readonly Board[], found: readonly Board[]): Board | undefined {
  const known = new Set(found);
  const simpler = (best: Board | undefined, board: Board): Board | undefined =>
    known.has(board) || (best && letterCount(best) <= letterCount(board)) ? best : board;
  return wins.reduce(simpler, undefined);
}

/** Leads to the wins of a maze whose count is on show. */
export function guide(count: number): Adviser {
  const outlook: Adviser['outlook'] = ({ maze, state, won }, found) => {
    if (won) return found.length === count ? '' : PLAY_AGAIN;
    const wins = winsAfter(maze, state.board);
    if (wins.length === 0) return 'No win is left from here.';
    return goalAmong(wins, found) ? '' : 'You have found every win that is left from here.';
  };
  const hint: Adviser['hint'] = (game, found) => {
    const { maze, state, won } = game;
    const goal = won ? undefined : goalAmong(winsAfter(maze, state.board), found);
    const cell = goal === undefined ? undefined : walkCells(maze, goal, state)[1];
    if (cell === undefined)
      return { text: outlook(game, found) || 'There is no other board to find.' };
    return { text: `Hint: go ${directionBetween(state.cell, cell)}.`, cells: [cell] };
  };
  return { outlook, hint };
}
