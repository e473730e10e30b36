/**
 * A sandbox for the runs of one program. Making one takes several times as long as a run on a tiny
 * maze. So it is used again, unless a run leaves behind a process, or a file that we cannot delete.
 */
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, unlinkSync } from 'node:fs';
import { constants, release } from 'node:os';
import { createInterface } from 'node:readline';
import type { Duplex, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { UsageError } from '../terminal.js';
import { type Exit, type Invocation, limited, type RunFolder, type Started } from './invocation.js';
import { type Bubblewrap, confinedEnvironment, confining, TEMPORARY_FOLDERS } from './sandbox.js';
import { requireRoomIn, textOf } from './scratch.js';

/** Before Linux 5.14, such a limit would count all of the user's other processes too. */
const LIMIT_PROCESSES =
  release().localeCompare('5.14', 'en', { numeric: true }) > 0
    ? 'ulimit -u 512 || ulimit -p 512'
    : '';
/**
 * Two more file descriptors. Bubblewrap writes the id of the sandbox's first process to INFO, and
 * we talk with that process on TALK.
 */
const [INFO, TALK] = [3, 4];
/**
 * The sandbox's first process: when it ends, the kernel ends all the others. For each line that it
 * reads, it runs the program on streams opened anew, and answers with the exit code and the time so far.
 * Its own remarks, such as "Killed", are kept out of the program's standard error.
 */
const FIRST_PROCESS = `exec 5>&2 2>/dev/null; ${LIMIT_PROCESSES}
echo >&${TALK}
while read go <&${TALK}; do
  (exec "$@" </dev/fd/0 >>/dev/fd/1 2>>/dev/fd/5 5>&- ${TALK}>&-)
  { echo $?; times; } >&${TALK}
done`;

/** A shell passes on a signal as an exit code, 128 above its number. */
function statusOf(code: number): string {
  const [signal] = Object.entries(constants.signals).find(([, n]) => n + 128 === code) ?? [];
  return signal ? `signal ${signal}` : `exit code ${code}`;
}

function secondsIn(times: string): number {
  const figures = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return figures.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
}

/** The sandbox did not start. The error's detail is what bubblewrap said. */
export class SandboxRefusal extends UsageError {}

export class ReusableSandbox {
  readonly words: readonly string[];
  readonly runFolder: RunFolder;
  readonly #process: ChildProcess;
  readonly #gone: Promise<unknown>;
  readonly #talk: Duplex;
  readonly #lines: AsyncIterator<string, undefined>;
  #firstPid = 0;
  /**
   * A descriptor of the working folder. With it, we can read the folder after the sandbox has gone.
   */
  #held: number | undefined;
  #contentsAtFirst = '';
  #secondsSoFar = 0;

  constructor(invocation: Invocation, runFolder: RunFolder, bubblewrap: Bubblewrap) {
    const access = {
      reads: invocation.reads ?? [],
      folder: runFolder.folder,
      kept: !!invocation.folder,
    };
    const script = limited({
      ...invocation,
      words: ['/bin/sh', '-c', FIRST_PROCESS, 'sh', ...invocation.words],
    });
    const words = [
      ...confining(bubblewrap, access),
      '--as-pid-1',
      '--info-fd',
      `${INFO}`,
      ...script,
    ];
    this.words = invocation.words;
    this.runFolder = runFolder;
    this.#process = runFolder.spawn(words, { ...confinedEnvironment(), ...invocation.env }, 2);
    this.#gone = once(this.#process, 'exit').catch(() => {});
    this.#talk = (this.#process.stdio[TALK] as Duplex).on('error', () => {});
    const lines = createInterface(this.#talk);
    this.#lines = lines[Symbol.asyncIterator]();
    // A stream that is destroyed never ends, and whoever waits for a line would wait for ever.
    this.#talk.once('close', () => lines.close());
  }

  /**
   * Deletes the files of a run that had an empty folder. Returns whether the sandbox still stands,
   * with no process or file that it did not have at first.
   */
  clearAfter(invocation: Invocation): boolean {
    try {
      if (!invocation.folder)
        for (const name of readdirSync(this.#folder)) unlinkSync(this.#folder + name);
      return this.#contents() === this.#contentsAtFirst;
    } catch {
      return false;
    }
  }

  /**
   * Call this only on a new or cleared sandbox. Otherwise a link left inside could send the input
   * that we write to another file.
   */
  async start(invocation: Invocation): Promise<Started> {
    this.#held ??= await this.#enter();
    const folder = this.#folder;
    this.runFolder.supply(invocation, folder);
    this.#talk.write('\n');
    return { pid: this.#firstPid, folder, exit: this.#exit(), stop: () => this.#stop() };
  }

  close(): void {
    this.#stop();
    this.#talk.destroy();
    if (this.#held !== undefined) closeSync(this.#held);
    this.#held = undefined;
  }

  get #folder(): string {
    return `/proc/self/fd/${this.#held}/`;
  }

  async #enter(): Promise<number> {
    try {
      const info = await json(this.#process.stdio[INFO] as Readable);
      this.#firstPid = (info as { 'child-pid': number })['child-pid'];
      if ((await this.#line()) !== undefined) {
        this.#contentsAtFirst = this.#contents();
        return openSync(`/proc/${this.#firstPid}/root${this.runFolder.folder}`, 'r');
      }
    } catch {
      // Bubblewrap has written the reason to standard error, which is reported below.
    }
    requireRoomIn(this.runFolder.root);
    throw new SandboxRefusal('The sandbox did not start.', textOf(this.runFolder.stderr));
  }

  #contents(): string {
    const folders = ['/proc', this.runFolder.folder, ...TEMPORARY_FOLDERS];
    return folders.map((path) => readdirSync(`/proc/${this.#firstPid}/root${path}`)).join('/');
  }

  async #line(): Promise<string | undefined> {
    return (await this.#lines.next().catch(() => undefined))?.value;
  }

  async #exit(): Promise<Exit> {
    const [code, , children] = [await this.#line(), await this.#line(), await this.#line()];
    if (children === undefined) return this.#gone.then(() => ({ status: 'signal SIGKILL' }));
    const before = this.#secondsSoFar;
    this.#secondsSoFar = secondsIn(children);
    return { status: statusOf(Number(code)), seconds: this.#secondsSoFar - before };
  }

  /** Ends the first process. Bubblewrap exits once the kernel has ended all the others. */
  #stop(): void {
    const { exitCode, signalCode } = this.#process;
    try {
      if (this.#firstPid && exitCode === null && signalCode === null)
        process.kill(this.#firstPid, 'SIGKILL');
    } catch {
      // It has just ended by itself.
    }
  }
}
