/** Keeps the textbook search at the step that its playback asks for, working in slices to get there. */
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Board } from '../../../src/model/board.js';
import { type Algorithm, type SearchStatus, TextbookSearch } from '../../../src/model/search.js';
import { censusOf } from '../../../src/model/study.js';
import { Playback } from '../../state/playback.js';
import { inSlices } from '../../state/slices.js';
import { type Field, NUMBER_OF_MAZE, oneOf } from '../../state/state.js';
import type { ChapterTools } from './chapter.js';

/** About a millisecond's work. */
const BATCH = 100_000;
/** So few steps are taken at once, also by a figure that is out of sight or being printed. */
const NEAR = 500;

export class SearchPosition {
  readonly algorithm: Field<Algorithm>;
  readonly playback: Playback;
  readonly wins: ReadonlySignal<readonly Board[]>;
  readonly #search: ReadonlySignal<TextbookSearch>;
  /** Changes whenever the search has moved, since the search itself is no signal. */
  readonly #moves = signal({});
  readonly #seeksWin: Field<boolean>;

  constructor({ state, puzzle, onShow, running, speed }: ChapterTools) {
    const track = computed(() => ({ length: censusOf(puzzle.value.maze).searchSteps }));
    const free = computed(() => running.value && !this.busy);
    this.algorithm = state.field('algorithm', oneOf<Algorithm>(['dfs', 'bfs']));
    this.#seeksWin = state.passing(false);
    this.#search = computed(() => new TextbookSearch(puzzle.value.maze, 'dfs'));
    this.playback = new Playback(
      { speed, running: free },
      { track: () => track.value, pausedAt: state.field('step', NUMBER_OF_MAZE) },
    );
    // Wins come in a fixed order, so the list is read again only when their number has changed.
    const edition = computed(() => `${this.algorithm.value} ${this.search.status.count}`);
    this.wins = computed(() => (edition.value ? this.#search.value.boards : []));
    effect(() => {
      if (!onShow.value) return;
      const [search, target] = [this.#search.value, this.playback.step];
      if (search.algorithm !== this.algorithm.value || target < search.status.step)
        search.restart(this.algorithm.value);
      const left = target - search.status.step;
      if (left <= NEAR) search.advance(left);
      this.#moves.value = {};
      return left > NEAR && running.value ? inSlices(this.#runTo(target)) : undefined;
    });
    const seeking = computed(() => running.value && this.#seeksWin.value);
    effect(() => (seeking.value ? inSlices(this.#runToWin()) : undefined));
  }

  get search(): Pick<TextbookSearch, 'status' | 'waitingCells' | 'frontier'> {
    return this.#moves.value && this.#search.value;
  }

  get busy(): boolean {
    return this.#seeksWin.value || this.search.status.step < this.playback.step;
  }

  restart(algorithm: Algorithm): void {
    batch(() => {
      this.#seeksWin.value = false;
      this.algorithm.value = algorithm;
      this.playback.reset();
    });
  }

  /** Stays at the step that it has come to. */
  stop(): void {
    this.#seeksWin.value = false;
    this.playback.seek(this.search.status.step);
  }

  runToNextWin(): void {
    this.stop();
    this.#seeksWin.value = true;
  }

  *#runTo(target: number): Generator<void> {
    for (const search = this.#search.value; search.status.step < target; yield) {
      search.advance(Math.min(BATCH, target - search.status.step));
      this.#moves.value = {};
    }
  }

  *#runToWin(): Generator<void> {
    let status: SearchStatus;
    do {
      status = this.#search.value.advanceToWin(BATCH);
      this.playback.seek(status.step);
      if (status.done || status.event === 'new-win') break;
      yield;
      // The user may have moved to another step meanwhile.
    } while (this.playback.step === status.step);
    this.#seeksWin.value = false;
  }
}
