/** Finds a walk on which a mistaken search and the true rules part ways. */
import { type Board, filledSquares, moveName, winningLines } from '../board.js';
import { type GameState, Route } from '../game.js';
import { type Maze, paperAt } from '../maze.js';
import { nameWinningLines } from '../narrate.js';
import { solveMaze } from '../solve.js';
import { walkCells } from '../walk.js';
import { type Footprint, type Habits, trailOf } from './habits.js';

export interface Parting {
  readonly maze: Maze;
  /** Under the true rules, as far as they allow. */
  readonly route: Route;
  /** The step at which the two differ. Before it they agree. */
  readonly step: number;
  /** The program's board at that step, or null if it never gets there. */
  readonly theirs: Board | null;
  readonly message: string;
}

function pathTo(trail: readonly Footprint[], last: Footprint): Footprint[] {
  const path = [last];
  for (let at = trail[last.parent]; at; at = trail[at.parent]) path.unshift(at);
  return path;
}

/** Follows the program to a win that it should not have counted. */
function falseWin(maze: Maze, path: readonly Footprint[]): Parting {
  const cells = path.map(({ cell }) => cell);
  const whole = new Route(maze, cells);
  const parting = (step: number, message: string): Parting => ({
    maze,
    route: new Route(maze, cells.slice(0, step + 1)),
    step,
    theirs: path[step]?.board ?? null,
    message,
  });
  for (const [step, { cell, board }] of path.entries()) {
    const truth = whole.at(step).board;
    if (board !== truth) {
      const move = paperAt(maze, cell);
      const kept = move !== undefined && filledSquares(board) === filledSquares(truth);
      return parting(
        step,
        kept
          ? `The square is filled, so ${moveName(move)} does nothing. Your program changes its letter.`
          : 'Your program has a letter here that this walk never wrote. It is left over from another path.',
      );
    }
    if (step < whole.steps && winningLines(truth).length > 0) {
      return parting(
        step,
        `MOO on ${nameWinningLines(truth)} ends the game. Your program walks on.`,
      );
    }
  }
  return parting(whole.steps, 'Your program has counted this board already, and counts it again.');
}

/** Follows a true walk to a win that the program does not count. */
function missedWin(maze: Maze, trail: readonly Footprint[], route: Route): Parting {
  const key = ({ cell, board }: GameState): string => `${cell} ${board}`;
  const entered = new Set(trail.map(key));
  let step = 0;
  while (step < route.steps && entered.has(key(route.at(step)))) step++;
  const { board } = route.at(step);
  if (entered.has(key(route.at(step)))) {
    const message = `This spells MOO on ${nameWinningLines(board)}. Your program does not count it.`;
    return { maze, route, step, theirs: board, message };
  }
  const message =
    'Your program never gets to this cell with this board, so it misses the win ahead.';
  return { maze, route, step, theirs: null, message };
}

/** Null when the habits give the right boards on this maze, or search too much of it to follow. */
export function findParting(habits: Habits, maze: Maze): Parting | null {
  const trail = trailOf(habits, maze);
  if (!trail) return null;
  const uncounted = new Set(solveMaze(maze).boards);
  for (const footprint of trail) {
    if (footprint.counted && !uncounted.delete(footprint.board)) {
      return falseWin(maze, pathTo(trail, footprint));
    }
  }
  const [missed] = uncounted;
  return missed ? missedWin(maze, trail, new Route(maze, walkCells(maze, missed))) : null;
}
