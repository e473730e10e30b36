/** Confines a process with bubblewrap: no network, and no files but the system's and its own. */
import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, release } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Duplex, Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import { FLOOD_BYTES } from '../../check/languages/limits.js';

/** Not a whole prefix, as people keep their own work in the likes of /usr/src and ~/.local/share. */
const TOOL_PARTS = /^(s?bin|lib(32|64|exec)?|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;
const SETTINGS = /^(alternatives|ld[.-].*|(java|python|pypy|clang).*|crypto-policies|localtime)$/;
const STORES = ['/usr/share', '/nix/store', '/gnu/store', '/home/linuxbrew/.linuxbrew'];
/** Above the limit on a run's files, so that one that passes it is seen to. */
const SCRATCH_BYTES = 1.5 * FLOOD_BYTES;
/** Before Linux 5.14, such a limit would count all of the user's other processes too. */
const LIMIT_PROCESSES =
  release().localeCompare('5.14', 'en', { numeric: true }) > 0
    ? 'ulimit -u 512 || ulimit -p 512'
    : '';

/** Where bubblewrap says which process leads the sandbox. */
const INFO_FD = 3;
/** Where the leader says that it stands, waits for the word to go, and at last tells the time used. */
const GATE_FD = 4;
/**
 * The sandbox's first process: when it ends, the kernel ends all the others. Its own remarks, such
 * as "Killed", are kept out of the program's standard error.
 */
const LEADER = `exec 5>&2 2>/dev/null; ${LIMIT_PROCESSES}
echo >&${GATE_FD} && read go <&${GATE_FD} && (exec "$@" 2>&5 5>&- ${GATE_FD}>&-)
status=$?; times >&${GATE_FD}; exit $status`;

export interface Sandbox {
  readonly bubblewrap: string;
  /** Bubblewrap before 0.7 cannot limit the size of a folder in memory. */
  readonly sized: boolean;
}

export interface Access {
  readonly reads: readonly string[];
  readonly folder: string;
  /** The working folder is the real one. Otherwise it is in memory, and ends with the run. */
  readonly kept: boolean;
}

function within(folder: string, names: RegExp): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => names.test(name))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

const SYSTEM_PREFIXES = ['/', '/usr', '/usr/local'];
const SYSTEM = [
  ...SYSTEM_PREFIXES.flatMap((prefix) => within(prefix, TOOL_PARTS)),
  ...within('/etc', SETTINGS),
  ...STORES,
];

/** What a compiler or an interpreter needs to see, even if it lies in the home folder. */
export function installationOf(program: string): string[] {
  return [program, realpathSync(program)].flatMap((path) => {
    const prefix = dirname(dirname(path));
    const installed = basename(dirname(path)) === 'bin' && prefix !== homedir();
    return installed ? within(prefix, TOOL_PARTS) : [path];
  });
}

/** The user's other variables may hold secrets. */
export function confinedEnvironment(): NodeJS.ProcessEnv {
  const { PATH, LD_LIBRARY_PATH } = process.env;
  return { PATH, LD_LIBRARY_PATH, HOME: '/tmp', LC_ALL: 'C.UTF-8' };
}

/**
 * The words that go before a program's own. There is no `--new-session`: the runner starts it
 * without a terminal already, and in one process group, which a single signal ends.
 */
export function confining({ bubblewrap, sized }: Sandbox, access: Access): string[] {
  const { reads, folder, kept } = access;
  const size = sized ? ['--size', String(SCRATCH_BYTES)] : [];
  const scratch = (path: string): string[] => [...size, '--tmpfs', path];
  const paths = [...new Set([...SYSTEM, ...reads])];
  const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
  return [
    [bubblewrap, '--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ['--proc', '/proc', '--dev', '/dev', ...scratch('/dev/shm'), ...scratch('/tmp')],
    outermost.flatMap((path) => ['--ro-bind-try', path, path]),
    kept ? ['--bind', folder, folder] : scratch(folder),
    ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', folder],
    ['--as-pid-1', '--info-fd', String(INFO_FD), '/bin/sh', '-c', LEADER, 'sh'],
  ].flat();
}

/** The processor time of the leader's children, from what the shell's `times` printed. */
function secondsIn(times: string): number {
  const [, , ...children] = times.matchAll(/(\d+)m([\d.]+)s/g);
  return children.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
}

export interface Inside {
  readonly leader: number;
  /** Our way into the working folder, which stays open when the sandbox has gone. */
  readonly folder: string;
  /** Lets the program start. Resolves to its processor time, or to 0 if it is stopped. */
  start(): Promise<number>;
  stop(): void;
  leave(): void;
}

/** Waits until bubblewrap has made the sandbox. Undefined if it failed to. */
export async function enter(child: ChildProcess, folder: string): Promise<Inside | undefined> {
  const gate = (child.stdio[GATE_FD] as Duplex).on('error', () => {});
  const stands = new Promise((resolve) => gate.once('data', resolve).once('close', resolve));
  try {
    const info = (await json(child.stdio[INFO_FD] as Readable)) as { 'child-pid': number };
    const leader = info['child-pid'];
    if (!(await stands)) return undefined;
    const held = openSync(`/proc/${leader}/root${folder}`, 'r');
    return {
      leader,
      folder: `/proc/self/fd/${held}/`,
      start: () => text(gate.end('\n')).then(secondsIn, () => 0),
      stop(): void {
        // Bubblewrap then collects the leader, and ends only when all inside have.
        try {
          if (child.exitCode === null) process.kill(leader, 'SIGKILL');
        } catch {
          // It has just ended by itself.
        }
      },
      leave: () => closeSync(held),
    };
  } catch {
    return undefined;
  }
}
