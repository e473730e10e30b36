// npm run format
import { sourcesIn } from './lib/files.mjs';
import { installNpmPackages } from './lib/packages.mjs';
import { run, runPackaged } from './lib/process.mjs';
import { condaProgram } from './lib/tools.mjs';

/** @param {RegExp} pattern @returns {string[]} */
const matching = (pattern) => sourcesIn().filter((file) => pattern.test(file));

installNpmPackages();
run('clang-format', ['-i', ...matching(/\.(c|h|cpp)$/)]);
// Given no file, Ruff would take every one.
for (const file of matching(/\.py$/)) {
  run(condaProgram('ruff'), ['check', '--quiet', '--fix-only', file]);
  run(condaProgram('ruff'), ['format', '--quiet', file]);
}
runPackaged('biome', ['check', '--write', '.']);
