// Every linter, a few at a time. Output shows only for those that fail.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import spawn from 'cross-spawn';
import pLimit from 'p-limit';
import { sourcesIn } from './files.mjs';
import { packaged, ROOT, stop } from './process.mjs';
import { condaProgram } from './tools.mjs';

const C_FLAGS = ['-std=c11', '-Isrc/engine', '-DCORPUS=""', '-Wall', '-Wextra', '-Werror'];
const CPP_FLAGS = ['-std=c++17', '-Wall', '-Werror'];
const MYPY = ['mypy', '--strict', '--cache-dir=build/mypy'];
const JAVAC = ['javac', '-Xlint', '-Werror', '-encoding', 'UTF-8', '-d', 'build/classes'];

/** @param {string[]} files @returns {string[][]} */
function commandsFor(files) {
  /** @type {(pattern: RegExp) => string[]} */
  const matching = (pattern) => files.filter((file) => pattern.test(file));
  /** @type {(pattern: RegExp, command: () => string[]) => string[][]} */
  const together = (pattern, command) =>
    matching(pattern).length > 0 ? [[...command(), ...matching(pattern)]] : [];
  /** @type {(file: string, flags: string[]) => string[]} */
  const tidy = (file, flags) => ['clang-tidy', '--quiet', file, '--', ...flags];
  const java = matching(/\.java$/);
  const javaFolders = new Set(java.map((file) => dirname(file)));
  /** @type {(folder: string) => string[]} */
  const javaIn = (folder) => java.filter((file) => dirname(file) === folder);
  const biome = [packaged('biome'), 'ci', '--error-on-warnings'];
  return [
    ...(matching(/^(src|web|scripts)\/.*\.(ts|mjs)$/).length > 0 ? [[packaged('tsc')]] : []),
    ...together(/\.(ts|mjs|js|json|css|html)$/, () => [...biome, '--no-errors-on-unmatched']),
    ...together(/^\.github\/workflows\//, () => [condaProgram('actionlint')]),
    ...together(/\.py$/, () => [condaProgram('ruff'), 'check']),
    ...together(/\.py$/, () => [condaProgram('ruff'), 'format', '--diff']),
    ...together(/\.(c|h|cpp)$/, () => ['clang-format', '--dry-run', '--Werror']),
    ...matching(/^(src|web)\/.*\.py$/).map((file) => [...MYPY, file]),
    ...[...javaFolders].map((folder) => [...JAVAC, '-cp', folder, ...javaIn(folder)]),
    ...matching(/\.cpp$/).map((file) => tidy(file, CPP_FLAGS)),
    ...matching(/\.c$/).map((file) => tidy(file, C_FLAGS)),
  ];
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

/** @param {string[]} [paths] files or folders; by default, the whole project @returns {Promise<void>} */
export async function lint(paths) {
  const commands = commandsFor(sourcesIn(paths));
  if (commands.length === 0) stop(`No linter reads ${paths?.join(' or ')}.`);
  const limit = pLimit(availableParallelism());
  const results = await Promise.all(commands.map((command) => limit(passes, command)));
  if (results.includes(false)) stop('The linters found faults.');
}
