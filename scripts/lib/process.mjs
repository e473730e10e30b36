// Running other programs from the scripts.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const WINDOWS = process.platform === 'win32';

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} path @returns {boolean} */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string[]} [moreFolders] to try after PATH
 * @returns {string | undefined}
 */
export function findProgram(name, moreFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...moreFolders];
  const endings = WINDOWS ? ['.exe', '.bat', '.cmd'] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isExecutable);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function attempt(program, args, options = {}) {
  const settings = { cwd: ROOT, ...options };
  if (!/\.(bat|cmd)$/.test(program)) return spawnSync(program, args, settings);
  // Windows runs batch files only through its shell.
  const line = [program, ...args].map((word) => `"${word}"`).join(' ');
  return spawnSync(line, { ...settings, shell: true });
}

/**
 * Runs a program in the project's folder, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options] with `stdio: 'pipe'`, output shows only on failure
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { status, error, stdout, stderr } = attempt(program, args, {
    stdio: 'inherit',
    ...options,
  });
  if (status === 0) return;
  stop(
    `${stdout ?? ''}${stderr ?? ''}Failed: ${program} ${args.slice(0, 8).join(' ')} ${error?.message ?? ''}`,
  );
}

/**
 * Runs a command from an npm package.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runPackaged(name, args, options) {
  run(join(ROOT, 'node_modules', '.bin', WINDOWS ? `${name}.cmd` : name), args, options);
}
