/** One process under the judge's limits, from its start to what it left. */
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, statSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Ending, Run } from '../../check/judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { UsageError } from '../terminal.js';
import { Meter } from './meter.js';
import { confinedEnvironment, confining, enter, type Sandbox } from './sandbox.js';
import { isOverfull, textOf, textsIn, WINDOWS } from './scratch.js';

const READING_MILLISECONDS = 20;
/** However busy the machine is, a program that wants the processor gets more of it than this. */
const IDLE_SHARE = 0.02;
const LEAST_PATIENCE_SECONDS = 5;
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

/** A sandbox passes on a signal as an exit code, 128 above its number. */
function statusOf({ exitCode, signalCode }: ChildProcess, confined: boolean): string {
  const passedOn = Object.entries(constants.signals).find(([, code]) => code + 128 === exitCode);
  const signal = signalCode ?? (confined && passedOn?.[0]);
  return signal ? `signal ${signal}` : `exit code ${exitCode}`;
}

/** Returns why it must be stopped, or nothing once it has ended by itself. */
async function watch(
  exited: Promise<unknown>,
  meter: Meter,
  job: Job,
  flooded: () => boolean,
): Promise<Ending | undefined> {
  while (!(await Promise.race([exited, pause(READING_MILLISECONDS)]))) {
    await meter.read();
    const stopped = flooded() ? 'flood' : exceeded(meter, job);
    if (stopped) return stopped;
  }
  return undefined;
}

/**
 * `place` is an empty folder for its streams. They are files, as on the judge: Node's pipes cannot
 * be opened as /dev/stdin.
 */
export async function runJob(
  job: Job,
  place: string,
  sandbox: Sandbox | undefined,
  signal: AbortSignal,
): Promise<Run> {
  const { input = '', files = [], reads = [], folder = join(place, 'work') } = job;
  const [stdin, stdout, stderr] = [join(place, 'in'), join(place, 'out'), join(place, 'err')];
  const supply = (to: string): void => {
    for (const name of files) writeFileSync(join(to, name), input);
  };
  writeFileSync(stdin, input);
  if (!job.folder) mkdirSync(folder);
  if (!sandbox) supply(folder);

  const before = sandbox ? confining(sandbox, { reads, folder, kept: !!job.folder }) : [];
  const [program = '', ...args] = [...before, ...limited(job)];
  const streams = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
  const child = spawn(program, args, {
    cwd: folder,
    detached: !WINDOWS,
    env: { ...(sandbox ? confinedEnvironment() : process.env), ...job.env },
    stdio: sandbox ? [...streams, 'pipe', 'pipe'] : streams,
  });
  for (const stream of streams) closeSync(stream);
  const { pid } = child;
  if (pid === undefined) throw (await once(child, 'error'))[0];
  const exited = once(child, 'exit');
  const end = (): void => endGroup(pid);
  signal.addEventListener('abort', end);
  const inside = sandbox && (await enter(child, folder));
  try {
    if (sandbox && !inside)
      throw new UsageError(`The sandbox did not start. ${textOf(stderr)}`.trim());
    const work = inside?.folder ?? folder;
    if (inside) supply(work);
    const used = inside?.start();
    const meter = new Meter(inside?.leader ?? pid);
    const flooded = (): boolean =>
      [stdout, stderr].some((path) => statSync(path).size > FLOOD_BYTES) ||
      (!job.folder && isOverfull(work, files));
    const stopped = await watch(exited, meter, job, flooded);
    const { secondsAtExit } = meter;
    (inside?.stop ?? end)();
    await exited;
    signal.throwIfAborted();

    const status = statusOf(child, !!sandbox);
    const ended = stopped ?? (child.exitCode === 0 ? 'finished' : 'crash');
    const written = (job.folder ? [] : textsIn(work)).filter(
      ([name, text]) => !files.includes(name) || text !== input,
    );
    const seconds = used ? Math.max(await used, meter.seconds) : secondsAtExit;
    return {
      ending: flooded() || status === 'signal SIGXFSZ' ? 'flood' : ended,
      status,
      stdout: textOf(stdout),
      stderr: textOf(stderr),
      written: Object.fromEntries(written),
      seconds: stopped === 'timeout' ? job.seconds : seconds,
    };
  } finally {
    if (child.exitCode === null && child.signalCode === null) end();
    signal.removeEventListener('abort', end);
    inside?.leave();
  }
}
