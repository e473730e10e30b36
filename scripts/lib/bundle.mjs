// Turning the TypeScript and the compiled engine into dist/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import jsesc from 'jsesc';
import { ESBUILD_TARGET } from './oldest-browsers.mjs';
import { ROOT } from './process.mjs';
import { bundleRunners } from './runners.mjs';
import { cssAsText } from './styles.mjs';
import { TEXT_ENDINGS } from './text-imports.mjs';

/** @typedef {import('esbuild').BuildOptions} BuildOptions */

/** @param {string} path @returns {string} */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const PACKAGE = JSON.parse(read('package.json'));

/** @returns {BuildOptions} */
export function commonOptions() {
  return {
    absWorkingDir: ROOT,
    bundle: true,
    target: ['es2023', ...ESBUILD_TARGET],
    // Every bundle takes the builds that lean on the platform's own TextDecoder, which Node has too.
    platform: 'neutral',
    conditions: ['browser'],
    mainFields: ['module', 'main'],
    // The page holds its script inline, so a "</script>" in a string must be escaped.
    supported: { 'inline-script': true },
    define: { PACKAGE_VERSION: JSON.stringify(PACKAGE.version) },
    loader: Object.fromEntries(TEXT_ENDINGS.map((ending) => [ending, 'text'])),
    plugins: [cssAsText],
    logLevel: 'warning',
  };
}

/** @param {string[]} others to leave out, besides the dependencies @returns {BuildOptions} */
function moduleOptions(...others) {
  const external = [...Object.keys(PACKAGE.dependencies), 'node:*', ...others];
  return { ...commonOptions(), outdir: 'dist', format: 'esm', minify: true, external };
}

/** The modules share chunks, so a program that imports several still compiles one engine. @returns {Promise<void>} */
async function bundleModules() {
  await build({
    ...moduleOptions(),
    entryPoints: {
      index: 'src/api/index.ts',
      element: 'web/element/index.ts',
      program: 'src/cli/program.ts',
    },
    splitting: true,
    // Beside the entry points, so that import.meta.url finds the page from any of them.
    chunkNames: 'chunk-[hash]',
  });
}

/** A plain count starts sooner from one file, with Node's own hex decoder. @returns {Promise<void>} */
async function bundleCommand() {
  const hex = '@exodus/bytes/hex.js';
  await build({
    ...moduleOptions('./program.js'),
    entryPoints: { cli: 'src/cli/main.ts' },
    alias: { [hex]: createRequire(import.meta.url).resolve(hex) },
  });
  chmodSync(join(ROOT, 'dist/cli.js'), 0o755);
}

/** @param {string} entry @returns {Promise<string>} */
async function classicScript(entry) {
  const options = {
    entryPoints: [entry],
    minify: true,
    legalComments: /** @type {const} */ ('eof'),
  };
  const { outputFiles } = await build({
    ...commonOptions(),
    ...options,
    format: 'iife',
    write: false,
  });
  // esbuild leaves tagged templates as they are, but a host page need not be in UTF-8.
  return (outputFiles?.[0]?.text ?? '').replace(/\P{ASCII}+/gu, (text) => jsesc(text));
}

/** @returns {Promise<void>} */
export async function bundle() {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await bundleModules();
  await bundleCommand();
  await bundleRunners(commonOptions());
  writeFileSync(join(ROOT, 'dist/maze-tac-toe.js'), await classicScript('web/element/index.ts'));
  const script = await classicScript('web/page/main.ts');
  const page = read('web/page/index.html').replace(
    '<!-- script -->',
    () => `<script>${script}</script>`,
  );
  writeFileSync(join(ROOT, 'dist/index.html'), page);
  const lesson = read('examples/lesson.html').replaceAll('../dist/', '');
  writeFileSync(join(ROOT, 'dist/lesson.html'), lesson);
}
