// npm test [-- STAGE… [PATH…]]
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join, relative, resolve, sep } from 'node:path';
import { build, buildEngine, setUp } from './lib/build.mjs';
import { cmakeBuild } from './lib/engine.mjs';
import { filesIn } from './lib/files.mjs';
import { ROOT, run, runPackaged, stop } from './lib/process.mjs';
import { TEST_TOOLS } from './lib/tools.mjs';

/** @param {RegExp} pattern @param {string[]} [paths] @returns {string[]} */
function testsIn(pattern, paths = ['tests']) {
  const files = filesIn(paths).filter((file) => pattern.test(file));
  return files.length > 0 ? files : stop(`This stage has no tests in ${paths.join(' or ')}.`);
}

/** @type {Record<string, (paths?: string[]) => void | Promise<void>>} */
const STAGES = {
  async lint(paths) {
    await buildEngine();
    // Imported late, because it needs the npm packages.
    await (await import('./lib/lint.mjs')).lint(paths);
  },
  engine(paths) {
    const groups = testsIn(/\/test_\w+\.c$/, paths).map((file) => basename(file));
    const settings = ['-DMTT_TESTS=ON', '-DCMAKE_BUILD_TYPE=Debug'];
    cmakeBuild({ folder: 'build/tests', target: 'tests', wasm: false, settings });
    run(join(ROOT, 'build/tests/tests/engine/tests'), groups);
  },
  async node(paths) {
    const files = testsIn(/\.test\.mjs$/, paths);
    await build();
    run(process.execPath, [
      '--import=./scripts/lib/loader.mjs',
      '--test',
      // Node would leave one core idle.
      `--test-concurrency=${availableParallelism()}`,
      '--test-reporter=spec',
      ...files,
    ]);
  },
  async browser(paths) {
    const files = testsIn(/\.spec\.mjs$/, paths);
    await build();
    const config = 'tests/browser/playwright.config.mjs';
    runPackaged('playwright', ['test', '--config', config, ...files]);
  },
};

/** @param {string} word @returns {string} the path, from the project's folder */
function asPath(word) {
  const path = resolve(process.env.INIT_CWD ?? '.', word);
  if (existsSync(path)) return relative(ROOT, path).replaceAll(sep, '/');
  return stop(`"${word}" is neither a file nor a stage (${Object.keys(STAGES).join(', ')}).`);
}

const words = process.argv.slice(2);
const paths = words.filter((word) => !Object.hasOwn(STAGES, word)).map(asPath);
const stages = Object.entries(STAGES).filter(([name]) => !words.length || words.includes(name));
if (stages.length === 0) stop(`Name a stage too: ${Object.keys(STAGES).join(', ')}.`);
setUp(TEST_TOOLS);
// The tests start Python thousands of times, and the system's starts sooner than one that pyenv built.
process.env.PYENV_VERSION = 'system';
for (const [name, stage] of stages) {
  console.log(`\n== ${name}`);
  const began = performance.now();
  await stage(paths.length > 0 ? paths : undefined);
  console.log(`== ${name} took ${Math.round((performance.now() - began) / 1000)} s`);
}
