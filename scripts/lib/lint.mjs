// Every linter, a few at a time. Output shows only for those that fail.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import pLimit from 'p-limit';
import { cFiles } from './files.mjs';
import { packaged, ROOT, stop } from './process.mjs';

const C_FLAGS = ['-std=c11', '-Isrc/engine', '-DCORPUS=""', '-Wall', '-Wextra', '-Werror'];
const CPP_FLAGS = ['-std=c++17', '-Wall', '-Werror'];

/** @param {string} ending @param {string[]} flags @returns {string[][]} */
function tidy(ending, flags) {
  return cFiles()
    .filter((file) => file.endsWith(ending))
    .map((file) => ['clang-tidy', '--quiet', file, '--', ...flags]);
}

/** @param {string[]} command @returns {Promise<boolean>} */
async function passes([program = '', ...args]) {
  const child = spawn(program, args, { cwd: ROOT });
  const streams = [child.stdout, child.stderr].map((stream) => stream && text(stream));
  const [[status], ...output] = await Promise.all([once(child, 'close'), ...streams]);
  if (status !== 0)
    console.error(`${output.join('')}Failed: ${program} ${args.slice(0, 2).join(' ')}\n`);
  return status === 0;
}

/** @returns {Promise<void>} */
export async function lint() {
  const commands = [
    [packaged('tsc')],
    [packaged('biome'), 'ci', '--error-on-warnings', '.'],
    ['clang-format', '--dry-run', '--Werror', ...cFiles()],
    ...tidy('.cpp', CPP_FLAGS),
    ...tidy('.c', C_FLAGS),
  ];
  const limit = pLimit(availableParallelism());
  const results = await Promise.all(commands.map((command) => limit(passes, command)));
  if (results.includes(false)) stop('The linters found faults.');
}
