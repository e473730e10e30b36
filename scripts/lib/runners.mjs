// The workers that run students' programs. They are served beside the compilers, not in the page.
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';

/** Lets web/runners/cpp/llvm.ts mend how Clang's package writes files. @type {import('esbuild').Plugin} */
const exposeWriteStream = {
  name: 'expose WriteStream',
  setup: (bundler) =>
    bundler.onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, async ({ path }) => ({
      contents: `${await readFile(path, 'utf8')}\nexport { WriteStream };`,
    })),
};

/**
 * The scripts of Clang and Pyodide are bundled in, so a worker imports nothing once it has started.
 * @param {import('esbuild').BuildOptions} common the options that every bundle shares
 * @returns {Promise<void>}
 */
export async function bundleRunners(common) {
  /** @type {import('esbuild').BuildOptions} */
  const options = {
    ...common,
    // A source map could not be found from a blob.
    sourcemap: false,
    // Both packages find their files from this address, and we answer their requests by name alone.
    define: { ...common.define, 'import.meta.url': '"download:/"' },
    external: ['node:*', 'ws'],
    plugins: [...(common.plugins ?? []), exposeWriteStream],
  };
  await Promise.all([
    build({
      ...options,
      entryPoints: {
        checker: 'web/runners/checker/worker.ts',
        class: 'web/runners/class/worker.ts',
        clang: 'web/runners/cpp/clang-worker.ts',
        wasi: 'web/runners/cpp/wasi-worker.ts',
        java: 'web/runners/java/worker.ts',
        python: 'web/runners/python/worker.ts',
      },
      outdir: 'dist/compilers',
      format: 'iife',
    }),
    build({
      ...options,
      entryPoints: {
        'precompile-clang': 'web/runners/cpp/precompile-thread.ts',
        'precompile-python': 'web/runners/python/precompile-thread.ts',
      },
      outdir: 'dist',
      format: 'esm',
    }),
  ]);
}
