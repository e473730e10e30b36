/** Where a student's program runs: a temporary folder, and processes that never outlive the check. */
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeSystemError, UsageError } from '../terminal.js';

const OUTPUT_LIMIT = 64 << 10;
/** How long to wait for the pipes to empty, in case an escaped child still holds them. */
const DRAIN_MILLISECONDS = 200;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const WINDOWS = process.platform === 'win32';

export interface Job {
  readonly words: readonly string[];
  readonly folder: string;
  readonly seconds: number;
}

export interface Outcome {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number | null;
  readonly signal: string | null;
  /** Why we ended it, if we did. */
  readonly stopped: 'timeout' | 'flood' | undefined;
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

export class Workshop {
  readonly folder = mkdtempSync(join(tmpdir(), 'maze-tac-toe-'));
  #running: number | undefined;

  run({ words: [program = '', ...args], folder, seconds }: Job, input = ''): Promise<Outcome> {
    const child = spawn(program, args, { cwd: folder, detached: !WINDOWS });
    this.#running = child.pid;
    let [stdout, stderr] = ['', ''];
    let stopped: Outcome['stopped'];
    const stop = (reason: Outcome['stopped']): void => {
      stopped ??= reason;
      this.#endRunning();
    };
    let timer = setTimeout(() => stop('timeout'), seconds * 1000);

    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      if (stdout.length + text.length > OUTPUT_LIMIT) stop('flood');
      stdout = (stdout + text).slice(0, OUTPUT_LIMIT);
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      // A stack trace names its cause first in Java and last in Python, so both ends are kept.
      stderr += text;
      if (stderr.length > OUTPUT_LIMIT)
        stderr = stderr.slice(0, OUTPUT_LIMIT / 2) + stderr.slice(-OUTPUT_LIMIT / 2);
    });
    // A program that never reads its input closes this pipe, which is no fault of ours.
    child.stdin?.on('error', () => {}).end(input);
    child.on('exit', () => {
      this.#endRunning();
      clearTimeout(timer);
      timer = setTimeout(() => {
        for (const pipe of child.stdio) pipe?.destroy();
      }, DRAIN_MILLISECONDS);
    });

    return new Promise<Outcome>((resolve, reject) => {
      child.on('error', (error) =>
        reject(new UsageError(`Cannot run ${program}: ${describeSystemError(error)}.`)),
      );
      child.on('close', (exitCode, signal) =>
        resolve({ stdout, stderr, exitCode, signal, stopped }),
      );
    }).finally(() => clearTimeout(timer));
  }

  close(): void {
    this.#endRunning();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #endRunning(): void {
    if (this.#running !== undefined) endGroup(this.#running);
    this.#running = undefined;
  }
}

export async function inWorkshop<Result>(
  work: (workshop: Workshop) => Promise<Result>,
): Promise<Result> {
  const workshop = new Workshop();
  // Ctrl-C does not reach another process group by itself.
  for (const signal of SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.once('exit', () => workshop.close());
  try {
    return await work(workshop);
  } finally {
    workshop.close();
  }
}
