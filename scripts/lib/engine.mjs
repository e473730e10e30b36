// Compiling the C engine, to WebAssembly or natively.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { ROOT, run } from './process.mjs';
import { findBuildProgram } from './tools.mjs';

/**
 * @param {{ folder: string, target: string, wasm: boolean, settings?: string[] }} build
 * @returns {void}
 */
export function cmakeBuild({ folder, target, wasm, settings = [] }) {
  const cmake = findBuildProgram('cmake') ?? 'cmake';
  const PATH = [process.env.PATH, dirname(cmake)].join(delimiter);
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const quietly = { stdio: 'pipe', env: { ...process.env, PATH } };
  if (!['Makefile', 'build.ninja'].some((name) => existsSync(join(ROOT, folder, name)))) {
    const configure = ['-S', '.', '-B', folder, ...settings];
    if (wasm) run(findBuildProgram('emcmake') ?? 'emcmake', [cmake, ...configure], quietly);
    else run(cmake, configure, quietly);
  }
  run(
    cmake,
    ['--build', folder, '--target', target, '-j', String(availableParallelism())],
    quietly,
  );
}
