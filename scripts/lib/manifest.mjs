// dist/custom-elements.json, from the element's own comments.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runPackaged } from './process.mjs';

/** @typedef {{ name: string, privacy?: string, static?: boolean }} Member */

/** @returns {void} */
export function writeManifest() {
  const analyze = [
    'analyze',
    '--litelement',
    '--quiet',
    '--globs',
    'web/element/maze-tac-toe.ts',
    '--outdir',
    'dist',
  ];
  runPackaged('cem', analyze);
  // Describe the module that ships, with its public members alone.
  const path = join(ROOT, 'dist/custom-elements.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  const [module] = manifest.modules;
  const [element] = module.declarations;
  module.path = 'dist/element.js';
  module.exports = [
    {
      kind: 'custom-element-definition',
      name: element.tagName,
      declaration: { name: element.name },
    },
  ];
  element.members = element.members.filter(
    (/** @type {Member} */ member) => member.privacy !== 'private' && !member.static,
  );
  // The analyzer takes the variable in `new CustomEvent(name)` for one more event.
  element.events = element.events.filter((/** @type {Member} */ { name }) =>
    name.startsWith('maze-'),
  );
  writeFileSync(path, JSON.stringify(manifest));
}
