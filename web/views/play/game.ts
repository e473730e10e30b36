/** A student's own game in one maze. It knows the rules, and nothing of the answer. */
import { winningLines } from '../../../src/model/board.js';
import {
  DIRECTIONS,
  type Direction,
  type GameState,
  newGame,
  step,
} from '../../../src/model/game.js';
import type { Maze } from '../../../src/model/maze.js';
import { narrateStep } from '../../../src/model/narrate.js';

function initial(direction: Direction): string {
  return direction.charAt(0).toUpperCase();
}

export class Game {
  readonly maze: Maze;
  /** The initials of their directions, such as `NEES`. */
  readonly moves: string;
  readonly state: GameState;
  readonly cells: readonly number[];
  readonly #before: GameState | undefined;

  /** It stops short of a move that cannot be made, which a link may hold. */
  constructor(maze: Maze, moves: string) {
    const cells = [maze.start];
    this.maze = maze;
    this.state = newGame(maze);
    for (const move of moves) {
      const direction = DIRECTIONS.find((way) => initial(way) === move);
      const next: GameState | null | undefined =
        direction && !this.won ? step(maze, this.state, direction) : null;
      if (!next) break;
      [this.#before, this.state] = [this.state, next];
      cells.push(next.cell);
    }
    this.cells = cells;
    this.moves = moves.slice(0, cells.length - 1);
  }

  get won(): boolean {
    return winningLines(this.state.board).length > 0;
  }

  get lastStep(): string | undefined {
    return this.#before && narrateStep(this.maze, this.#before, this.state);
  }

  /** The moves after a step in the first of these directions that is open. */
  movesAfter(directions: readonly Direction[]): string | undefined {
    const open = directions.find((direction) => step(this.maze, this.state, direction));
    return open && this.moves + initial(open);
  }
}
