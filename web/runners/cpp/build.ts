/** A compiled program, which can be run on any number of mazes. */
import { faultAt } from '../../../src/diagnose/fault.js';
import type { Run, RunRequest } from '../../../src/diagnose/program.js';
import type { Fault } from '../../../src/diagnose/report.js';
import { Remote } from '../checker/remote.js';
import type { Task } from '../checker/runner.js';
import { withTimeLimit } from '../checker/time-limit.js';
import type { ClangFunctions } from './clang-worker.js';
import type { Mishap } from './hooks.js';
import type { WasiFunctions } from './wasi-worker.js';

/** A browser's words for a crash, in a student's. */
const PLAIN_WORDS: readonly [RegExp, string][] = [
  [/unreachable/i, 'the program aborted, or left a function that must return a value without one'],
  [/^(memory access|index) out of bounds$|^out of bounds memory/i, 'an invalid memory access'],
];

export class Build {
  readonly #task: Task;
  readonly #clang: Remote<ClangFunctions>;
  readonly #program: Uint8Array<ArrayBuffer>;
  /** By the places of a mishap, as one bug is met on many mazes. */
  readonly #lines = new Map<string, number | undefined>();
  #worker: Remote<WasiFunctions> | undefined;

  constructor(task: Task, clang: Remote<ClangFunctions>, program: Uint8Array<ArrayBuffer>) {
    this.#task = task;
    this.#clang = clang;
    this.#program = program;
  }

  async run(request: RunRequest): Promise<Run> {
    const { language, signal } = this.#task;
    const run = await withTimeLimit(language, request.maze, async (startClock) => {
      if (!this.#worker || this.#worker.ended) {
        this.#worker = new Remote('wasi.js');
        await this.#worker.call('prepare', this.#program, signal);
      }
      return this.#worker.call('run', request, signal, startClock());
    });
    return 'mishap' in run && run.mishap ? { ...run, fault: await this.#place(run.mishap) } : run;
  }

  end(): void {
    this.#worker?.end();
  }

  async #place({ message, places, line: noted }: Mishap): Promise<Fault> {
    const { signal, source } = this.#task;
    const key = places.join();
    if (key && !this.#lines.has(key)) {
      const question = { program: this.#program, places };
      this.#lines.set(key, await this.#clang.call('lineOf', question, signal));
    }
    const line = this.#lines.get(key) ?? noted;
    const plain = PLAIN_WORDS.find(([words]) => words.test(message))?.[1] ?? message;
    return line ? faultAt(source, line, plain) : { message: plain };
  }
}
