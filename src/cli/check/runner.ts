/** Starts processes under the judge's limits. Neither they nor their files outlive the check. */
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Duplex, Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { Ending, Run } from '../../check/judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { UsageError } from '../terminal.js';
import { Meter } from './meter.js';
import { confinedEnvironment, confining, GATE_FD, INFO_FD, type Sandbox } from './sandbox.js';
import { isOverfull, remove, Scratch, textOf, textsIn, WINDOWS } from './scratch.js';

const READING_MILLISECONDS = 20;
/** However busy the machine is, a program that wants the processor gets more of it than this. */
const IDLE_SHARE = 0.02;
const LEAST_PATIENCE_SECONDS = 5;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;

export interface Job {
  readonly words: readonly string[];
  /** Of processor time. */
  readonly seconds: number;
  readonly megabytes?: number | undefined;
  /** The most that any one file may hold. */
  readonly fileBytes?: number;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Where it works. Without one it gets an empty folder, whose files are limited and reported. */
  readonly folder?: string;
  /** Files in that empty folder that hold the input too. */
  readonly files?: readonly string[];
  /** What it may see from a sandbox, besides the system and its folder. */
  readonly reads?: readonly string[];
  /** It is the user's own choice, and so runs outside any sandbox. */
  readonly trusted?: boolean;
}

/** The judge's stack has no limit of its own. macOS allows less than we ask for. */
function limited({ words, fileBytes = FLOOD_BYTES }: Job): readonly string[] {
  const stack = `ulimit -s ${JUDGE_MEGABYTES << 10} || ulimit -s "$(ulimit -H -s)"`;
  const files = `ulimit -c 0; ulimit -f ${fileBytes / BLOCK_BYTES + 1}`;
  const script = `{ ${stack}; ${files}; } 2>/dev/null; exec "$@"`;
  return WINDOWS ? words : ['/bin/sh', '-c', script, 'sh', ...words];
}

/** Each program leads a process group of its own, so this ends its children too. */
function endGroup(pid: number): void {
  try {
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

function exceeded(meter: Meter, { seconds, megabytes = Infinity }: Job): Ending | undefined {
  if (meter.megabytes > megabytes) return 'memory';
  if (meter.seconds > seconds) return 'timeout';
  const waited = meter.secondsByTheClock;
  const idle = meter.seconds < IDLE_SHARE * waited;
  return idle && waited > Math.max(2 * seconds, LEAST_PATIENCE_SECONDS) ? 'stalled' : undefined;
}

/** Bubblewrap passes on a signal as an exit code, 128 above its number. */
function statusOf({ exitCode, signalCode }: ChildProcess, confined: boolean): string {
  const passedOn = Object.entries(constants.signals).find(([, code]) => code + 128 === exitCode);
  const signal = signalCode ?? (confined && passedOn?.[0]);
  return signal ? `signal ${signal}` : `exit code ${exitCode}`;
}

/** Waits until the sandbox stands, and returns the process that leads it, if it came to stand. */
async function leaderOf({ stdio }: ChildProcess): Promise<number | undefined> {
  const gate = (stdio[GATE_FD] as Duplex).on('error', () => {});
  const [info, stands] = await Promise.all([
    json(stdio[INFO_FD] as Readable).catch(() => undefined),
    new Promise((resolve) => gate.once('data', resolve).once('close', resolve)),
  ]);
  return stands ? (info as { 'child-pid': number })['child-pid'] : undefined;
}

export class Runner {
  readonly #scratch = new Scratch();
  readonly #running = new Set<number>();
  readonly #stopper = new AbortController();
  #sandbox: Sandbox | undefined;

  constructor() {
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
      return await this.#runIn(place, job);
    } finally {
      remove(place);
    }
  }

  close(): void {
    this.#stopper.abort();
    for (const pid of this.#running) endGroup(pid);
    this.#running.clear();
    this.#scratch.close();
  }

  /** Its streams are files, as on the judge: Node's pipes cannot be opened as /dev/stdin. */
  async #runIn(place: string, job: Job): Promise<Run> {
    const { input = '', files = [], reads = [], folder = join(place, 'work') } = job;
    const sandbox = job.trusted ? undefined : this.#sandbox;
    const [stdin, stdout, stderr] = [join(place, 'in'), join(place, 'out'), join(place, 'err')];
    const supply = (to: string): void => {
      for (const name of files) writeFileSync(join(to, name), input);
    };
    writeFileSync(stdin, input);
    if (!job.folder) mkdirSync(folder);
    if (!sandbox) supply(folder);

    const before = sandbox ? confining(sandbox, { reads, folder, kept: !!job.folder }) : [];
    const [program = '', ...args] = [...before, ...limited(job)];
    const opened = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
    const child = spawn(program, args, {
      cwd: folder,
      detached: !WINDOWS,
      env: { ...(sandbox ? confinedEnvironment() : process.env), ...job.env },
      stdio: sandbox ? [...opened, 'pipe', 'pipe'] : opened,
    });
    const exited = once(child, 'exit');
    const { pid = 0 } = child;
    try {
      if (!pid) await exited;
      this.#running.add(pid);
      const leader = sandbox ? await leaderOf(child) : pid;
      if (!leader) throw new UsageError(`The sandbox did not start. ${textOf(stderr).trim()}`);
      let work = folder;
      if (sandbox) {
        // Held open, the sandbox's own folder can still be read when the sandbox has gone.
        opened.push(openSync(`/proc/${leader}/root${folder}`, 'r'));
        work = `/proc/self/fd/${opened.at(-1)}/`;
        supply(work);
        (child.stdio[GATE_FD] as Duplex).end('\n');
      }

      const meter = new Meter(leader);
      const flooded = (): boolean =>
        [stdout, stderr].some((path) => statSync(path).size > FLOOD_BYTES) ||
        (!job.folder && isOverfull(work, files));
      let stopped: Ending | undefined;
      while (!stopped && !(await Promise.race([exited, pause(READING_MILLISECONDS)]))) {
        await meter.read();
        stopped = flooded() ? 'flood' : exceeded(meter, job);
      }
      const seconds = stopped === 'timeout' ? job.seconds : meter.secondsAtExit;
      this.#end(pid);
      await exited;
      this.signal.throwIfAborted();
      const status = statusOf(child, !!sandbox);
      const ended = child.exitCode === 0 ? 'finished' : 'crash';
      const written = (job.folder ? [] : textsIn(work)).filter(
        ([name, text]) => !files.includes(name) || text !== input,
      );
      return {
        ending: flooded() || status === 'signal SIGXFSZ' ? 'flood' : (stopped ?? ended),
        status,
        stdout: textOf(stdout),
        stderr: textOf(stderr),
        written: Object.fromEntries(written),
        seconds,
      };
    } finally {
      this.#end(pid);
      for (const file of opened) closeSync(file);
    }
  }

  #end(pid: number): void {
    if (this.#running.delete(pid)) endGroup(pid);
  }
}
