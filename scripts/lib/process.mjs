// Running other programs from the scripts.
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Packages are loaded where they are used, because a script may begin by installing them. */
const require = createRequire(import.meta.url);

/**
 * Ends the script with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} name
 * @param {string[]} [moreFolders] to try after PATH
 * @returns {string | undefined}
 */
export function findProgram(name, moreFolders = []) {
  const path = [process.env.PATH, ...moreFolders].join(delimiter);
  return require('which').sync(name, { path, nothrow: true }) ?? undefined;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function attempt(program, args, options = {}) {
  return require('cross-spawn').sync(program, args, { cwd: ROOT, ...options });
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

/** @param {string} name a command from an npm package @returns {string} its path */
export const packaged = (name) => join(ROOT, 'node_modules', '.bin', name);

/**
 * Runs a command from an npm package.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runPackaged(name, args, options) {
  run(packaged(name), args, options);
}
