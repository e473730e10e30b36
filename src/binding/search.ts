/** The textbook search, in a maze of up to 25×25. */
import { CONTEST_MAX_CELLS } from '../../build/generated/constants.js';
import { type mtt_event, mtt_progress, mtt_state } from '../../build/generated/types.js';
import { type Board, boardTexts } from './boards.js';
import { type HandleKind, Lease } from './lease.js';
import { type Grid, withMaze } from './mazes.js';
import { check, type Engine, WORD } from './module.js';
import { type GameState, gameState } from './playing.js';

/** A C int holds no more. */
const MOST_AT_ONCE = 2 ** 31 - 1;

const SEARCH: HandleKind = {
  free: (wasm, search) => wasm.c.mtt_search_free(search),
  bytes: (wasm, search) => wasm.c.mtt_search_bytes(search),
};

/** As `mtt_progress`. */
export interface Progress {
  readonly step: number;
  readonly done: boolean;
  readonly event: (typeof mtt_event)[number];
  readonly current: GameState;
  readonly next: GameState;
  readonly visited: number;
  readonly waiting: number;
  readonly count: number;
}

function progressOf(wasm: Engine, search: number): Progress {
  wasm.c.mtt_search_progress(search, wasm.record);
  const progress = wasm.struct(mtt_progress);
  return { ...progress, current: gameState(progress.current), next: gameState(progress.next) };
}

function advanceBy(wasm: Engine, search: number, steps: number): void {
  for (let left = steps; left > 0 && !progressOf(wasm, search).done; left -= MOST_AT_ONCE) {
    check(wasm.c.mtt_search_advance(search, Math.min(left, MOST_AT_ONCE), false));
  }
}

export class EngineSearch {
  readonly #lease: Lease;
  #progress: Progress;

  constructor(grid: Grid, breadthFirst: boolean) {
    this.#lease = new Lease(SEARCH, () =>
      withMaze(grid, (wasm, maze) => {
        check(wasm.c.mtt_search_start(maze, breadthFirst, wasm.first));
        return wasm.word(wasm.first);
      }),
    );
    this.#progress = this.#lease.use(progressOf);
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Gives its memory back now. It stays usable, at the price of a replay. */
  release(): void {
    this.#lease.release();
  }

  advance(steps: number): void {
    this.#move((wasm, search) => advanceBy(wasm, search, steps));
  }

  advanceToWin(steps: number): void {
    const budget = Math.min(steps, MOST_AT_ONCE);
    this.#move((wasm, search) => check(wasm.c.mtt_search_advance(search, budget, true)));
  }

  wins(): Board[] {
    return this.#use((wasm, search) =>
      boardTexts(wasm.words(wasm.c.mtt_search_wins(search), this.#progress.count)),
    );
  }

  frontier(limit: number): GameState[] {
    const most = Math.min(limit, this.#progress.waiting);
    return this.#use((wasm, search) => {
      const room = wasm.room(most * mtt_state.bytes);
      const length = wasm.c.mtt_search_frontier(search, most, room);
      return wasm.structs(mtt_state, room, length).map(gameState);
    });
  }

  waitingCells(): number[] {
    return this.#use((wasm, search) => {
      const room = wasm.room(CONTEST_MAX_CELLS * WORD);
      return [...wasm.words(room, wasm.c.mtt_search_waiting_cells(search, room))];
    });
  }

  #move(action: (wasm: Engine, search: number) => void): void {
    if (this.#progress.done) return;
    this.#progress = this.#use((wasm, search) => {
      action(wasm, search);
      return progressOf(wasm, search);
    });
  }

  #use<Result>(action: (wasm: Engine, search: number) => Result): Result {
    return this.#lease.use((wasm, search, isNew) => {
      if (isNew) advanceBy(wasm, search, this.#progress.step);
      return action(wasm, search);
    });
  }
}
