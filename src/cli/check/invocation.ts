/**
 * One run of a process under the judge's limits. We read its time and memory every few
 * milliseconds, and stop it when it is over a limit, or has long been waiting without computing.
 * Otherwise its exit code decides whether it finished or crashed.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Ending, Run } from '../../check/judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { isOverfull, requireRoomIn, textOf, textsIn, WINDOWS } from './scratch.js';
import { UsageMonitor } from './usage-monitor.js';

const READING_MILLISECONDS = 20;
/** However busy the machine is, a program that wants the processor gets more of it than this. */
const IDLE_SHARE = 0.02;
const LEAST_PATIENCE_SECONDS = 5;
/** The unit of `ulimit -f`. */
const BLOCK_BYTES = 512;

export interface Invocation {
  readonly words: readonly string[];
  /** The limit on its processor time. */
  readonly seconds: number;
  readonly megabytes?: number | undefined;
  /** The most that any one file may hold. */
  readonly fileBytes?: number;
  /** How often its time, memory and files are looked at. */
  readonly readingMilliseconds?: number;
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Its working folder. By default it gets an empty one, whose files are limited and reported. */
  readonly folder?: string;
  /** Files in that empty folder that hold the input too. */
  readonly files?: readonly string[];
  /** What it may see from a sandbox, besides the system and its folder. */
  readonly reads?: readonly string[];
  /** The user chose this program, so it runs outside any sandbox. */
  readonly trusted?: boolean;
}

export interface Exit {
  /** Such as "exit code 0" or "signal SIGSEGV". */
  readonly status: string;
  /** The processor time that it used, if that is known exactly. */
  readonly seconds?: number;
}

/** A program that has been started, in a sandbox or not. */
export interface Started {
  /** The program is the process with this id, or a descendant of it. */
  readonly pid: number;
  /** The path by which we can reach its working folder from outside. */
  readonly folder: string;
  readonly exit: Promise<Exit>;
  /** Ends it and its children. */
  stop(): void;
}

/**
 * The files of one run. Its streams are files too, as on the judge, because Node's pipes cannot be
 * opened as /dev/stdin.
 */
export class RunFolder {
  readonly root: string;
  readonly stdin: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly folder: string;

  /** `root` is an empty folder. */
  constructor(root: string, { folder }: Invocation) {
    this.root = root;
    this.stdin = join(root, 'in');
    this.stdout = join(root, 'out');
    this.stderr = join(root, 'err');
    this.folder = folder ?? join(root, 'work');
    if (!folder) mkdirSync(this.folder);
    for (const path of [this.stdin, this.stdout, this.stderr]) writeFileSync(path, '');
  }

  /** Starts a process in a group of its own, with `pipes` more streams after the usual three. */
  spawn(
    [program = '', ...args]: readonly string[],
    env: NodeJS.ProcessEnv,
    pipes = 0,
  ): ChildProcess {
    const files = [
      openSync(this.stdin, 'r'),
      openSync(this.stdout, 'r+'),
      openSync(this.stderr, 'r+'),
    ];
    const stdio = [...files, ...Array<'pipe'>(pipes).fill('pipe')];
    const child = spawn(program, args, { cwd: this.folder, detached: !WINDOWS, env, stdio });
    for (const file of files) closeSync(file);
    return child;
  }

  /** Empties the streams and writes the input. `folder` is our path to the working folder. */
  supply({ input = '', files = [] }: Invocation, folder: string): void {
    // These are two steps because ext4 flushes a file that is emptied and filled in one opening.
    for (const path of [this.stdin, this.stdout, this.stderr]) truncateSync(path);
    for (const path of [this.stdin, ...files.map((name) => join(folder, name))])
      appendFileSync(path, input);
  }
}

/**
 * Wraps the command in a shell that limits its files and raises its stack. The judge's stack has no
 * limit of its own. macOS allows less than we ask for, so there we take the most that it does.
 */
export function limited({ words, fileBytes = FLOOD_BYTES }: Invocation): readonly string[] {
  const stack = `ulimit -s ${JUDGE_MEGABYTES << 10} || ulimit -s "$(ulimit -H -s)"`;
  const files = `ulimit -c 0; ulimit -f ${fileBytes / BLOCK_BYTES + 1}`;
  const script = `{ ${stack}; ${files}; } 2>/dev/null; exec "$@"`;
  return WINDOWS ? words : ['/bin/sh', '-c', script, 'sh', ...words];
}

function exceeded(
  monitor: UsageMonitor,
  { seconds, megabytes = Infinity }: Invocation,
): Ending | undefined {
  // Endless recursion fills the memory a moment before it overflows the stack.
  if (monitor.megabytes > megabytes)
    return monitor.stackMegabytes > megabytes / 2 ? 'stack' : 'memory';
  if (monitor.seconds > seconds) return 'timeout';
  const waited = monitor.secondsByTheClock;
  const idle = monitor.seconds < IDLE_SHARE * waited;
  return idle && waited > Math.max(2 * seconds, LEAST_PATIENCE_SECONDS) ? 'stalled' : undefined;
}

/** The file may be gone, because Ctrl-C removes a run's files at any moment. */
const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export async function supervise(
  invocation: Invocation,
  runFolder: RunFolder,
  started: Started,
): Promise<Run> {
  const { pid, folder, exit } = started;
  const { files = [], input, readingMilliseconds = READING_MILLISECONDS } = invocation;
  const monitor = new UsageMonitor(pid);
  const flooded = (): boolean =>
    [runFolder.stdout, runFolder.stderr].some((path) => sizeOf(path) > FLOOD_BYTES) ||
    (!invocation.folder && isOverfull(folder, files));
  let stopped: Ending | undefined;
  // This has its own timer, because a program can write hundreds of megabytes during the monitor's
  // first reading.
  const floodWatch = setInterval(() => {
    if (!flooded()) return;
    stopped ??= 'flood';
    started.stop();
  }, readingMilliseconds).unref();
  while (
    !stopped &&
    !(await Promise.race([exit, pause(readingMilliseconds, undefined, { ref: false })]))
  ) {
    await monitor.read();
    stopped ??= exceeded(monitor, invocation);
  }
  clearInterval(floodWatch);
  const { secondsAtExit } = monitor;
  if (stopped) started.stop();
  const { status, seconds = secondsAtExit } = await exit;

  // On a full disk a program's output is lost, and it would be blamed for that.
  requireRoomIn(runFolder.root);

  const ended = stopped ?? (status === 'exit code 0' ? 'finished' : 'crash');
  const written = (invocation.folder ? [] : textsIn(folder)).filter(
    ([name, text]) => !files.includes(name) || text !== input,
  );
  return {
    ending: flooded() || status === 'signal SIGXFSZ' ? 'flood' : ended,
    status,
    stdout: textOf(runFolder.stdout),
    stderr: textOf(runFolder.stderr),
    written: Object.fromEntries(written),
    seconds: stopped === 'timeout' ? invocation.seconds : seconds,
  };
}
