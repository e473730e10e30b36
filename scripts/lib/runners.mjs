// The workers that run students' programs. They are served beside the compilers, not in the page.
import { build } from 'esbuild';

/**
 * @param {import('esbuild').BuildOptions} options those that every bundle shares
 * @returns {Promise<void>}
 */
export async function bundleRunners(options) {
  await build({
    ...options,
    entryPoints: {
      checker: 'web/runners/checker/worker.ts',
      class: 'web/runners/class/worker.ts',
      clang: 'web/runners/cpp/clang-worker.ts',
      wasi: 'web/runners/cpp/wasi-worker.ts',
      python: 'web/runners/python/worker.ts',
    },
    outdir: 'dist/compilers',
    format: 'esm',
    minify: true,
  });
}
