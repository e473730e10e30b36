/** What bubblewrap lets a program reach: no network, and no files but the system's and its own. */
import { readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { FLOOD_BYTES } from '../../check/languages/limits.js';

/**
 * The parts of an installation that a program may see. It may not see all of /usr or ~/.local,
 * because people keep their own work in places such as /usr/src.
 */
const TOOL_PARTS = /^(s?bin|lib(32|64|exec)?|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;
const SETTINGS = /^(alternatives|ld[.-].*|(java|python|pypy|clang).*|crypto-policies|localtime)$/;
const STORES = ['/usr/share', '/nix/store', '/gnu/store', '/home/linuxbrew/.linuxbrew'];
/**
 * A folder holds more than our limit on a run's files, so that we can see a run go over the limit.
 */
const SCRATCH_BYTES = 1.5 * FLOOD_BYTES;
export const TEMPORARY_FOLDERS = ['/dev/shm', '/tmp'];

export interface Bubblewrap {
  readonly path: string;
  /** Bubblewrap before 0.7 cannot limit the size of a folder in memory. */
  readonly sized: boolean;
}

export interface Access {
  readonly reads: readonly string[];
  readonly folder: string;
  /**
   * If true, the working folder is the real one. Otherwise it is in memory, and ends with the run.
   */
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

/** Only these variables are passed on, because the user's others may hold secrets. */
export function confinedEnvironment(): NodeJS.ProcessEnv {
  const { PATH, LD_LIBRARY_PATH } = process.env;
  return { PATH, LD_LIBRARY_PATH, HOME: '/tmp', LC_ALL: 'C.UTF-8' };
}

/** The words that start bubblewrap. The program's own words go after them. */
export function confining({ path: bubblewrap, sized }: Bubblewrap, access: Access): string[] {
  const { reads, folder, kept } = access;
  const size = sized ? ['--size', String(SCRATCH_BYTES)] : [];
  const scratch = (path: string): string[] => [...size, '--tmpfs', path];
  const paths = [...new Set([...SYSTEM, ...reads])];
  const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
  return [
    [bubblewrap, '--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ['--proc', '/proc', '--dev', '/dev', ...TEMPORARY_FOLDERS.flatMap(scratch)],
    outermost.flatMap((path) => ['--ro-bind-try', path, path]),
    kept ? ['--bind', folder, folder] : scratch(folder),
    ['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', folder],
  ].flat();
}
