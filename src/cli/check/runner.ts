/** Starts processes under the judge's limits. Neither they nor their files outlive the check. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { type Ending, FLOOD_BYTES, JUDGE_MEGABYTES, type Run } from '../../diagnose/program.js';
import { Meter } from './meter.js';

const KEPT_CHARACTERS = 32 << 10;
const READING_MILLISECONDS = 20;
/** How long to wait for the pipes to empty, in case an escaped child still holds them. */
const DRAIN_MILLISECONDS = 1000;
/** However busy the machine is, a program that wants the processor gets more of it than this. */
const IDLE_SHARE = 0.02;
const LEAST_PATIENCE_SECONDS = 5;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
export const WINDOWS = process.platform === 'win32';

/** The judge's stack has no limit of its own. macOS allows less than we ask for. */
const WITH_LARGE_STACK = [
  '/bin/sh',
  '-c',
  `{ ulimit -s ${JUDGE_MEGABYTES << 10} || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$@"`,
  'sh',
];

export interface Job {
  readonly words: readonly string[];
  readonly folder: string;
  /** Of processor time. */
  readonly seconds: number;
  readonly megabytes?: number | undefined;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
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

/** An answer comes last, and a trace names its cause first in Java and last in Python. */
function keepBothEnds(stream: Readable): { text: string; length: number } {
  const kept = { text: '', length: 0 };
  stream.setEncoding('utf8').on('data', (more: string) => {
    const text = kept.text + more;
    const long = text.length > 2 * KEPT_CHARACTERS;
    kept.text = long ? text.slice(0, KEPT_CHARACTERS) + text.slice(-KEPT_CHARACTERS) : text;
    kept.length += more.length;
  });
  return kept;
}

function exceeded(meter: Meter, { seconds, megabytes = Infinity }: Job): Ending | undefined {
  if (meter.megabytes > megabytes) return 'memory';
  if (meter.seconds > seconds) return 'timeout';
  const waited = meter.secondsByTheClock;
  const idle = meter.seconds < IDLE_SHARE * waited;
  return idle && waited > Math.max(2 * seconds, LEAST_PATIENCE_SECONDS) ? 'stalled' : undefined;
}

async function drain(
  child: ChildProcessWithoutNullStreams,
  closed: Promise<unknown>,
): Promise<void> {
  const timer = setTimeout(() => {
    for (const pipe of child.stdio) pipe?.destroy();
  }, DRAIN_MILLISECONDS);
  await closed;
  clearTimeout(timer);
}

export class Runner {
  readonly #root = mkdtempSync(join(tmpdir(), 'maze-tac-toe-'));
  readonly #running = new Set<number>();

  constructor() {
    // Ctrl-C does not reach another process group by itself.
    for (const signal of SIGNALS)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
    process.once('exit', () => this.close());
  }

  newFolder(): string {
    return mkdtempSync(join(this.#root, 'run-'));
  }

  async run(job: Job): Promise<Run> {
    const [program = '', ...args] = WINDOWS ? job.words : [...WITH_LARGE_STACK, ...job.words];
    const env = { ...process.env, ...job.env };
    const child = spawn(program, args, { cwd: job.folder, detached: !WINDOWS, env });
    const { pid } = child;
    if (pid === undefined) throw (await once(child, 'error'))[0];
    this.#running.add(pid);
    const [stdout, stderr] = [keepBothEnds(child.stdout), keepBothEnds(child.stderr)];
    const [exited, closed] = [once(child, 'exit'), once(child, 'close')];
    // A program that never reads its input closes this pipe, which is no fault of ours.
    child.stdin.on('error', () => {}).end(job.input);

    const meter = new Meter(pid);
    let stopped: Ending | undefined;
    while (!stopped && !(await Promise.race([exited, pause(READING_MILLISECONDS)]))) {
      await meter.read();
      stopped = stdout.length > FLOOD_BYTES ? 'flood' : exceeded(meter, job);
    }
    const seconds = stopped === 'timeout' ? job.seconds : meter.secondsAtExit;
    endGroup(pid);
    this.#running.delete(pid);
    const [code, signal] = await exited;
    await drain(child, closed);
    return {
      ending: stopped ?? (code === 0 ? 'finished' : 'crash'),
      status: signal ? `signal ${signal}` : `exit code ${code}`,
      stdout: stdout.text,
      stderr: stderr.text,
      seconds,
    };
  }

  close(): void {
    for (const pid of this.#running) endGroup(pid);
    this.#running.clear();
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
