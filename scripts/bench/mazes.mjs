// The benchmark's mazes.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/process.mjs';
import { FAMILIES, format, random, scatter } from './families.mjs';
import { HARD } from './hard.mjs';

/** @typedef {{ name: string, text: string }} Sample */

const OFFICIAL = join(ROOT, '../shared/cases/official');
/** It gives 2.8 million states, as test 10 does. */
const STAND_IN_SEED = 3;

/** @param {number} size @param {number} seed @returns {Sample[]} */
export function familyMazes(size, seed) {
  return Object.entries({ ...FAMILIES, ...HARD }).map(([name, make]) => ({
    name,
    text: format(make(size, random(seed))),
  }));
}

/** The contest's tests are not part of the project. They are used if they lie beside it. @returns {Sample[]} */
export function officialMazes() {
  const files = existsSync(OFFICIAL)
    ? readdirSync(OFFICIAL).filter((file) => file.endsWith('.in'))
    : [];
  return files.map((file) => ({
    name: `test ${Number.parseInt(file, 10)}`,
    text: readFileSync(join(OFFICIAL, file), 'utf8'),
  }));
}

/** @returns {Sample} */
export function referenceMaze() {
  const standIn = {
    name: 'the stand-in for test 10',
    text: format(scatter(25, 0.25, 0.07, random(STAND_IN_SEED))),
  };
  return officialMazes().find(({ name }) => name === 'test 10') ?? standIn;
}

/**
 * The maze upside down, with its papers' board turned a quarter: the same count, other boards.
 * @param {Sample} sample @returns {Sample}
 */
export function twinOf({ name, text }) {
  const [size, ...rows] = text.trim().split('\n');
  const turned = rows.reverse().map((row) => row.replace(/(\d)(\d)/g, (_, i, j) => `${j}${4 - i}`));
  return { name, text: `${size}\n${turned.join('\n')}\n` };
}
