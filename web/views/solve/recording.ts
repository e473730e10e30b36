/** The search for one maze's boards, recorded a footstep at a time so that it can be played and scrubbed. */
import { signal } from '@preact/signals-core';
import type { Board } from '../../../src/model/board.js';
import { discover, type Wave } from '../../../src/model/discovery.js';
import type { Maze } from '../../../src/model/maze.js';
import type { Glow } from '../../stage/glow.js';
import type { Track } from '../../state/playback.js';

/** In milliseconds. With its rest, any search takes between 5 and 10 seconds to watch. */
const PER_FOOTSTEP = 170;
const SHORTEST = 4800;
const LONGEST = 7000;
const REST = 1000;
/** A longer search shows several footsteps at a time. */
const MOST_TICKS = 100;

export class Recording {
  /** Its steps are footsteps. There is none until all is recorded, since the pace depends on the length. */
  readonly track = signal<Track | undefined>(undefined);
  /** Records as it is iterated. */
  readonly work: Iterator<void>;
  readonly #waves: Wave[] = [];
  /** For each depth, how many boards are won within it. */
  readonly #totals: number[] = [];
  readonly #boardDepths = new Map<Board, number>();
  readonly #winningCellDepths = new Map<number, number>();

  /** `next` is called when it has been played to its end. */
  constructor(maze: Maze, next: () => void) {
    this.work = this.#record(maze, next);
  }

  foundWithin(depth: number): number {
    return this.#totals[depth] ?? 0;
  }

  /** The last board to be found within a depth. */
  latestWithin(depth: number): Board | undefined {
    return this.#waves.findLast((wave) => wave.depth <= depth && wave.wins.length > 0)?.wins.at(-1)
      ?.board;
  }

  isFoundWithin(board: Board, depth: number): boolean {
    return (this.#boardDepths.get(board) ?? Number.POSITIVE_INFINITY) <= depth;
  }

  winsBetween(after: number, last: number): Wave['wins'] {
    return this.#waves.slice(after + 1, last + 1).flatMap(({ wins }) => wins);
  }

  glowAt(depth: number): Glow {
    const at = (earlier: number): Uint16Array =>
      this.#waves[depth - earlier]?.reached ?? new Uint16Array();
    // A footstep changes only the cells of one colour of a chessboard, so a wave of one would flicker.
    const moment = Math.max(2, this.track.value?.stride ?? 0);
    const wonOn = [...this.#winningCellDepths].flatMap(([cell, from]) =>
      from <= depth ? cell : [],
    );
    return { reached: at(0), earlier: at(moment), wonOn };
  }

  *#record(maze: Maze, next: () => void): Generator<void> {
    for (const wave of discover(maze)) {
      this.#waves.push(wave);
      for (const { board, cell } of wave.wins) {
        this.#boardDepths.set(board, wave.depth);
        if (!this.#winningCellDepths.has(cell)) this.#winningCellDepths.set(cell, wave.depth);
      }
      this.#totals.push(this.#boardDepths.size);
      yield;
    }
    const length = this.#waves.length - 1;
    const duration = Math.max(SHORTEST, Math.min(length * PER_FOOTSTEP, LONGEST));
    const stride = Math.max(1, Math.ceil(length / MOST_TICKS));
    const pace = duration / Math.max(1, Math.ceil(length / stride));
    const rest = length > 0 ? REST : duration + REST;
    this.track.value = { length, stride, pace, rest, keepsTime: true, next };
  }
}
