// npm run fuzz [-- SECONDS]. What it learns stays in build/fuzz/corpus; a failure is saved in tests/cases/fuzz.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from './lib/engine.mjs';
import { installNpmPackages } from './lib/packages.mjs';
import { ROOT, run } from './lib/process.mjs';
import { BUILD_TOOLS, FUZZ_TOOLS, installTools } from './lib/tools.mjs';

const seconds = process.argv[2] ?? '600';
const seeds = ['accept', 'refuse', 'mistakes', 'fuzz'].map((name) => `tests/cases/${name}`);

installNpmPackages();
installTools([...BUILD_TOOLS, ...FUZZ_TOOLS]);
cmakeBuild({
  folder: 'build/fuzz',
  target: 'fuzz',
  wasm: false,
  settings: ['-DMTT_TESTS=ON', '-DFUZZ=ON', '-DCMAKE_C_COMPILER=clang'],
});
mkdirSync(join(ROOT, 'build/fuzz/corpus'), { recursive: true });
run(join(ROOT, 'build/fuzz/tests/engine/fuzz'), [
  `-max_total_time=${seconds}`,
  '-max_len=16384',
  '-timeout=10',
  '-artifact_prefix=tests/cases/fuzz/',
  'build/fuzz/corpus',
  ...seeds,
]);
