// How long `check` takes: to the ladder's last rung, and over a class.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, stop } from '../lib/process.mjs';
import { median, timeProcess } from './timing.mjs';

const CLASS_SIZE = 30;
const ROUNDS = 3;

/** @param {string} name @returns {string} */
const program = (name) => readFileSync(join(ROOT, 'tests/programs', name), 'utf8');

/** Right programs, made wrong on the ladder's last maze alone: 25×25, with 44 boards. */
const WRONG_AT_THE_TOP = {
  'top.cpp': program('correct.cpp').replace(
    '<< won.size()',
    '<< won.size() + (size == 25 && won.size() == 44)',
  ),
  'top.java': program('misnamed.java').replace(
    '(won.size()',
    '(won.size() + (width == 75 && won.size() == 44 ? 1 : 0)',
  ),
  'top.py': program('too_deep.py')
    .replace('import sys', 'import sys; sys.setrecursionlimit(9999)')
    .replace('(len(won)', '(len(won) + (width == 75 and len(won) == 44)'),
};

/** @param {string} path @returns {Promise<{ json: any, seconds: number, afterCompiling: number }>} */
async function check(path) {
  const began = performance.now();
  let compiled = began;
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'check', '--json', path]);
  child.stderr.on('data', (lines) => {
    if (String(lines).includes('Climbing') && compiled === began) compiled = performance.now();
  });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  const ended = performance.now();
  const json = JSON.parse(output);
  return { json, seconds: (ended - began) / 1000, afterCompiling: (ended - compiled) / 1000 };
}

/** All are wrong, and begin with the header that is slowest to compile. @param {string} folder @returns {string[]} one file of each kind */
function writeClass(folder) {
  /** @type {{ file: string, rule: string | null }[]} */
  const students = JSON.parse(program('students/manifest.json')).programs;
  const wrong = students.filter(({ file, rule }) => rule && file.endsWith('.cpp'));
  const files = Array.from({ length: CLASS_SIZE }, (_, i) => join(folder, `${i}.cpp`));
  for (const [i, file] of files.entries()) {
    const source = program(`students/${wrong[i % wrong.length]?.file}`);
    writeFileSync(file, `#include <bits/stdc++.h>\n${source}`);
  }
  return files.slice(0, wrong.length);
}

/** @param {string[]} files @returns {number} the mean seconds of `g++ -O2` */
function compileNatively(files) {
  const times = files.map((file) =>
    timeProcess('g++', ['-O2', '-w', file, '-o', 'build/bench-check.exe']),
  );
  return times.reduce((sum, time) => sum + time) / 1000 / files.length;
}

/** A machine's speed drifts, so each round lies between two sets of compiles. @param {string} folder @param {string[]} kinds @returns {Promise<number[]>} */
async function timeClass(folder, kinds) {
  const rounds = [];
  for (let before = compileNatively(kinds); rounds.length < ROUNDS; ) {
    const { json: marks, seconds } = await check(folder);
    const wrong = marks.filter((/** @type {{ rule: string | null }} */ mark) => mark.rule);
    if (wrong.length !== CLASS_SIZE) stop(`Only ${wrong.length} of the class broke a rule.`);
    const after = compileNatively(kinds);
    rounds.push((seconds * availableParallelism()) / CLASS_SIZE / ((before + after) / 2));
    before = after;
  }
  return rounds;
}

/** @returns {Promise<void>} */
export async function benchCheck() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-bench-'));
  console.log('\ncheck');
  const kinds = writeClass(folder);
  const rounds = await timeClass(folder, kinds);
  console.log(
    `  ${CLASS_SIZE} wrong C++ programs: ${median(rounds).toFixed(2)} native compiles for each program and core (target 0.7), the median of ${rounds.map((round) => round.toFixed(2)).join(', ')}`,
  );
  const alone = (await check(kinds[0] ?? '')).seconds / compileNatively(kinds.slice(0, 1));
  console.log(`  one of them alone: ${alone.toFixed(2)} native compiles`);

  for (const [name, source] of Object.entries(WRONG_AT_THE_TOP)) {
    writeFileSync(join(folder, name), source);
    const { json, afterCompiling } = await check(join(folder, name));
    if (json.expected !== 44) stop(`${name} did not fail on the last rung.`);
    const target = name.endsWith('.cpp') ? 3 : 15;
    console.log(`  ${name}, compiling aside: ${afterCompiling.toFixed(1)} s (target ${target} s)`);
  }
  rmSync(folder, { recursive: true });
}
