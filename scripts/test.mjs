// npm test [-- lint engine node browser]
import { join } from 'node:path';
import { setUpAndBuild } from './lib/build.mjs';
import { cmakeBuild } from './lib/engine.mjs';
import { cFiles, filesIn } from './lib/files.mjs';
import { ROOT, run, runPackaged, stop } from './lib/process.mjs';
import { TEST_TOOLS } from './lib/tools.mjs';

/** @returns {void} */
const buildNatively = () => cmakeBuild({ folder: 'build/native', target: 'tests', wasm: false });

/** @type {Record<string, () => void>} */
const STAGES = {
  lint() {
    runPackaged('biome', ['ci', '--error-on-warnings', '.']);
    runPackaged('tsc', []);
    run('clang-format', ['--dry-run', '--Werror', ...cFiles()]);
    buildNatively();
    run(
      'clang-tidy',
      ['--quiet', '-p', 'build/native', ...cFiles().filter((file) => file.endsWith('.c'))],
      { stdio: 'pipe' },
    );
    run(
      'clang-tidy',
      [
        '--quiet',
        ...cFiles().filter((file) => file.endsWith('.cpp')),
        '--',
        '-std=c++17',
        '-Wall',
        '-Werror',
      ],
      { stdio: 'pipe' },
    );
  },
  engine() {
    buildNatively();
    run(join(ROOT, 'build/native/tests/engine/tests'), []);
  },
  node() {
    const files = filesIn(['tests']).filter((file) => file.endsWith('.test.mjs'));
    run(process.execPath, ['--import=tsx', '--test', '--test-reporter=spec', ...files]);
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
  stage();
}
