// Whole processes, from start to exit: mtt-solve, and the command.
import { strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from '../lib/engine.mjs';
import { ROOT } from '../lib/process.mjs';
import { referenceMaze, twinOf } from './mazes.mjs';
import { alternate, compare, showTime } from './timing.mjs';

const FOLDER = 'build/release';
const PAIRS = 10;

/** Settings such as NODE_OPTIONS would slow Node's start, and hide ours behind its noise. */
const env = { PATH: process.env.PATH };

/** @param {string} program @param {string[]} args @param {string} [input] @returns {string} */
const outputOf = (program, args, input) =>
  execFileSync(program, args, { env, input, encoding: 'utf8' });

/** @returns {void} */
export function benchProcesses() {
  for (const target of ['mtt-solve', 'plain-search']) {
    cmakeBuild({ folder: FOLDER, target, wasm: false });
  }
  const inFolder = (/** @type {string} */ name) => join(ROOT, FOLDER, name);
  const reference = referenceMaze();
  const files = [reference, twinOf(reference)].map(({ text }, i) => {
    writeFileSync(inFolder(`${i}.in`), text);
    return inFolder(`${i}.in`);
  });
  const expected = outputOf(inFolder('plain-search'), files.slice(0, 1));
  /** Node takes longer to start a process than mtt-solve does to run, so xargs starts them. */
  const solvingMany = (/** @type {string} */ name) => () => {
    const input = `${files.join('\0')}\0`.repeat(PAIRS);
    const output = outputOf('xargs', ['-0', '-n1', inFolder(name)], input);
    strictEqual(output, expected.repeat(2 * PAIRS));
  };
  const native = compare(solvingMany('mtt-solve'), solvingMany('plain-search'));
  const cli = join(ROOT, 'dist/cli.js');
  const command = compare(
    alternate(
      files.map((file) => () => strictEqual(outputOf(process.execPath, [cli, file]), expected)),
    ),
    () => outputOf(process.execPath, ['-e', '']),
  );
  console.table({
    [`mtt-solve against the plain search, on ${reference.name}`]: {
      measured: `${Math.round(1 / native.ratio)}× (${showTime(native.took / (2 * PAIRS))})`,
      target: '20×',
    },
    "The command, beyond Node's own start-up": {
      measured: showTime(command.took - command.took / command.ratio),
    },
  });
}
