// Style sheets are imported as minified text, for the element to adopt.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { filesIn } from './files.mjs';
import { ESBUILD_TARGET } from './oldest-browsers.mjs';
import { ROOT } from './process.mjs';

/** Later sheets win, so the general ones come first. */
const FOLDERS = ['web/element', 'web/draw', 'web/stage', 'web/widgets', 'web/views'];
const SHARED = ['web/element/tokens.css', 'web/widgets/controls.css'];

/** @param {string[]} paths @returns {Promise<import('esbuild').OnLoadResult>} */
async function asText(paths) {
  const css = paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  const { code } = await transform(css, { loader: 'css', minify: true, target: ESBUILD_TARGET });
  return { contents: code, loader: 'text' };
}

/** @type {import('esbuild').Plugin} */
export const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => asText([path]));
    bundler.onResolve({ filter: /^element-styles$/ }, ({ path }) => ({ path, namespace: path }));
    bundler.onLoad({ filter: /./, namespace: 'element-styles' }, () =>
      asText(
        filesIn(FOLDERS)
          .filter((file) => file.endsWith('.css') && !SHARED.includes(file))
          .map((file) => join(ROOT, file)),
      ),
    );
  },
};
