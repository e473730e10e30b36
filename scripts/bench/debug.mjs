// The waits in Debug, from Check to the report, in Chromium with the compilers on loopback. Each is
// given in compiles: the time that `g++ -O2` takes, in the same run, on a file with bits/stdc++.h.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withDebugView } from '../lib/debug-page.mjs';
import { ROOT } from '../lib/process.mjs';
import { median, timeProcess } from './timing.mjs';

/** @typedef {import('playwright-core').Page} Page */
/**
 * @typedef {object} Wait
 * @property {string} name
 * @property {string} source
 * @property {string} verdict the one that it must get
 * @property {number} [target] in compiles, on two cores
 * @property {number} [pause] the seconds between the paste and Check
 */

const BINARY = join(ROOT, 'build/bench-debug.exe');

/** @param {string} name @returns {string} */
const program = (name) => readFileSync(join(ROOT, 'tests/programs', name), 'utf8');

const EVERYTHING = '#include <bits/stdc++.h>\n';
const OWN_HEADERS = program('students/string_set_bfs.cpp');
const WRONG_CPP = EVERYTHING + OWN_HEADERS;
const RIGHT_CPP = EVERYTHING + program('correct.cpp');
const PRINTING_CPP = RIGHT_CPP.replace(
  'if (wins(board))',
  'std::cout << "at " << at << " with " << board << std::endl;\n$&',
);
const WRONG_JAVA = program('students/kattio_ternary.java');
const WRONG_PYTHON = program('students/tuple_deque.py');
const RIGHT_PYTHON = `import copy\n${program('too_deep.py')}`.replace(
  'import sys',
  '$&\nsys.setrecursionlimit(10**6)',
);
const COPYING_PYTHON = RIGHT_PYTHON.replace(
  'def visit(at, board):',
  '$&\n    copy.deepcopy(list(board))',
);
const LIST_PYTHON = RIGHT_PYTHON.replace('= set(), ', '= [], ').replace('seen.add', 'seen.append');

/** @param {string} name @param {string} source @param {Partial<Wait>} [more] @returns {Wait} */
const wrong = (name, source, more) => ({ name, source, verdict: 'wrong-answer', ...more });

/** Each list is one visit to the page. @type {Record<string, Wait[]>} */
const VISITS = {
  'C++': [
    wrong('the first check, 10 s after the paste', WRONG_CPP, { pause: 10, target: 1 }),
    wrong('wrong, at once after an edit', `${WRONG_CPP}// 1`, { target: 1 }),
    wrong('the same again', `${WRONG_CPP}// 2`, { target: 1 }),
    wrong('the same, without bits/stdc++.h', OWN_HEADERS, { target: 1 }),
    { name: 'right, to its pass', source: RIGHT_CPP, verdict: 'pass', target: 2.6 },
    { name: 'prints at every state', source: PRINTING_CPP, verdict: 'bad-output', target: 3 },
    wrong('wrong, once the tab has settled', `${WRONG_CPP}// 3`, { pause: 10, target: 1 }),
  ],
  Java: [
    wrong('the first check, 10 s after the paste', WRONG_JAVA, { pause: 10, target: 1 }),
    wrong('wrong, at once after an edit', `${WRONG_JAVA}// 1`, { target: 1 }),
  ],
  Python: [
    wrong('the first check, 10 s after the paste', WRONG_PYTHON, { pause: 10, target: 1 }),
    {
      name: 'far too slow, with a deep copy',
      source: COPYING_PYTHON,
      verdict: 'timeout',
      target: 5,
    },
    {
      name: 'far too slow, with a list for a set',
      source: LIST_PYTHON,
      verdict: 'timeout',
      target: 5,
    },
  ],
};

/** @returns {number} milliseconds */
const compileNatively = () =>
  timeProcess('g++', ['-O2', '-std=c++17', '-w', '-x', 'c++', '-', '-o', BINARY], WRONG_CPP);

/**
 * Presses Check, and watches for the longest gap between two frames until the report.
 * @param {Page} page @returns {Promise<{ took: number, gap: number, verdict: string }>}
 */
function timeCheck(page) {
  return page.getByTestId('program-check').evaluate(async (check) => {
    let verdict = '';
    /** @type {ShadowRoot} */ (check.getRootNode()).host.addEventListener(
      'maze-checked',
      (event) => {
        verdict = /** @type {CustomEvent} */ (event).detail.verdict;
      },
    );
    const start = performance.now();
    /** @type {HTMLElement} */ (check).click();
    let gap = 0;
    while (!verdict) {
      const last = performance.now();
      await new Promise(requestAnimationFrame);
      gap = Math.max(gap, performance.now() - last);
    }
    return { took: performance.now() - start, gap, verdict };
  });
}

/** The most that the tab's process has held, as Linux counts it. @param {Page} page @returns {Promise<number>} */
async function peakMegabytes(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return Math.round(Math.max(...peaks.map(Number)) / 1000);
}

/** @param {string} language @param {Wait[]} waits @returns {Promise<void>} */
async function benchVisit(language, waits) {
  const compiles = [compileNatively()];
  // With no graphics card, the processor would have to draw the busy cow.
  const { checks, megabytes } = await withDebugView(
    async (page) => {
      const checks = [];
      for (const wait of waits) {
        await page.getByTestId('program-input').fill(wait.source);
        await page.waitForTimeout(1000 * (wait.pause ?? 0));
        checks.push({ wait, ...(await timeCheck(page)) });
      }
      return { checks, megabytes: await peakMegabytes(page) };
    },
    { reducedMotion: 'reduce' },
  );
  compiles.push(compileNatively(), compileNatively());
  const compile = median(compiles);
  console.log(
    `  ${language}: a compile took ${(compile / 1000).toFixed(2)} s, and the tab held ${megabytes} MB at most (target 1000)`,
  );
  for (const { wait, took, gap, verdict } of checks) {
    const surprise = verdict === wait.verdict ? '' : `, BUT the verdict was ${verdict}`;
    console.log(
      `    ${wait.name}: ${(took / compile).toFixed(2)} compiles (target ${wait.target} on two cores), ${(took / 1000).toFixed(1)} s, longest frame ${gap.toFixed(0)} ms${surprise}`,
    );
  }
}

/** Whatever this process starts meanwhile has only so many cores. @param {number} count @param {() => Promise<void>} work @returns {Promise<void>} */
async function onCores(count, work) {
  /** @type {(...list: string[]) => string} */
  const taskset = (...list) => String(execFileSync('taskset', ['-cp', ...list, `${process.pid}`]));
  // It ends with the cores that we may use, in a form such as 0-3,6.
  const allowed = taskset().trim().replace(/.* /, '');
  const cores = allowed.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  taskset(cores.slice(0, count).join());
  await work().finally(() => taskset(allowed));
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
  const hasJava = existsSync(join(ROOT, 'dist/java'));
  for (const cores of [2, 1]) {
    console.log(`\nDebug, from Check to the report, on ${cores === 1 ? 'one core' : 'two cores'}`);
    await onCores(cores, async () => {
      for (const [language, waits] of Object.entries(VISITS))
        if (language !== 'Java' || hasJava) await benchVisit(language, waits);
    });
  }
  benchYardsticks();
}
