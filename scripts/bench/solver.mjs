// Times the shipped build through its public functions, beside the yardsticks.
import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../lib/process.mjs';
import { FAMILIES, format, random, scatter } from './families.mjs';
import { familyMazes, officialMazes, referenceMaze, twinOf } from './mazes.mjs';
import { alternate, compare, geometricMean, showTime } from './timing.mjs';
import { yardstick } from './yardsticks.mjs';

/** @typedef {typeof import('../../src/api/index.js')} Api */
/** @typedef {import('./mazes.mjs').Sample} Sample */
/** @typedef {{ name: string, took: number, ratio: number }} Timing */

/** @param {string} path from the project's folder @returns {Promise<any>} */
export const load = (path) => import(pathToFileURL(join(ROOT, path)).href);

/**
 * Loads the package, watching for the memory that its engine makes.
 * @returns {Promise<{ api: Api, megabytes: () => string }>}
 */
async function loadWatched() {
  const api = await load('dist/index.js');
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.Instance = class extends Instance {
    /** @param {ConstructorParameters<typeof Instance>} args */
    constructor(...args) {
      super(...args);
      memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    }
  };
  api.solve('1\nBBB');
  WebAssembly.Instance = Instance;
  return { api, megabytes: () => `${(memory.buffer.byteLength / 1e6).toFixed(1)} MB` };
}

/** @param {Timing[]} timings @returns {Timing} */
const slowest = (timings) =>
  timings.reduce((worst, timing) => (timing.ratio > worst.ratio ? timing : worst));

/** @param {Timing} timing @returns {string} */
const timesFaster = ({ name, took, ratio }) =>
  `${Math.round(1 / ratio)}× (${name}, ${showTime(took)})`;

/**
 * The slowest walk is to one of the fullest boards, where the most parts of it can come up.
 * @param {Api} api @param {Sample} sample @param {() => unknown} against @returns {Timing[]}
 */
function timeWalks(api, { name, text }, against) {
  const { boards } = api.solve(text);
  const full = boards.filter((board) => !board.includes('.'));
  const timed = (full.length > 0 ? full : boards).map((board) => {
    const start = performance.now();
    api.walk(text, board);
    return { board, took: performance.now() - start };
  });
  const suspects = timed.sort((a, b) => b.took - a.took).slice(0, 3);
  return suspects.map(({ board }) => ({ name, ...compare(() => api.walk(text, board), against) }));
}

/**
 * Solves a maze and its twin by turns, and checks the answer on every call.
 * @param {Api} api @param {Sample} sample @param {number} expected @param {boolean} [listed]
 * @returns {() => unknown}
 */
function checkedSolve(api, sample, expected, listed = false) {
  return alternate(
    [sample, twinOf(sample)].map(({ name, text }) => () => {
      const solution = api.solve(text);
      strictEqual(listed ? solution.boards.length : solution.count, expected, name);
    }),
  );
}

/** @param {Api} api @param {number} seed @returns {Record<string, [string, string]>} measured and target */
function benchSmall(api, seed) {
  const reference = referenceMaze();
  const plain = yardstick('plain_search', reference.text);
  /** @param {Sample} sample @returns {Timing} */
  const time = (sample) => ({
    name: sample.name,
    ...compare(checkedSolve(api, sample, yardstick('plain_search', sample.text)()), plain),
  });
  const families = familyMazes(25, seed).map(time);
  const rows = [...officialMazes().map(time), ...families];
  const headline = time(reference);
  const listing = compare(checkedSolve(api, reference, plain(), true), plain);
  const walks = [reference, ...familyMazes(25, seed)].flatMap((sample) =>
    timeWalks(api, sample, plain),
  );
  console.log(
    `The plain search takes ${showTime(headline.took / headline.ratio)} on ${reference.name}.`,
  );
  console.table(
    Object.fromEntries(
      rows.map(({ name, took, ratio }) => [
        name,
        { solve: showTime(took), 'times faster': Math.round(1 / ratio) },
      ]),
    ),
  );
  return {
    'The count, against the plain search': [timesFaster(headline), '2500×'],
    'The listed boards': [timesFaster({ name: reference.name, ...listing }), '300×'],
    'Slowest 25×25 family': [timesFaster(slowest(families)), '500×'],
    'Slowest 25×25 walk': [timesFaster(slowest(walks)), '20×'],
  };
}

/** @param {Api} api @param {number} seed @returns {Promise<Record<string, [string, string]>>} */
async function benchLarge(api, seed) {
  const { floodPerMask } = await load('tests/support/oracle.mjs');
  const flood = yardstick('one_flood', format(scatter(1001, 0, 0, random(seed))));
  const sizes = [101, 317, 1001].map((size) => familyMazes(size, seed));
  const rows = familyMazes(25, seed).map(({ name }) => {
    const [small, medium, large] = sizes.flatMap((samples) =>
      samples
        .filter((sample) => sample.name === name)
        .map((sample) => checkedSolve(api, sample, floodPerMask(sample.text).length)),
    );
    if (!small || !medium || !large) throw new Error(`${name} lacks a size`);
    const [at101, at317, at1001] = [
      compare(small, flood),
      compare(medium, large),
      compare(large, flood),
    ];
    return { name, ...at1001, at101: at101.took, at317: at317.took, growth: 1 / at317.ratio };
  });
  const worst = slowest(rows);
  console.log(`One flood takes ${showTime(worst.took / worst.ratio)} at 1001×1001.`);
  console.table(
    Object.fromEntries(
      rows.map(({ name, at101, at317, took, ratio }) => [
        name,
        {
          101: showTime(at101),
          317: showTime(at317),
          1001: showTime(took),
          floods: Number(ratio.toFixed(2)),
        },
      ]),
    ),
  );
  const ordinary = geometricMean(
    rows.filter(({ name }) => name in FAMILIES).map(({ ratio }) => ratio),
  );
  return {
    '1001×1001, ordinary families': [`${ordinary.toFixed(2)} floods`, '1.5'],
    '1001×1001, slowest family': [`${worst.ratio.toFixed(1)} floods (${worst.name})`, '30'],
    'Growth from 317 to 1001': [
      `${geometricMean(rows.map(({ growth }) => growth)).toFixed(1)}×`,
      '12×',
    ],
  };
}

/** @param {number} seed @returns {Promise<void>} */
export async function benchSolver(seed) {
  const { api, megabytes } = await loadWatched();
  const results = benchSmall(api, seed);
  results['Memory at 25×25'] = [megabytes(), '4 MB'];
  Object.assign(results, await benchLarge(api, seed));
  for (const { text } of familyMazes(1024, seed))
    api.walk(text, api.solve(text).boards.at(-1) ?? 'MOO......');
  results['Memory at 1024×1024'] = [megabytes(), '64 MB'];
  console.table(
    Object.fromEntries(
      Object.entries(results).map(([name, [measured, target]]) => [name, { measured, target }]),
    ),
  );
}
