/** A student's own games in one maze, and the boards that they have won. */

import { winsAfter } from '../../src/api/solve.js';
import { walkCells } from '../../src/api/walk.js';
import { type Board, letterCount, winningLines } from '../../src/model/board.js';
import {
  type Direction,
  directionBetween,
  type GameState,
  newGame,
  step,
} from '../../src/model/game.js';
import type { Maze } from '../../src/model/maze.js';
import { narrateStep } from '../../src/model/narrate.js';

export class Game {
  readonly maze: Maze;
  /** In the order found. */
  found: readonly Board[] = [];
  #states: GameState[] = [];
  #outlook: { board: Board; wins: readonly Board[] } | undefined;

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

  /** The boards on which this game can still end. */
  get winsLeft(): readonly Board[] {
    const { board } = this.state;
    if (this.#outlook?.board !== board)
      this.#outlook = { board, wins: winsAfter(this.maze, board) };
    return this.#outlook.wins;
  }

  get lastStep(): string | undefined {
    const before = this.#states.at(-2) ?? newGame(this.maze);
    return this.#states.length > 0 ? narrateStep(this.maze, before, this.state) : undefined;
  }

  /** Returns whether she moved. */
  move(direction: Direction): boolean {
    const next = step(this.maze, this.state, direction);
    if (!next) return false;
    this.#states.push(next);
    if (this.won && !this.found.includes(next.board)) this.found = [...this.found, next.board];
    return true;
  }

  undo(): void {
    this.#states.pop();
  }

  restart(): void {
    this.#states = [];
  }

  /** The simplest board not yet found. It stays the simplest all the way there, so hints never dither. */
  get goal(): Board | undefined {
    const found = new Set(this.found);
    const simpler = (best: Board | undefined, board: Board): Board | undefined =>
      found.has(board) || (best && letterCount(best) <= letterCount(board)) ? best : board;
    return this.winsLeft.reduce(simpler, undefined);
  }

  hint(): { cell: number; direction: Direction } | undefined {
    const { goal, state } = this;
    const cell = goal === undefined ? undefined : walkCells(this.maze, goal, state)[1];
    return cell === undefined ? undefined : { cell, direction: directionBetween(state.cell, cell) };
  }
}
