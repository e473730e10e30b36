// From Check to the report, in Chromium, with the compilers on loopback.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDebugView } from '../lib/debug-page.mjs';
import { ROOT } from '../lib/process.mjs';

/** The wrong C++ program has a global array of 12 MB. */
const PROGRAMS = [
  { name: 'C++', wrong: 'students/dfs_base3.cpp', right: 'correct.cpp' },
  { name: 'Python', wrong: 'students/tuple_deque.py', right: 'students/bigint_flood.py' },
];

/** @param {string} name @returns {string} */
const program = (name) => readFileSync(join(ROOT, 'tests/programs', name), 'utf8');

/**
 * Also watches for the longest gap between two frames.
 * @param {import('playwright-core').Page} page @param {string} source @returns {Promise<string>}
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
  return `${(took / 1000).toFixed(1)} s to "${verdict}", longest frame ${gap.toFixed(0)} ms`;
}

/** @returns {Promise<void>} */
export async function benchDebug() {
  console.log('\nDebug: from Check to the report');
  for (const { name, right, wrong } of PROGRAMS) {
    await withDebugView(async (page) => {
      console.log(`  ${name}, a bug, the first time: ${await timeCheck(page, program(wrong))}`);
      console.log(`  ${name}, a bug, again:          ${await timeCheck(page, program(wrong))}`);
      console.log(`  ${name}, a right program:       ${await timeCheck(page, program(right))}`);
    });
  }
}
