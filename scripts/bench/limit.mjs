// The page's time limit: real programs, on mazes where they need half of it and twice it outside a browser.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withPage } from '../lib/browser.mjs';
import { withServer } from '../lib/debug-page.mjs';
import { ROOT } from '../lib/process.mjs';
import { at, format, MOVES, walls } from './families.mjs';
import { compileNatively, runNatively, sampleNamed } from './java.mjs';
import { load } from './solver.mjs';
import { timeProcess } from './timing.mjs';

/** @typedef {{ name: string, language: string, source: string, maze: string, share: number }} Probe */

const BINARY = join(ROOT, 'build/bench-limit.exe');
const INSIDE = 23;
/** Some programs are too quick to need twice the limit in any room. */
const NEAR_ENOUGH = 0.75;
const PROGRAMS = [
  { name: 'students/string_set_bfs.cpp', language: 'cpp', limit: 2 },
  { name: 'hashed_strings.cpp', language: 'cpp', limit: 2 },
  { name: 'spelled_lines.cpp', language: 'cpp', limit: 2 },
  { name: 'students/tuple_deque.py', language: 'python', limit: 4 },
  { name: 'students/list_worklist.py', language: 'python', limit: 4 },
  { name: 'slow_formats.java', language: 'java', limit: 4 },
];

/** A room of so many cells, with a paper on every other. @param {number} cells @returns {string} */
function room(cells) {
  const grid = walls(INSIDE + 2);
  for (let cell = 0; cell < cells; cell++) {
    const paper = at(MOVES, (9 + (cell >> 1)) % MOVES.length);
    at(grid, 1 + Math.floor(cell / INSIDE))[1 + (cell % INSIDE)] = cell % 2 ? paper : '...';
  }
  at(grid, 1)[1] = 'BBB';
  return format(grid);
}

/** Resizes a room until the program takes about that long, if any room is large enough. @param {(maze: string) => number} time @param {number} seconds @returns {[string, number]} */
function roomThatTakes(time, seconds) {
  for (let [cells, tries] = [40, 1]; ; tries++) {
    const maze = room(cells);
    const took = time(maze);
    const next = Math.min(Math.round(cells * (seconds / took) ** 0.7), INSIDE ** 2);
    if (Math.abs(took / seconds - 1) < 0.1 || next === cells || tries === 8) return [maze, took];
    cells = next;
  }
}

/** Builds a program outside a browser. @param {string} name @param {string} language @returns {Promise<(maze: string) => number>} its seconds on a maze */
async function nativeTimer(name, language) {
  if (language === 'java') {
    const sample = await sampleNamed(name);
    const classes = compileNatively(sample);
    return (maze) => runNatively(classes, sample.main, maze).seconds;
  }
  const path = join(ROOT, 'tests/programs', name);
  if (language === 'cpp') execFileSync('g++', ['-O2', '-w', path, '-o', BINARY]);
  const command = language === 'cpp' ? `"${BINARY}"` : `python3 "${path}"`;
  return (maze) => timeProcess('sh', ['-c', `ulimit -s unlimited; ${command}`], maze) / 1000;
}

/** @returns {Promise<Probe[]>} */
async function makeProbes() {
  const probes = [];
  for (const { name, language, limit } of PROGRAMS) {
    const time = await nativeTimer(name, language);
    const source = readFileSync(join(ROOT, 'tests/programs', name), 'utf8');
    for (const seconds of [limit / 2, limit * 2]) {
      const [maze, took] = roomThatTakes(time, seconds);
      if (took >= NEAR_ENOUGH * seconds)
        probes.push({ name, language, source, maze, share: took / limit });
    }
  }
  return probes;
}

/** @param {Probe[]} probes @param {number} rivals processes that spin meanwhile @returns {Promise<string[]>} */
async function runInPage(probes, rivals) {
  const { openRunners } = await load('tests/support/runners.mjs');
  const spinning = Array.from({ length: rivals }, () => spawn('yes', { stdio: 'ignore' }));
  return withServer((address) =>
    withPage(async (page) => {
      const { run } = await openRunners(page, address);
      const endings = [];
      for (const { language, source, maze } of probes) {
        const { outcome, obstacle } = await run(language, source, maze);
        endings.push(
          outcome?.got === null ? outcome.headline.split(':')[0] : (obstacle?.kind ?? 'in time'),
        );
      }
      return endings;
    }),
  ).finally(() => {
    for (const rival of spinning) rival.kill();
  });
}

/** @returns {Promise<void>} */
export async function benchLimit() {
  console.log("\nThe page's time limit (target: in time at half of it, and out of time at twice)");
  const probes = await makeProbes();
  const idle = await runInPage(probes, 0);
  const busy = await runInPage(probes, 2 * availableParallelism());
  console.table(
    probes.map(({ name, share }, row) => ({
      program: name,
      'limits outside a browser': Number(share.toFixed(2)),
      idle: idle[row],
      busy: busy[row],
    })),
  );
}
