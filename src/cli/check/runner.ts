/** Starts a check's processes. Neither they nor their files outlive it. */
import { setMaxListeners } from 'node:events';
import { availableParallelism, constants } from 'node:os';
import type { Run } from '../../check/judge/run.js';
import { Cell, SandboxRefusal } from './cell.js';
import { type Job, Place, supervise } from './job.js';
import type { Sandbox } from './sandbox.js';
import { remove, Scratch, withFolderNamed } from './scratch.js';
import { startUnconfined } from './unconfined.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class Runner {
  readonly #scratch = new Scratch();
  readonly #stopper = new AbortController();
  readonly #cells = new Set<Cell>();
  /** Those that can serve again, the longest unused first. */
  readonly #idle = new Set<Cell>();
  #sandbox: Sandbox | undefined;

  constructor() {
    // Every run that is under way listens.
    setMaxListeners(0, this.signal);
    // Ctrl-C does not reach another process group by itself.
    for (const signal of SIGNALS)
      process.once(signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        this.close();
      });
    process.once('exit', () => this.close());
  }

  /** Fires when it is closed, as by Ctrl-C. From then on every run is rejected. */
  get signal(): AbortSignal {
    return this.#stopper.signal;
  }

  get confined(): boolean {
    return this.#sandbox !== undefined;
  }

  /**
   * Many containers have bubblewrap and yet refuse it, so we try it with an empty script. If that
   * fails, the runner stays unconfined, and this returns what bubblewrap said.
   */
  async confineWith(bubblewrap: string): Promise<string> {
    let said = '';
    for (const sized of [true, false]) {
      this.#sandbox = { bubblewrap, sized };
      try {
        const run = await this.run({ words: ['/bin/sh', '-c', ':'], seconds: 10 });
        if (run.ending === 'finished') return '';
        said = run.stderr;
      } catch (error) {
        if (!(error instanceof SandboxRefusal)) throw error;
        said = error.detail;
      }
    }
    this.#sandbox = undefined;
    return said;
  }

  newFolder(): string {
    this.signal.throwIfAborted();
    return this.#scratch.newFolder();
  }

  async run(job: Job): Promise<Run> {
    const sandbox = job.trusted ? undefined : this.#sandbox;
    const running = sandbox ? this.#runConfined(job, sandbox) : this.#runUnconfined(job);
    const run = await running.catch((error) => Promise.reject(withFolderNamed(error)));
    this.signal.throwIfAborted();
    return run;
  }

  close(): void {
    this.#stopper.abort();
    for (const cell of this.#cells) cell.close();
    this.#scratch.close();
  }

  async #runUnconfined(job: Job): Promise<Run> {
    const place = new Place(this.newFolder(), job);
    try {
      return await supervise(job, place, await startUnconfined(job, place, this.signal));
    } finally {
      remove(place.root);
    }
  }

  async #runConfined(job: Job, sandbox: Sandbox): Promise<Run> {
    this.signal.throwIfAborted();
    const ready = [...this.#idle].find(({ words }) => words === job.words);
    const cell = ready ?? new Cell(job, new Place(this.newFolder(), job), sandbox);
    this.#idle.delete(cell);
    this.#cells.add(cell);
    try {
      const run = await supervise(job, cell.place, await cell.start(job));
      if (cell.clearAfter(job)) this.#idle.add(cell);
      return run;
    } finally {
      const [oldest] = this.#idle;
      if (!this.#idle.has(cell)) this.#discard(cell);
      else if (oldest && this.#idle.size > availableParallelism()) this.#discard(oldest);
    }
  }

  #discard(cell: Cell): void {
    cell.close();
    remove(cell.place.root);
    this.#idle.delete(cell);
    this.#cells.delete(cell);
  }
}
