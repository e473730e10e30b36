// What we ship must work in the browsers of .browserslistrc.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { filesIn } from '../../scripts/lib/files.mjs';
import { pathTo } from '../support/mazes.mjs';
import { cssFeatures } from './css.mjs';
import { hasNewerSyntax, scriptFeatures, sheetsIn } from './script.mjs';
import { browsersLacking } from './support.mjs';

/** Features that a listed browser lacks, and that we may use all the same. */
const OPTIONAL = [
  // Paste catches its absence, and asks for Ctrl+V.
  'api.Clipboard.readText',
  // Read for a mouse only: a finger pans by itself.
  'api.MouseEvent.movementX',
  'api.MouseEvent.movementY',
  // @exodus/bytes uses these only where they exist.
  'javascript.builtins.Uint8Array.fromBase64',
  'javascript.builtins.Uint8Array.toBase64',
  // Signals only name a method with it, which nothing calls.
  'javascript.builtins.Symbol.dispose',
  // A browser that ignores these loses only polish.
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.cursor',
  'css.properties.forced-color-adjust',
  'css.properties.print-color-adjust',
  'css.properties.resize',
  'css.properties.scrollbar-gutter',
  'css.properties.scrollbar-width',
  'css.properties.text-size-adjust',
  'css.properties.text-wrap',
  'css.selectors.selection',
];

const read = (path) => readFileSync(pathTo(path), 'utf8');
const inTags = (tag, page) =>
  [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(([, text]) => text);

const PAGES = ['dist/index.html', 'examples/lesson.html'].map(read);
const SCRIPTS = [read('dist/maze-tac-toe.js'), ...PAGES.flatMap((page) => inTags('script', page))];

const folder = mkdtempSync(join(tmpdir(), 'compat-'));
after(() => rmSync(folder, { recursive: true }));

function saved(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const isOptional = (feature) => OPTIONAL.some((path) => `${feature}.`.startsWith(`${path}.`));

const tooNew = (uses) =>
  uses.filter(
    ({ feature, prefixes }) =>
      !isOptional(feature) && browsersLacking(feature, prefixes).length > 0,
  );

const featuresOf = (uses) => [...new Set(uses.map(({ feature }) => feature))];

function assertSupported(uses) {
  const complaint = ({ feature, where, prefixes }) =>
    `${feature} (${where}) is not in ${browsersLacking(feature, prefixes).join(', ')}`;
  const complaints = new Set(tooNew(uses).map(complaint));
  assert.ok(complaints.size === 0, [...complaints].join('\n'));
}

test('the scripts use no newer syntax', () => {
  const modules = filesIn(['dist']).filter((file) => /(index|element|chunk-\w+)\.js$/.test(file));
  for (const code of [...SCRIPTS, ...modules.map(read)]) assert.ok(!hasNewerSyntax(code));
});

test('the scripts use no newer built-in', () => {
  // The bundle has our libraries too; the sources have the types that the bundle has lost.
  const sources = filesIn(['web']).filter((file) => file.endsWith('.ts'));
  const uses = scriptFeatures([
    saved('maze-tac-toe.js', SCRIPTS[0]),
    ...[...sources, 'src/api/index.ts'].map(pathTo),
  ]);
  assert.ok(featuresOf(uses).includes('api.ResizeObserver'));
  assertSupported(uses);
});

test('the style sheets use nothing newer', () => {
  const sheets = [...SCRIPTS.flatMap(sheetsIn), ...inTags('style', PAGES[1])];
  const uses = sheets.flatMap(cssFeatures);
  assert.ok(featuresOf(uses).includes('css.at-rules.container'));
  assertSupported(uses);
});

test('the check finds what is too new', () => {
  assert.ok(hasNewerSyntax('const letters = /[\\p{L}--[a-z]]/v;'));

  const script = `URL.canParse('a'); Object.groupBy([], String); new Set().union(new Set());
    [1].at(0); new Map().keys().toArray(); document.body.showPopover(); requestIdleCallback(alert);
    String.raw\`<p .ariaLabel=\${1}>\`;`;
  assert.deepEqual(featuresOf(tooNew(scriptFeatures([saved('new.js', script)]))), [
    'api.URL.canParse_static',
    'javascript.builtins.Object.groupBy',
    'javascript.builtins.Set.union',
    'javascript.builtins.Iterator.toArray',
    'api.HTMLElement.showPopover',
    'api.Window.requestIdleCallback',
    'api.Element.ariaLabel',
  ]);

  const css = 'a{--ink:var(--own,light-dark(red,tan));inset:0}a:has(b){user-select:none;top:1lh}';
  assert.deepEqual(featuresOf(tooNew(sheetsIn(`adopt("${css}")`).flatMap(cssFeatures))), [
    'css.types.color.light-dark',
    'css.selectors.has',
    'css.properties.user-select',
    'css.types.length.lh',
  ]);
});
