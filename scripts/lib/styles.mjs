// Style sheets are imported as minified text, for the element to adopt.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { filesIn } from './files.mjs';
import { noteBundledPackages } from './notices.mjs';
import { ESBUILD_TARGET } from './oldest-browsers.mjs';
import { ROOT } from './process.mjs';

/** Later sheets win, so the general ones come first, and the views' own last. */
const FOLDERS = ['web/element', 'web/draw', 'web/stage', 'web/widgets'];
const SHARED = ['web/element/tokens.css', 'web/widgets/controls.css'];
const KEYFRAMES = /@keyframes [^{]+\{(?:[^{}]*\{[^{}]*\})*\}/g;

/** @param {string[]} folders @returns {string[]} */
function sheetsIn(folders) {
  return filesIn(folders)
    .filter((file) => file.endsWith('.css') && !SHARED.includes(file))
    .map((file) => join(ROOT, file));
}

/** With whatever they import. @param {string[]} paths @returns {Promise<string>} */
async function joined(paths) {
  const contents = paths.map((path) => `@import ${JSON.stringify(path)};`).join('');
  const { outputFiles } = await build({
    stdin: { contents, loader: 'css', resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    plugins: [noteBundledPackages],
  });
  return outputFiles[0]?.text ?? '';
}

/** A view's rules reach only the boxes that the element gives it. @param {string} view @returns {Promise<string>} */
async function scopedTo(view) {
  const css = await joined(sheetsIn([`web/views/${view}`]));
  // Keyframes cannot be nested.
  const keyframes = css.match(KEYFRAMES) ?? [];
  return `:where([data-view="${view}"]){${css.replace(KEYFRAMES, '')}}${keyframes.join('')}`;
}

/** @param {Promise<string>[]} sheets @returns {Promise<import('esbuild').OnLoadResult>} */
async function asText(sheets) {
  const css = (await Promise.all(sheets)).join('');
  const { code } = await transform(css, { loader: 'css', minify: true, target: ESBUILD_TARGET });
  return { contents: code, loader: 'text' };
}

/** @type {import('esbuild').Plugin} */
export const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => asText([joined([path])]));
    bundler.onResolve({ filter: /^element-styles$/ }, ({ path }) => ({ path, namespace: path }));
    bundler.onLoad({ filter: /./, namespace: 'element-styles' }, () => {
      const views = readdirSync(join(ROOT, 'web/views')).filter((name) => !name.endsWith('.ts'));
      return asText([joined(sheetsIn(FOLDERS)), ...views.map(scopedTo)]);
    });
  },
};
