/** The search for one maze's boards, recorded a footstep at a time so that it can be played and scrubbed. */
import type { Board } from '../../src/model/board.js';
import { discover, type Wave } from '../../src/model/discovery.js';
import type { Maze } from '../../src/model/maze.js';
import { Playback } from './playback.js';
import type { Session } from './session.js';
import { Slices } from './slices.js';

/** In milliseconds. With its rest, any search takes between 5 and 10 seconds to watch. */
const PER_FOOTSTEP = 170;
const SHORTEST = 4800;
const LONGEST = 7000;
const REST = 1000;
/** A longer search shows several footsteps at a time. */
const MOST_TICKS = 100;

export class Discovery {
  /** Its step is the number of footsteps. */
  readonly playback: Playback;
  readonly #slices: Slices;
  readonly #waves: Wave[] = [];
  /** For each depth, the boards won within it. */
  readonly #totals: number[] = [];
  readonly #depths = new Map<Board, number>();
  readonly #order: Board[] = [];
  #most = 1;

  constructor(session: Session, maze: Maze, moved: (from: number) => void) {
    this.playback = new Playback(session, moved);
    this.playback.keepsTime = true;
    this.#slices = new Slices(session);
    this.#slices.start(this.#record(maze));
  }

  get found(): number {
    return this.#totals[this.playback.step] ?? 0;
  }

  /** The last board to be found by now. */
  get latest(): Board | undefined {
    return this.#order[this.found - 1];
  }

  hasFound(board: Board): boolean {
    return (this.#depths.get(board) ?? Number.POSITIVE_INFINITY) <= this.playback.step;
  }

  winsSince(depth: number): Wave['wins'] {
    return this.#waves.slice(depth + 1, this.playback.step + 1).flatMap(({ wins }) => wins);
  }

  /** The boards that have reached each cell by now, by a moment ago, and at the most. */
  get spread(): { reached: ArrayLike<number>; earlier: ArrayLike<number>; most: number } {
    const { step, stride } = this.playback;
    const at = (depth: number): ArrayLike<number> => this.#waves[depth]?.reached ?? [];
    // A footstep changes only the cells of one colour of a chessboard, so a wave of one would flicker.
    return { reached: at(step), earlier: at(step - Math.max(2, stride)), most: this.#most };
  }

  /** It waits at the start until all is recorded, since the pace depends on the length. */
  run(awake: boolean): void {
    this.#slices.run(awake);
    this.playback.run(awake && !this.#slices.busy);
  }

  *#record(maze: Maze): Generator<void> {
    for (const wave of discover(maze)) {
      this.#waves.push(wave);
      for (const { board } of wave.wins) {
        this.#depths.set(board, wave.depth);
        this.#order.push(board);
      }
      this.#totals.push(this.#depths.size);
      yield;
    }
    const { playback } = this;
    const footsteps = this.#waves.length - 1;
    const duration = Math.max(SHORTEST, Math.min(footsteps * PER_FOOTSTEP, LONGEST));
    this.#most = Math.max(1, ...(this.#waves.at(-1)?.reached ?? []));
    playback.length = footsteps;
    playback.stride = Math.max(1, Math.ceil(footsteps / MOST_TICKS));
    playback.pace = duration / Math.max(1, Math.ceil(footsteps / playback.stride));
    playback.rest = footsteps > 0 ? REST : duration + REST;
  }
}
