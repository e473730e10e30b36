/** A student's own game in one maze. It knows the rules, and nothing of the answer. */
import { winningLines } from '../../src/model/board.js';
import { type Direction, type GameState, newGame, step } from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import { narrateStep } from '../../src/model/narrate.js';

export class Game {
  readonly maze: Maze;
  #states: GameState[] = [];

  constructor(maze: Maze) {
    this.maze = maze;
  }

  get state(): GameState {
    return this.#states.at(-1) ?? newGame(this.maze);
  }

  get cells(): number[] {
    return [this.maze.start, ...this.#states.map(({ cell }) => cell)];
  }

  get won(): boolean {
    return winningLines(this.state.board).length > 0;
  }

  get lastStep(): string | undefined {
    const before = this.#states.at(-2) ?? newGame(this.maze);
    return this.#states.length > 0 ? narrateStep(this.maze, before, this.state) : undefined;
  }

  /** Returns whether she moved. */
  move(direction: Direction): boolean {
    const next = step(this.maze, this.state, direction);
    if (next) this.#states.push(next);
    return next !== null;
  }

  undo(): void {
    this.#states.pop();
  }

  restart(): void {
    this.#states = [];
  }
}
