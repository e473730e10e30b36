import { Engine } from '../binding/engine.js';
import { CONTEST_MAX_SIZE } from '../binding/limits.js';
import { type MazeSource, type ReadOptions, read } from '../binding/read.js';
import { MazeError, wholeNumber } from '../messages/error.js';
import type { MazeWarning } from '../messages/reading.js';
import { type Board, boardText, boardTexts } from '../model/board.js';
import { type Cell, cellAt, type Maze, readMaze, requireSize } from '../model/maze.js';

/** In the order of `SearchEvent` in src/engine/teach/search.h. */
const EVENTS = ['start', 'take', 'new-win', 'old-win', 'new-state', 'old-state'] as const;
const MAX_BUDGET = 2 ** 30;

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
  readonly event: (typeof EVENTS)[number];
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

/** Each has an engine of its own, so that any number can be under way. */
export class TextbookSearch implements Search {
  readonly #engine = new Engine();
  readonly #maze: Maze;
  #algorithm: Algorithm;
  #step = 0;

  constructor(maze: Maze, algorithm: Algorithm) {
    requireSize(maze, CONTEST_MAX_SIZE, 'The textbook search');
    this.#maze = maze;
    this.#algorithm = algorithm;
    read(this.#engine, maze.source);
    this.restart();
  }

  get warnings(): readonly MazeWarning[] {
    return this.#maze.warnings;
  }

  get status(): SearchStatus {
    const reply = this.#engine.query('search_status');
    const [done, event = 0, visited = 0, waiting = 0, count = 0] = reply;
    return {
      step: this.#step,
      done: done === 1,
      event: EVENTS[event] ?? 'start',
      current: this.#stateAt(reply, 5),
      next: this.#stateAt(reply, 7),
      visited,
      waiting,
      count,
    };
  }

  get boards(): Board[] {
    return boardTexts(this.#engine.query('search_wins'));
  }

  /** The cells at which some state waits in the frontier. */
  get waitingCells(): number[] {
    return [...this.#engine.query('search_waiting')];
  }

  restart(algorithm = this.#algorithm): void {
    this.#algorithm = algorithm;
    this.#step = this.#engine.call('search_start', algorithm === 'bfs');
  }

  advance(steps = Number.MAX_SAFE_INTEGER): SearchStatus {
    let left =
      steps === Infinity
        ? steps
        : wholeNumber('number of steps', steps, 0, Number.MAX_SAFE_INTEGER);
    for (; left > 0 && !this.status.done; left -= MAX_BUDGET) {
      this.#step = this.#engine.call('search_advance', Math.min(left, MAX_BUDGET), false);
    }
    return this.status;
  }

  /** Like `advance`, but stops at a new win. */
  advanceToWin(steps: number): SearchStatus {
    this.#step = this.#engine.call('search_advance', steps, true);
    return this.status;
  }

  seek(step: number): SearchStatus {
    if (wholeNumber('step', step, 0, Number.MAX_SAFE_INTEGER) < this.#step) this.restart();
    return this.advance(step - this.#step);
  }

  frontier(limit: number): SearchState[] {
    const most = wholeNumber('limit', Math.min(limit, MAX_BUDGET), 0, MAX_BUDGET);
    const reply = this.#engine.query('search_frontier', most);
    return Array.from({ length: reply.length / 2 }, (_, i) => this.#stateAt(reply, 2 * i));
  }

  #stateAt(reply: Int32Array, at: number): SearchState {
    return { cell: cellAt(this.#maze, reply[at] ?? 0), board: boardText(reply[at + 1] ?? 0) };
  }
}

/**
 * Starts the textbook search on a maze of up to 25×25.
 * @throws {MazeError} for a bad maze, or a larger one.
 */
export function search(maze: MazeSource, options?: SearchOptions): Search {
  const algorithm = options?.algorithm ?? 'dfs';
  if (algorithm !== 'dfs' && algorithm !== 'bfs') {
    throw new MazeError('bad-argument', 'The algorithm must be "dfs" or "bfs".');
  }
  return new TextbookSearch(readMaze(maze, options), algorithm);
}
