// How long `check` takes: to the ladder's last rung, and over a class.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT, stop } from '../lib/process.mjs';

const CLASS_SIZE = 30;

/** @param {string} name @returns {string} */
const program = (name) => readFileSync(join(ROOT, 'tests/programs', name), 'utf8');

/** Right programs, made wrong on the ladder's last maze alone: 25×25, with 44 boards. */
const WRONG_AT_THE_TOP = {
  'top.cpp': program('correct.cpp').replace(
    '<< won.size()',
    '<< won.size() % (size == 25 ? 44 : 9999)',
  ),
  'top.java': program('misnamed.java').replace(
    '(won.size()',
    '(won.size() % (width == 75 ? 44 : 9999)',
  ),
  'top.py': program('too_deep.py')
    .replace('import sys', 'import sys; sys.setrecursionlimit(9999)')
    .replace('(len(won)', '(len(won) % (44 if width == 75 else 9999)'),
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

/** Half are right, and so meet every maze. All include the header that is slowest to compile. @param {string} folder @returns {void} */
function writeClass(folder) {
  const students = readdirSync(join(ROOT, 'tests/programs/students'));
  const wrong = students.filter((name) => name.endsWith('.cpp'));
  for (let i = 0; i < CLASS_SIZE; i++) {
    const name = i % 2 ? 'correct.cpp' : `students/${wrong[i % wrong.length]}`;
    writeFileSync(join(folder, `${i}.cpp`), `#include <bits/stdc++.h>\n${program(name)}`);
  }
}

/** @returns {Promise<void>} */
export async function benchCheck() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-bench-'));
  console.log('\ncheck');
  writeClass(folder);
  const { json: marks, seconds } = await check(folder);
  const passed = marks.filter((/** @type {{ verdict: string }} */ mark) => mark.verdict === 'pass');
  if (passed.length !== CLASS_SIZE / 2) stop(`${passed.length} of the class passed.`);
  console.log(`  ${CLASS_SIZE} C++ submissions: ${seconds.toFixed(0)} s (target 120 s)`);

  for (const [name, source] of Object.entries(WRONG_AT_THE_TOP)) {
    writeFileSync(join(folder, name), source);
    const { json, afterCompiling } = await check(join(folder, name));
    if (json.expected !== 44) stop(`${name} did not fail on the last rung.`);
    const target = name.endsWith('.cpp') ? 3 : 15;
    console.log(`  ${name}, compiling aside: ${afterCompiling.toFixed(1)} s (target ${target} s)`);
  }
  rmSync(folder, { recursive: true });
}
