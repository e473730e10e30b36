/** The maze's text, and the last version of it that was a whole maze. */

import { MazeError } from '../../src/messages/error.js';
import { type Maze, readMaze } from '../../src/model/maze.js';
import { type Solution, solveMaze } from '../../src/model/solution.js';
import { History, type SavedHistory, type Version } from './history.js';

/** How much of the history outlives a reload, in characters. It is saved after every change. */
const SAVED_HISTORY = 200_000;

/** What a view is given. */
export interface Puzzle {
  readonly maze: Maze;
  /** Absent while the answer is hidden. */
  readonly answer: Solution | undefined;
}

interface Solved {
  readonly version: Version;
  readonly maze: Maze;
  readonly solution: Solution;
  /** A copy for the host page, which may do with it what it likes. */
  readonly result: Solution;
}

export interface SavedWorkspace extends SavedHistory {
  readonly lastWhole: Version | undefined;
}

export function isWholeMaze(text: string): boolean {
  try {
    readMaze(text);
    return true;
  } catch {
    return false;
  }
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
  readonly history = new History();
  /** Out of date while there is an error. */
  solved: Solved | undefined;
  error: MazeError | null = null;
  #puzzle: Puzzle | undefined;

  get text(): string {
    return this.history.current.text;
  }

  get hidden(): boolean {
    return this.history.current.hidden || this.solved?.version.hidden === true;
  }

  /** The same object for as long as neither the maze nor the hiding of its answer changes. */
  get puzzle(): Puzzle | undefined {
    if (!this.solved) return undefined;
    const { maze, solution } = this.solved;
    const answer = this.hidden ? undefined : solution;
    if (this.#puzzle?.maze !== maze || this.#puzzle.answer !== answer)
      this.#puzzle = { maze, answer };
    return this.#puzzle;
  }

  /** Apart from writing, so that typing in a huge maze can put it off. */
  solve(version: Version = this.history.current): void {
    try {
      const maze = readMaze(version.text);
      const solution = solveMaze(maze);
      this.solved = { version, maze, solution, result: copyOf(solution) };
      this.error = null;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.error = error;
    }
  }

  save(): SavedWorkspace {
    const lastWhole = this.error ? this.solved?.version : undefined;
    return { ...this.history.save(SAVED_HISTORY), lastWhole };
  }

  /** The current text is left for the caller to solve. */
  restore(saved: SavedWorkspace): void {
    this.history.restore(saved);
    if (saved.lastWhole) this.solve(saved.lastWhole);
  }
}
