// From Check to the report, in Chromium, with the compilers on loopback.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDebugView } from '../lib/debug-page.mjs';
import { ROOT } from '../lib/process.mjs';
import { median, timeProcess } from './timing.mjs';

/** @typedef {import('playwright-core').Page} Page */

const EDITS = 5;
const BINARY = join(ROOT, 'build/bench-debug.exe');

/** The wrong C++ program has a global array of 12 MB. */
const PROGRAMS = [
  { name: 'C++', wrong: 'students/dfs_base3.cpp', right: 'correct.cpp' },
  { name: 'Python', wrong: 'students/tuple_deque.py', right: 'students/bigint_flood.py' },
];

/** @param {string} name @returns {string} */
const program = (name) => readFileSync(join(ROOT, 'tests/programs', name), 'utf8');

/**
 * Also watches for the longest gap between two frames.
 * @param {Page} page @param {string} source @returns {Promise<{ took: number, says: string }>}
 */
async function timeCheck(page, source) {
  await page.getByTestId('program-input').fill(source);
  const { took, gap, verdict } = await page.getByTestId('program-check').evaluate(async (check) => {
    const root = /** @type {ShadowRoot} */ (check.getRootNode());
    const start = performance.now();
    /** @type {HTMLElement} */ (check).click();
    for (let [last, gap] = [start, 0]; ; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      gap = Math.max(gap, performance.now() - last);
      const end = root.querySelector('[data-testid=program-verdict], [data-testid=trip-source]');
      if (end)
        return { took: performance.now() - start, gap, verdict: end.getAttribute('data-verdict') };
    }
  });
  if (!verdict) throw new Error('The page could not run the program.');
  const says = `${(took / 1000).toFixed(1)} s to "${verdict}", longest frame ${gap.toFixed(0)} ms`;
  return { took, says };
}

/** In native compiles of the same file, which take turns with the checks. @param {Page} page @returns {Promise<void>} */
async function benchEdits(page) {
  const source = `#include <bits/stdc++.h>\n${program('students/string_set_bfs.cpp')}`;
  /** @type {(edit: number) => Promise<number>} */
  const inCompiles = async (edit) => {
    const edited = `${source}// Edit ${edit}\n`;
    const flags = ['-O2', '-std=c++17', '-w', '-x', 'c++', '-', '-o', BINARY];
    const native = timeProcess('g++', flags, edited);
    return (await timeCheck(page, edited)).took / native;
  };
  const first = await inCompiles(0);
  // The student reads the report, and the worker that precompiles the header comes and goes.
  await page.waitForTimeout(2000);
  while (page.workers().filter((worker) => worker.url().endsWith('clang.js')).length > 1)
    await page.waitForTimeout(500);
  const ratios = [];
  for (let edit = 1; edit <= EDITS; edit++) ratios.push(await inCompiles(edit));
  console.log(
    `  C++ with bits/stdc++.h, in compiles by g++ -O2: ${first.toFixed(2)} the first time`,
  );
  console.log(`  After an edit: ${median(ratios).toFixed(2)} (target 1.3)`);
}

/** The page scales its times by these. @returns {void} */
function benchYardsticks() {
  /** @type {(command: string, ...args: string[]) => number} */
  const usual = (command, ...args) =>
    median(Array.from({ length: 9 }, () => timeProcess(command, args)));
  execFileSync('gcc', ['-O2', 'web/runners/cpp/yardstick.c', '-o', BINARY], { cwd: ROOT });
  const python = usual('python3', 'web/runners/python/yardstick.py') - usual('python3', '-c', '');
  console.log(
    `  The yardsticks outside a browser: C ${usual(BINARY).toFixed(0)} ms, Python ${python.toFixed(0)} ms`,
  );
}

/** @returns {Promise<void>} */
export async function benchDebug() {
  console.log('\nDebug: from Check to the report');
  for (const { name, right, wrong } of PROGRAMS) {
    await withDebugView(async (page) => {
      /** @type {(what: string, source: string) => Promise<void>} */
      const show = async (what, source) =>
        console.log(`  ${name}, ${what}: ${(await timeCheck(page, source)).says}`);
      await show('a bug, the first time', program(wrong));
      await show('a right program', program(right));
    });
  }
  await withDebugView(benchEdits);
  benchYardsticks();
}
