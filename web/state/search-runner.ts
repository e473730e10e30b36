/** Keeps the textbook search at the step that a playback asks for, working in slices to get there. */

import type { Board } from '../../src/model/board.js';
import type { Maze } from '../../src/model/maze.js';
import { type Algorithm, TextbookSearch } from '../../src/model/search.js';
import { censusOf } from '../../src/model/study.js';
import { Playback } from './playback.js';
import type { Session } from './session.js';
import { Slices } from './slices.js';

/** About a millisecond's work. */
const BATCH = 100_000;
/** So few steps are taken at once, also by a figure that is out of sight or being printed. */
const NEAR = 500;

export class SearchRunner {
  readonly playback: Playback;
  algorithm: Algorithm = 'dfs';
  search!: TextbookSearch;
  readonly #slices: Slices;
  /** The step that the search is at or on its way to. */
  #target = 0;
  #wins: readonly Board[] = [];

  constructor(session: Session) {
    this.playback = new Playback(session, () => this.#catchUp());
    this.#slices = new Slices(session);
  }

  get busy(): boolean {
    return this.#slices.busy;
  }

  /** Wins come in a fixed order, so their number says whether the list has changed. */
  get wins(): readonly Board[] {
    if (this.#wins.length !== this.search.status.count) this.#wins = this.search.boards;
    return this.#wins;
  }

  open(maze: Maze): void {
    this.search = new TextbookSearch(maze, this.algorithm);
    this.playback.reset(censusOf(maze).searchSteps);
    this.restart(this.algorithm);
  }

  restart(algorithm: Algorithm): void {
    this.algorithm = algorithm;
    this.search.restart(algorithm);
    this.#wins = [];
    this.stop();
  }

  /** Stays at the step that it has come to. */
  stop(): void {
    this.#slices.stop();
    this.#settle();
  }

  runToNextWin(): void {
    this.stop();
    this.#slices.start(this.#runToWin());
  }

  run(awake: boolean): void {
    this.playback.run(awake && !this.busy);
    this.#slices.run(awake);
  }

  #catchUp(): void {
    if (this.playback.step === this.#target) return;
    this.#target = this.playback.step;
    if (this.#target < this.search.status.step) this.search.restart();
    this.#slices.stop();
    const left = this.#target - this.search.status.step;
    if (left <= NEAR) this.search.advance(left);
    else this.#slices.start(this.#runTo(this.#target));
  }

  #settle(): void {
    this.#target = this.search.status.step;
    this.playback.seek(this.#target);
  }

  *#runTo(target: number): Generator<void> {
    while (this.search.advance(Math.min(BATCH, target - this.search.status.step)).step < target)
      yield;
  }

  *#runToWin(): Generator<void> {
    for (;;) {
      const { done, event } = this.search.advanceToWin(BATCH);
      this.#settle();
      if (done || event === 'new-win') return;
      yield;
    }
  }
}
