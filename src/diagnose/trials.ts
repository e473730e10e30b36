/** All the runs of one program. No maze is run twice. */
import type { Program } from './program.js';
import { namedFiles } from './source.js';
import { judge, type Trial } from './trial.js';

export class Trials {
  readonly program: Program;
  /** The files that are supplied in case the program reads them. */
  readonly files: readonly string[];
  /** Those that were asked for, in order. Runs that only started early are not among them. */
  readonly seen = new Map<string, Trial>();
  readonly #started = new Map<string, Promise<Trial>>();

  constructor(program: Program) {
    this.program = program;
    this.files = namedFiles(program.source ?? '', 'in');
  }

  async of(maze: string): Promise<Trial> {
    const trial = await this.#start(maze);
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
    if (this.files.length === 0) return this.of(maze);
    return judge(maze, await this.program.run({ maze, files: [] }));
  }

  #start(maze: string): Promise<Trial> {
    const trial =
      this.#started.get(maze) ??
      this.program.run({ maze, files: this.files }).then((run) => judge(maze, run));
    this.#started.set(maze, trial);
    // One that started early may never be waited for.
    trial.catch(() => {});
    return trial;
  }
}
