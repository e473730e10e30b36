/** Starts a check's processes. Neither they nor their files outlive it. */
import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import type { Run } from '../../check/judge/run.js';
import { type Job, runJob } from './job.js';
import type { Sandbox } from './sandbox.js';
import { remove, Scratch } from './scratch.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class Runner {
  readonly #scratch = new Scratch();
  readonly #stopper = new AbortController();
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

  /** Many containers have bubblewrap and yet refuse it, so only a trial tells. */
  async confineWith(bubblewrap: string): Promise<void> {
    for (const sized of [true, false]) {
      this.#sandbox = { bubblewrap, sized };
      const trial = await this.run({ words: ['/bin/sh', '-c', ':'], seconds: 10 }).catch(() => {});
      if (trial?.ending === 'finished') return;
    }
    this.#sandbox = undefined;
  }

  newFolder(): string {
    this.signal.throwIfAborted();
    return this.#scratch.newFolder();
  }

  async run(job: Job): Promise<Run> {
    const place = this.newFolder();
    try {
      return await runJob(job, place, job.trusted ? undefined : this.#sandbox, this.signal);
    } finally {
      remove(place);
    }
  }

  close(): void {
    this.#stopper.abort();
    this.#scratch.close();
  }
}
