/** The maze's text, the last version of it that was a whole maze, and whether its answer may show. */
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { MazeError } from '../../src/messages/error.js';
import { counted, formatNumber } from '../../src/messages/words.js';
import { FLOOR, fingerprint, type Maze, readMaze } from '../../src/model/maze.js';
import { type Solution, solveMaze } from '../../src/model/solution.js';
import { History, latest, type Version, type Versions } from './history.js';
import type { Emit } from './public-types.js';

/** A longer text is solved only when the typing pauses. */
const HUGE_TEXT = 100_000;
const TYPING_PAUSE_MILLISECONDS = 400;
/** How much of the history outlives a reload, in characters. */
const SAVED_HISTORY = 200_000;
/** Stands in until there is a maze, while no view of one is on show. */
const NO_MAZE: Maze = { size: 1, start: 0, cells: Uint8Array.of(FLOOR), warnings: [], source: '' };

export interface Puzzle {
  readonly maze: Maze;
  /** Absent while the answer is hidden. */
  readonly answer: Solution | undefined;
  /** It has arrived whole, and has been neither edited nor hidden since. */
  readonly isNew: boolean;
}

interface Solved {
  readonly version: Version;
  readonly maze: Maze;
  readonly fingerprint: string;
  readonly solution: Solution;
  /** A copy for the host page, which may do with it what it likes. */
  readonly result: Solution;
  readonly isNew: boolean;
  readonly guess?: number | undefined;
}

export interface SavedWorkspace extends Versions {
  /** While the current text is not solved. */
  readonly lastWhole?: Version | undefined;
  readonly hidden: readonly string[];
  readonly isNew?: boolean | undefined;
  readonly guess?: number | undefined;
}

interface Host {
  readonly hidesAnswers: () => boolean;
  readonly emit: Emit;
  readonly announce: (text: string) => void;
}

function copyOf(solution: Solution): Solution {
  let boards: Solution['boards'] | undefined;
  return Object.freeze({
    count: solution.count,
    get boards() {
      boards ??= [...solution.boards];
      return boards;
    },
    warnings: solution.warnings.map((warning) => ({ ...warning })),
  });
}

export class Workspace {
  readonly #host: Host;
  readonly #history = new History();
  readonly #solved = signal<Solved | undefined>(undefined);
  /** The fingerprints of the mazes whose answers wait. However one comes back, it is still hidden. */
  readonly #hidden = signal<readonly string[]>([]);
  readonly #typingTimer = signal<ReturnType<typeof setTimeout> | undefined>(undefined);
  readonly error = signal<MazeError | null>(null);
  /** Why the last file or paste changed nothing. Any change to the text ends it. */
  readonly refusal = signal<MazeError | undefined>(undefined);
  readonly text: ReadonlySignal<string> = computed(() => this.versions.current.text);
  readonly puzzle: ReadonlySignal<Puzzle> = computed(() => {
    const { maze = NO_MAZE, solution, isNew = false } = this.#solved.value ?? {};
    return { maze, answer: this.hidden ? undefined : solution, isNew };
  });

  constructor(host: Host) {
    this.#host = host;
  }

  get versions(): Versions {
    return this.#history.versions;
  }

  /** Changes with the maze's cells, and with each whole new maze. Empty until there is one. */
  get mazeKey(): string {
    const solved = this.#solved.value;
    return solved ? `${solved.version.origin} ${solved.fingerprint}` : '';
  }

  /** Keys are coming into a text so long that it is solved only once they pause. */
  get awaitsPause(): boolean {
    return this.#typingTimer.value !== undefined;
  }

  /** The picture does not show the text, which is wrong or still being typed. */
  get outOfDate(): boolean {
    return this.error.value !== null || this.awaitsPause;
  }

  /** The maze that the text holds now, if it holds one. */
  get maze(): Maze | undefined {
    return this.outOfDate ? undefined : this.#solved.value?.maze;
  }

  /** For the host page alone, since it is there even while the answer is hidden. */
  get result(): Solution | undefined {
    return this.maze && this.#solved.value?.result;
  }

  get hidden(): boolean {
    return this.#hidden.value.includes(this.#solved.value?.fingerprint ?? '');
  }

  /** How the student's guess at this maze's count came out, if there was one. */
  get guessOutcome(): string | undefined {
    const guess = this.#solved.value?.guess;
    const count = this.puzzle.value.answer?.count;
    if (guess === undefined || count === undefined || this.outOfDate) return undefined;
    const miss = `${formatNumber(Math.abs(guess - count))} too ${guess > count ? 'many' : 'few'}.`;
    return `You guessed ${formatNumber(guess)}: ${guess === count ? 'exactly right!' : miss}`;
  }

  setHidden(hidden: boolean, guess?: number): void {
    const solved = this.#solved.value;
    if (!solved || hidden === this.hidden) return;
    const others = this.#hidden.value.filter((other) => other !== solved.fingerprint);
    batch(() => {
      this.#hidden.value = hidden ? [...others, solved.fingerprint] : others;
      this.#solved.value = { ...solved, isNew: false, guess };
      this.#host.announce('');
    });
  }

  /** Shows this maze's answer, after a guess or without one. */
  reveal(guess?: number): void {
    const count = this.result?.count;
    if (count === undefined) return;
    this.setHidden(false, guess);
    if (guess !== undefined)
      this.#host.emit('maze-guessed', { guess, count, correct: guess === count });
    this.#announceAnswer();
  }

  /** A maze from the host page. */
  load(text: string): void {
    batch(() => {
      this.#history.add(this.#newVersion(text));
      this.#host.announce('');
      this.#solve(this.#host.hidesAnswers());
    });
  }

  /** A whole new maze from the user. */
  replace(text: string, detour = false): void {
    this.#change(() => this.#history.add({ ...this.#newVersion(text), detour }));
  }

  /** A change to the maze by the user. Changes in a row from one gesture are undone together. */
  edit(text: string, gesture?: object): void {
    this.#change(() => this.#history.add({ ...this.versions.current, text }, gesture));
  }

  type(text: string, gesture: object): void {
    clearTimeout(this.#typingTimer.value);
    if (text.length < HUGE_TEXT) this.edit(text, gesture);
    else {
      this.#history.add({ ...this.versions.current, text }, gesture);
      this.#typingTimer.value = setTimeout(() => this.#change(() => {}), TYPING_PAUSE_MILLISECONDS);
    }
  }

  /** Takes back a gesture that was not finished. */
  cancel(gesture: object): void {
    this.#revisit(() => this.#history.cancel(gesture));
  }

  travel(direction: 'undo' | 'redo'): void {
    this.#revisit(() => this.#history.travel(direction));
  }

  /** Undoes as far as the maze from which a detour began. */
  endDetour(): void {
    this.#revisit(() => {
      while (this.versions.current.detour && this.#history.travel('undo'));
      return true;
    });
  }

  /** The host's maze could not even be fetched. The text stays as it is. */
  fail(error: MazeError): void {
    this.error.value = error;
    this.#host.emit('maze-error', error);
  }

  /** The user's file or paste could not be opened. The maze stays as it is. */
  refuse(error: MazeError): void {
    this.refusal.value = error;
    this.#host.emit('maze-error', error);
  }

  save(): SavedWorkspace {
    const { past, current, future } = this.versions;
    const { version, guess, isNew } = this.#solved.value ?? {};
    return {
      past: latest(past, SAVED_HISTORY),
      current,
      future: latest(future, SAVED_HISTORY),
      lastWhole: this.outOfDate ? version : undefined,
      hidden: this.#hidden.value,
      guess,
      isNew,
    };
  }

  restore({ lastWhole, hidden, guess, isNew = false, ...versions }: SavedWorkspace): void {
    batch(() => {
      this.#history.versions = versions;
      this.#hidden.value = hidden;
      this.#solved.value = undefined;
      if (lastWhole) this.#solve(false, lastWhole);
      this.#solve(this.hidden);
      this.#solved.value &&= { ...(this.#solved.value as Solved), guess, isNew };
    });
  }

  #newVersion(text: string): Version {
    const { past, current, future } = this.versions;
    const last = [...past, ...future].reduce((most, { origin }) => Math.max(most, origin), 0);
    return { text, origin: Math.max(last, current.origin) + 1 };
  }

  /** An edit of a hidden maze is hidden too. A whole new maze is hidden if the host says so. */
  get #hidesNext(): boolean {
    const isEdit = this.versions.current.origin === this.#solved.value?.version.origin;
    return isEdit ? this.hidden : this.#host.hidesAnswers();
  }

  #change(write: () => void): void {
    batch(() => {
      write();
      this.#report(this.#hidesNext);
    });
  }

  /** Goes to a version that has been on show, and so is hidden already or not at all. */
  #revisit(move: () => boolean): void {
    batch(() => {
      if (this.#typingTimer.value !== undefined) this.#report(this.#hidesNext);
      if (move()) this.#report(false);
    });
  }

  #report(hides: boolean): void {
    this.#host.emit('maze-edited', { maze: this.text.value });
    this.#solve(hides);
    this.#announceAnswer();
  }

  #solve(hides: boolean, version = this.versions.current): void {
    clearTimeout(this.#typingTimer.value);
    this.#typingTimer.value = this.refusal.value = undefined;
    try {
      const maze = readMaze(version.text);
      const solution = solveMaze(maze);
      const result = copyOf(solution);
      const isNew = version.origin !== this.#solved.value?.version.origin;
      const solved = { version, maze, solution, result, isNew };
      this.#solved.value = { ...solved, fingerprint: fingerprint(maze) };
      this.error.value = null;
      if (hides) this.setHidden(true);
      this.#host.emit('maze-solved', result);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.fail(error);
    }
  }

  #announceAnswer(): void {
    const answer = this.maze && this.puzzle.value.answer;
    const count = answer && `${counted(answer.count, 'winning board')}.`;
    this.#host.announce([count, this.guessOutcome].filter(Boolean).join(' '));
  }
}
