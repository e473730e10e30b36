// Turning the TypeScript and the compiled engine into dist/.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import jsesc from 'jsesc';
import { writeManual } from './manual.mjs';
import { BANNER, noteBundledPackages, writeNotices } from './notices.mjs';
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
    minify: true,
    sourcemap: true,
    target: ['es2023', ...ESBUILD_TARGET],
    // Every bundle takes the builds that lean on the platform's own TextDecoder, which Node has too.
    platform: 'neutral',
    conditions: ['browser'],
    mainFields: ['module', 'main'],
    // The page holds its script inline, so a "</script>" in a string must be escaped.
    supported: { 'inline-script': true },
    define: { PACKAGE_VERSION: JSON.stringify(PACKAGE.version) },
    loader: Object.fromEntries(TEXT_ENDINGS.map((ending) => [ending, 'text'])),
    plugins: [cssAsText, noteBundledPackages],
    banner: { js: BANNER },
    logLevel: 'warning',
  };
}

/** The modules share chunks, so a program that imports several still compiles one engine. @returns {Promise<void>} */
async function bundleModules() {
  await build({
    ...commonOptions(),
    entryPoints: {
      index: 'src/api/index.ts',
      element: 'web/element/index.ts',
      cli: 'src/cli/main.ts',
    },
    external: [...Object.keys(PACKAGE.dependencies), 'node:*'],
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    // Beside the entry points, so that import.meta.url finds the page from any of them.
    chunkNames: 'chunk-[hash]',
  });
  chmodSync(join(ROOT, 'dist/cli.js'), 0o755);
}

/** @returns {Promise<void>} */
async function bundleClassicScripts() {
  /** @type {BuildOptions} */
  const options = { ...commonOptions(), outdir: 'dist', format: 'iife', legalComments: 'eof' };
  await build({ ...options, entryPoints: { page: 'web/page/main.ts' } });
  // With short lines, the escapes below shift only a few columns of the source map.
  const entryPoints = { 'maze-tac-toe': 'web/element/index.ts' };
  await build({ ...options, entryPoints, lineLimit: 160 });
  // esbuild escapes neither tagged templates nor patterns, but a host page need not be in UTF-8.
  const script = read('dist/maze-tac-toe.js').replace(/\P{ASCII}+/gu, (text) => jsesc(text));
  writeFileSync(join(ROOT, 'dist/maze-tac-toe.js'), script);
}

/** @returns {void} */
function writePages() {
  const page = read('web/page/index.html').replace(
    '<!-- script -->',
    () => `<script>${read('dist/page.js')}</script>`,
  );
  rmSync(join(ROOT, 'dist/page.js'));
  writeFileSync(join(ROOT, 'dist/index.html'), page);
  const lesson = read('examples/lesson.html').replaceAll('../dist/', '');
  writeFileSync(join(ROOT, 'dist/lesson.html'), lesson);
}

/** Java's classes come from a JDK 17, so a machine without one builds a page without Java. @returns {void} */
function copyJava() {
  const folder = join(ROOT, 'build/java');
  if (existsSync(folder)) cpSync(folder, join(ROOT, 'dist/java'), { recursive: true });
}

/** @returns {Promise<void>} */
export async function bundle() {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await Promise.all([bundleModules(), bundleClassicScripts(), bundleRunners(commonOptions())]);
  writePages();
  writeManual();
  copyJava();
  writeNotices();
}
