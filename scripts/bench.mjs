// npm run bench [-- solver processes simd page check debug limit java routes] [--seed N]. docs/performance.md explains the figures.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { setUpAndBuild } from './lib/build.mjs';
import { stop } from './lib/process.mjs';
import { CHROMIUM } from './lib/tools.mjs';

/** Imported late, because they need the build. @type {Record<string, (seed: number) => Promise<void>>} */
const PARTS = {
  solver: async (seed) => (await import('./bench/solver.mjs')).benchSolver(seed),
  processes: async () => (await import('./bench/processes.mjs')).benchProcesses(),
  simd: async (seed) => (await import('./bench/simd.mjs')).benchSimd(seed),
  page: async (seed) => (await import('./bench/page.mjs')).benchPage(seed),
  check: async () => (await import('./bench/check.mjs')).benchCheck(),
  debug: async () => (await import('./bench/debug.mjs')).benchDebug(),
  limit: async () => (await import('./bench/limit.mjs')).benchLimit(),
  java: async () => (await import('./bench/java.mjs')).benchJava(),
  routes: async () => (await import('./bench/routes.mjs')).benchRoutes(),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const parts = names.map(
  (name) => PARTS[name] ?? stop(`The parts are: ${Object.keys(PARTS).join(', ')}.`),
);

await setUpAndBuild(
  names.some((name) => ['page', 'debug', 'limit', 'java', 'routes'].includes(name))
    ? [CHROMIUM]
    : [],
);
console.log(`${cpus()[0]?.model}, Node ${process.version}, seed ${values.seed}`);
for (const part of parts) await part(Number(values.seed));
