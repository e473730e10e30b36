// npm test [-- lint engine node browser]
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setUpAndBuild } from './lib/build.mjs';
import { cmakeBuild } from './lib/engine.mjs';
import { filesIn } from './lib/files.mjs';
import { ROOT, run, runPackaged, stop } from './lib/process.mjs';
import { TEST_TOOLS } from './lib/tools.mjs';

/** @type {Record<string, () => void | Promise<void>>} */
const STAGES = {
  // Imported late, because it needs the npm packages.
  lint: async () => (await import('./lib/lint.mjs')).lint(),
  engine() {
    const settings = ['-DMTT_TESTS=ON', '-DCMAKE_BUILD_TYPE=Debug'];
    cmakeBuild({ folder: 'build/tests', target: 'tests', wasm: false, settings });
    run(join(ROOT, 'build/tests/tests/engine/tests'), []);
  },
  node() {
    const files = filesIn(['tests']).filter((file) => file.endsWith('.test.mjs'));
    // Node would leave one core idle.
    const concurrency = `--test-concurrency=${availableParallelism()}`;
    run(process.execPath, [
      '--import=tsx',
      '--test',
      concurrency,
      '--test-reporter=spec',
      ...files,
    ]);
  },
  browser() {
    runPackaged('playwright', ['test', '--config', 'tests/browser/playwright.config.mjs']);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const stages = names.map((name) => ({
  name,
  stage: STAGES[name] ?? stop(`The stages are: ${Object.keys(STAGES).join(', ')}.`),
}));
await setUpAndBuild(TEST_TOOLS);
for (const { name, stage } of stages) {
  console.log(`\n== ${name}`);
  const began = performance.now();
  await stage();
  console.log(`== ${name} took ${Math.round((performance.now() - began) / 1000)} s`);
}
