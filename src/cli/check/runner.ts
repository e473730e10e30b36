/** Starts a check's processes. Neither they nor their files outlive it. */
import { setMaxListeners } from 'node:events';
import { availableParallelism, constants } from 'node:os';
import type { Run } from '../../check/judge/run.js';
import { type Invocation, RunFolder, supervise } from './invocation.js';
import { ReusableSandbox, SandboxRefusal } from './reusable-sandbox.js';
import type { Bubblewrap } from './sandbox.js';
import { remove, Scratch, withFolderNamed } from './scratch.js';
import { startUnconfined } from './unconfined.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class Runner {
  readonly #scratch = new Scratch();
  readonly #stopper = new AbortController();
  readonly #open = new Set<ReusableSandbox>();
  /** The sandboxes that can be used again, with the longest unused first. */
  readonly #idle = new Set<ReusableSandbox>();
  #bubblewrap: Bubblewrap | undefined;

  constructor() {
    // Every run that is under way listens for this signal, so Node must not warn of a leak.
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
    return this.#bubblewrap !== undefined;
  }

  /**
   * Many containers have bubblewrap and yet refuse it, so we try it with an empty script. If that
   * fails, the runner stays unconfined, and this returns what bubblewrap said.
   */
  async confineWith(bubblewrap: string): Promise<string> {
    let said = '';
    for (const sized of [true, false]) {
      this.#bubblewrap = { path: bubblewrap, sized };
      try {
        const run = await this.run({ words: ['/bin/sh', '-c', ':'], seconds: 10 });
        if (run.ending === 'finished') return '';
        said = run.stderr;
      } catch (error) {
        if (!(error instanceof SandboxRefusal)) throw error;
        said = error.detail;
      }
    }
    this.#bubblewrap = undefined;
    return said;
  }

  newFolder(): string {
    this.signal.throwIfAborted();
    return this.#scratch.newFolder();
  }

  async run(invocation: Invocation): Promise<Run> {
    const bubblewrap = invocation.trusted ? undefined : this.#bubblewrap;
    const running = bubblewrap
      ? this.#runConfined(invocation, bubblewrap)
      : this.#runUnconfined(invocation);
    const run = await running.catch((error) => Promise.reject(withFolderNamed(error)));
    this.signal.throwIfAborted();
    return run;
  }

  close(): void {
    this.#stopper.abort();
    for (const reusable of this.#open) reusable.close();
    this.#scratch.close();
  }

  async #runUnconfined(invocation: Invocation): Promise<Run> {
    const runFolder = new RunFolder(this.newFolder(), invocation);
    try {
      return await supervise(
        invocation,
        runFolder,
        await startUnconfined(invocation, runFolder, this.signal),
      );
    } finally {
      remove(runFolder.root);
    }
  }

  async #runConfined(invocation: Invocation, bubblewrap: Bubblewrap): Promise<Run> {
    this.signal.throwIfAborted();
    const ready = [...this.#idle].find(({ words }) => words === invocation.words);
    const reusable =
      ready ??
      new ReusableSandbox(invocation, new RunFolder(this.newFolder(), invocation), bubblewrap);
    this.#idle.delete(reusable);
    this.#open.add(reusable);
    try {
      const run = await supervise(invocation, reusable.runFolder, await reusable.start(invocation));
      if (reusable.clearAfter(invocation)) this.#idle.add(reusable);
      return run;
    } finally {
      const [oldest] = this.#idle;
      if (!this.#idle.has(reusable)) this.#discard(reusable);
      else if (oldest && this.#idle.size > availableParallelism()) this.#discard(oldest);
    }
  }

  #discard(reusable: ReusableSandbox): void {
    reusable.close();
    remove(reusable.runFolder.root);
    this.#idle.delete(reusable);
    this.#open.delete(reusable);
  }
}
