/** A student's own game in one maze. It knows the rules, and nothing of the answer. */
import { winningLines } from '../../../src/model/board.js';
import { DIRECTIONS, type GameState, newGame, step } from '../../../src/model/game.js';
import type { Maze } from '../../../src/model/maze.js';
import { narrateStep } from '../../../src/model/narrate.js';

export interface Game {
  readonly maze: Maze;
  /** The initials of their directions, such as `NEES`. */
  readonly moves: string;
  readonly state: GameState;
  readonly cells: readonly number[];
  readonly won: boolean;
  readonly lastStep: string | undefined;
}

export function initial(direction: string): string {
  return direction.charAt(0).toUpperCase();
}

/** It stops short of a move that cannot be made, which a link may hold. */
export function gameAfter(maze: Maze, moves: string): Game {
  const isWon = ({ board }: GameState): boolean => winningLines(board).length > 0;
  const cells = [maze.start];
  let state = newGame(maze);
  let before: GameState | undefined;
  for (const move of moves) {
    const direction = DIRECTIONS.find((way) => initial(way) === move);
    const next = direction && !isWon(state) && step(maze, state, direction);
    if (!next) break;
    [before, state] = [state, next];
    cells.push(next.cell);
  }
  const lastStep = before && narrateStep(maze, before, state);
  return {
    maze,
    moves: moves.slice(0, cells.length - 1),
    state,
    cells,
    won: isWon(state),
    lastStep,
  };
}
