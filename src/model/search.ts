import { CONTEST_MAX_SIZE } from '../binding/limits.js';
import type { ReadOptions } from '../binding/read.js';
import { EngineSearch } from '../binding/search.js';
import { wholeNumber } from '../messages/error.js';
import type { MazeWarning } from '../messages/reading.js';
import type { Board } from './board.js';
import type { GameState } from './game.js';
import { type Cell, cellAt, type Maze, requireSize } from './maze.js';

export type Algorithm = 'dfs' | 'bfs';

export interface SearchOptions extends ReadOptions {
  /** Depth first, the default, or breadth first. */
  readonly algorithm?: Algorithm;
}

/** Bessie on the start or on a paper, with a board. */
export interface SearchState {
  readonly cell: Cell;
  readonly board: Board;
}

export interface SearchStatus {
  /** Steps taken. A step takes a state from the frontier, or tries one edge from it. */
  readonly step: number;
  readonly done: boolean;
  /** What the latest step did. */
  readonly event: 'start' | 'take' | 'new-win' | 'old-win' | 'new-state' | 'old-state';
  /** The state taken last. */
  readonly current: SearchState;
  /** Where the latest edge led; `current`, until one is tried. */
  readonly next: SearchState;
  /** How many states have been visited, and how many of those wait in the frontier. */
  readonly visited: number;
  readonly waiting: number;
  /** Winning boards so far. */
  readonly count: number;
}

/** The textbook search over (node, board) states, which runs only as far as it is told to. */
export interface Search {
  readonly status: SearchStatus;
  /** The winning boards so far, in the order found. */
  readonly boards: readonly Board[];
  readonly warnings: readonly MazeWarning[];
  /** Takes up to this many steps; without a number, runs to the end. */
  advance(steps?: number): SearchStatus;
  /** Goes to a step. Going back replays from the start. */
  seek(step: number): SearchStatus;
  /** The states that will be taken next. */
  frontier(limit: number): SearchState[];
}

/** Infinity stands for all that there are. */
function amount(name: string, value: number): number {
  return value === Infinity ? value : wholeNumber(name, value, 0, Number.MAX_SAFE_INTEGER);
}

export class TextbookSearch implements Search {
  readonly #maze: Maze;
  #algorithm: Algorithm;
  #search: EngineSearch;

  constructor(maze: Maze, algorithm: Algorithm) {
    requireSize(maze, CONTEST_MAX_SIZE, 'The textbook search');
    this.#maze = maze;
    this.#algorithm = algorithm;
    this.#search = new EngineSearch(maze, algorithm === 'bfs');
  }

  get algorithm(): Algorithm {
    return this.#algorithm;
  }

  get warnings(): readonly MazeWarning[] {
    return this.#maze.warnings;
  }

  get status(): SearchStatus {
    const { progress } = this.#search;
    return {
      ...progress,
      current: this.#state(progress.current),
      next: this.#state(progress.next),
    };
  }

  get boards(): Board[] {
    return this.#search.wins();
  }

  /** The cells at which some state waits in the frontier. */
  get waitingCells(): number[] {
    return this.#search.waitingCells();
  }

  restart(algorithm = this.#algorithm): void {
    this.#search.release();
    this.#search = new EngineSearch(this.#maze, algorithm === 'bfs');
    this.#algorithm = algorithm;
  }

  advance(steps = Infinity): SearchStatus {
    this.#search.advance(amount('number of steps', steps));
    return this.status;
  }

  /** Like `advance`, but stops at a new win. */
  advanceToWin(steps: number): SearchStatus {
    this.#search.advanceToWin(steps);
    return this.status;
  }

  seek(step: number): SearchStatus {
    if (wholeNumber('step', step, 0, Number.MAX_SAFE_INTEGER) < this.status.step) this.restart();
    return this.advance(step - this.status.step);
  }

  frontier(limit: number): SearchState[] {
    const most = amount('limit', Math.min(limit, Number.MAX_SAFE_INTEGER));
    return this.#search.frontier(most).map((state) => this.#state(state));
  }

  #state({ cell, board }: GameState): SearchState {
    return { cell: cellAt(this.#maze, cell), board };
  }
}
