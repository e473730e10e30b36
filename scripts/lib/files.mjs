// Listing the project's files, and telling whether they have changed since a step last ran.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { ROOT } from './process.mjs';

/**
 * @param {string[]} paths files or folders, from the project's folder
 * @returns {string[]}
 */
export function filesIn(paths) {
  /** @type {(path: string) => boolean} */
  const isFile = (path) => statSync(join(ROOT, path)).isFile();
  /** @type {(folder: string) => string[]} */
  const within = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
      .filter(isFile)
      .sort();
  return paths.flatMap((path) => (isFile(path) ? [path] : within(path)));
}

/**
 * Runs the step unless its outputs exist and its inputs are as they were last time.
 * @param {{ stamp: string, inputs: string[], outputs: string[] }} step
 * @param {() => void | Promise<void>} action
 * @returns {Promise<void>}
 */
export async function whenStale({ stamp, inputs, outputs }, action) {
  const hash = createHash('sha256');
  for (const file of filesIn(inputs)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest('hex');
  const stampFile = join(ROOT, stamp);
  const built = [stamp, ...outputs].every((path) => existsSync(join(ROOT, path)));
  if (built && readFileSync(stampFile, 'utf8') === digest) return;
  await action();
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, digest);
}

const FOLDERS = ['.github', 'examples', 'scripts', 'src', 'tests', 'web'];
/** Sample mazes and students' programs are data. */
const UNCHECKED = /^tests\/(cases|programs)\//;

/**
 * The files that linters and formatters read.
 * @param {string[]} [paths] by default, the whole project
 * @returns {string[]}
 */
export function sourcesIn(paths) {
  const settings = readdirSync(ROOT).filter((name) => name.endsWith('.json'));
  return filesIn(paths ?? [...settings, ...FOLDERS]).filter((file) => !UNCHECKED.test(file));
}
