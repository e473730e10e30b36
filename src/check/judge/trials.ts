/** All the runs of one program. No maze is run twice. */
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { inputFilesNamedIn } from '../languages/source.js';
import {
  findAnswer,
  hasNumbers,
  learnPositions,
  type Positions,
  plainAnswer,
  type Sample,
} from './answer.js';
import { judge, type Trial } from './judge.js';
import type { Program, Run } from './run.js';
import { strayDigitsIn } from './stray-digits.js';
import { SURVEY } from './survey.js';

export class Trials {
  readonly program: Program;
  /** The files that are supplied in case the program reads them. */
  readonly files: readonly string[];
  /** The trials that were asked for, in order. Runs that only started early are not among them. */
  readonly seen = new Map<string, Trial>();
  readonly #started = new Map<string, Promise<Run>>();
  #positions: Positions | undefined;

  constructor(program: Program) {
    this.program = program;
    this.files = inputFilesNamedIn(program.source?.text ?? '');
  }

  async of(maze: string): Promise<Trial> {
    const trial = this.seen.get(maze) ?? (await this.#judge(maze, await this.#start(maze)));
    this.seen.set(maze, trial);
    return trial;
  }

  /** While one maze runs, the next few are started too, if the program has lanes for them. */
  async *each(mazes: Iterable<string>): AsyncGenerator<Trial> {
    const running: string[] = [];
    for (const maze of mazes) {
      this.#start(maze);
      running.push(maze);
      if (running.length === (this.program.lanes ?? 1))
        yield await this.of(running.shift() ?? maze);
    }
    for (const maze of running) yield await this.of(maze);
  }

  async withoutFiles(maze: string): Promise<Trial> {
    return this.#judge(maze, await this.program.run({ maze, files: [] }));
  }

  /** The survey costs nine runs, so it waits for a run that leaves the answer in doubt. */
  async #judge(maze: string, run: Run): Promise<Trial> {
    const plain = plainAnswer(run);
    const trial = judge(maze, run, this.program, () => plain);
    const inDoubt = plain
      ? strayDigitsIn(plain.digits, trial.expected, trial.maze.size).length > 0
      : hasNumbers(run);
    if (run.ending === 'finished' && inDoubt) this.#positions ??= await this.#survey();
    const positions = this.#positions;
    if (!positions || (plain && !positions.stray)) return trial;
    return judge(
      maze,
      run,
      this.program,
      (expected, size) => findAnswer(run, positions, { expected, size }) ?? plain,
    );
  }

  async #survey(): Promise<Positions> {
    const samples: Sample[] = [];
    for (const text of SURVEY) {
      const run = await this.#start(text);
      // Each time-out costs the whole limit, and the next maze would be no better.
      if (run.ending === 'timeout' || run.ending === 'stalled') break;
      const maze = readMaze(text);
      if (run.ending === 'finished')
        samples.push({ run, size: maze.size, expected: solveMaze(maze).count });
    }
    return learnPositions(samples);
  }

  #start(maze: string): Promise<Run> {
    const run = this.#started.get(maze) ?? this.program.run({ maze, files: this.files });
    this.#started.set(maze, run);
    // A run that was started early may never be waited for, so its failure must not go unhandled.
    run.catch(() => {});
    return run;
  }
}
