/** All the runs of one program. No maze is run twice. */
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { namedFiles } from '../languages/source.js';
import {
  findAnswer,
  hasNumbers,
  learnPlaces,
  type Places,
  plainAnswer,
  type Sample,
} from './answer.js';
import { judge, type Trial } from './judge.js';
import type { Program, Run } from './run.js';
import { SURVEY } from './survey.js';

export class Trials {
  readonly program: Program;
  /** The files that are supplied in case the program reads them. */
  readonly files: readonly string[];
  /** Those that were asked for, in order. Runs that only started early are not among them. */
  readonly seen = new Map<string, Trial>();
  readonly #started = new Map<string, Promise<Run>>();
  #places: Places | undefined;

  constructor(program: Program) {
    this.program = program;
    this.files = namedFiles(program.source?.text ?? '', 'in');
  }

  async of(maze: string): Promise<Trial> {
    const trial = this.seen.get(maze) ?? (await this.#judge(maze, await this.#start(maze)));
    this.seen.set(maze, trial);
    return trial;
  }

  /** Starts the next few while each is waited for. */
  async *each(mazes: readonly string[]): AsyncGenerator<Trial> {
    for (const [index, maze] of mazes.entries()) {
      for (const next of mazes.slice(index, index + (this.program.lanes ?? 1))) this.#start(next);
      yield await this.of(maze);
    }
  }

  async withoutFiles(maze: string): Promise<Trial> {
    return this.#judge(maze, await this.program.run({ maze, files: [] }));
  }

  async #judge(maze: string, run: Run): Promise<Trial> {
    const plain = plainAnswer(run);
    if (run.ending === 'finished' && !plain && hasNumbers(run))
      this.#places ??= await this.#survey();
    const places = this.#places;
    return judge(
      maze,
      run,
      this.program,
      (expected) => plain ?? (places && findAnswer(run, places, expected)),
    );
  }

  async #survey(): Promise<Places> {
    const samples: Sample[] = [];
    for (const text of SURVEY) {
      const run = await this.#start(text);
      // Each time-out costs the whole limit, and the next maze would be no better.
      if (run.ending === 'timeout' || run.ending === 'stalled') break;
      const maze = readMaze(text);
      if (run.ending === 'finished')
        samples.push({ run, size: maze.size, expected: solveMaze(maze).count });
    }
    return learnPlaces(samples);
  }

  #start(maze: string): Promise<Run> {
    const run = this.#started.get(maze) ?? this.program.run({ maze, files: this.files });
    this.#started.set(maze, run);
    // One that started early may never be waited for.
    run.catch(() => {});
    return run;
  }
}
