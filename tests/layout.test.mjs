// Imports follow the layout: a folder imports only from those before it in LAYERS.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { filesIn } from '../scripts/lib/files.mjs';
import { pathTo } from './support/mazes.mjs';

const inside = (folder, names) => names.split(' ').map((name) => `${folder}/${name}`);
const LAYERS = [
  ...inside('src', 'engine messages binding model api draw'),
  ...inside('src/check', 'languages judge ladder diagnose class'),
  ...inside('src', 'cli'),
  ...inside('web', 'state draw stage widgets runners views element page'),
];

const read = (file) => readFileSync(pathTo(file), 'utf8');
const layerOf = (file) => LAYERS.findIndex((layer) => file.startsWith(`${layer}/`));
const viewOf = (file) => /^web\/views\/([^/]+)\//.exec(file)?.[1];

/** The project's own files that a text imports, in any form, from the project's folder. */
function importsOf(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((name) => name.startsWith('.'))
    .map((name) => posix.join(posix.dirname(file), name));
}

function isAllowed(file, imported) {
  if (file.startsWith('src/binding/') && imported.startsWith('build/generated/')) return true;
  if (imported === 'build/generated/constants.js') return file.startsWith('src/messages/');
  if (imported === 'src/binding/module.js') return file.startsWith('src/binding/');
  if (file.startsWith('web/') && imported.startsWith('src/cli/')) return false;
  // Only the list of views knows any view.
  if (viewOf(imported)) return file === 'web/views/views.ts' || viewOf(file) === viewOf(imported);
  return layerOf(imported) >= 0 && layerOf(imported) <= layerOf(file);
}

const faultsIn = (file, text = read(file)) =>
  importsOf(file, text)
    .filter((imported) => !isAllowed(file, imported))
    .map((imported) => `${file} imports ${imported}`);

test('every file has its place in the layout, and every place has a file', () => {
  const files = filesIn(['src', 'web']).filter((file) => !file.endsWith('.d.ts'));
  const places = files.map((file) => LAYERS[layerOf(file)] ?? file);
  assert.deepEqual([...new Set(places)].sort(), LAYERS.toSorted());
});

test('web/state knows no DOM', () => {
  for (const file of filesIn(['web/state']))
    assert.doesNotMatch(read(file), /from 'lit|\b(document|window)\./, file);
});

test('no import runs against the layout', () => {
  const files = filesIn(['src', 'web']).filter((file) => file.endsWith('.ts'));
  assert.deepEqual(
    files.flatMap((file) => faultsIn(file)),
    [],
  );
});

test('such an import is noticed in each of its forms', () => {
  for (const [file, text] of [
    ['src/model/a.ts', "import type { A } from '../api/a.js';"],
    ['src/messages/a.ts', "export { a } from '../binding/a.js';"],
    ['src/cli/a.ts', "await import('../../web/a.js');"],
    ['src/model/a.ts', "import { engine } from '../binding/module.js';"],
    ['web/state/a.ts', "import '../../build/generated/types.js';"],
    ['web/state/a.ts', "import '../../src/cli/a.js';"],
    ['src/check/judge/a.ts', "import '../ladder/a.js';"],
    ['web/stage/a.ts', "import '../widgets/a.js';"],
    ['web/views/play/a.ts', "import '../solve/a.js';"],
    ['web/element/a.ts', "import '../views/solve/a.js';"],
  ]) {
    assert.equal(faultsIn(file, text).length, 1, text);
  }
});

test("the engine's hosts include only its public header", () => {
  for (const file of filesIn(['src/engine/hosts'])) {
    assert.deepEqual(read(file).match(/#include ".*"/g), ['#include "maze_tac_toe.h"'], file);
  }
});

test('the oracle imports nothing of the project', () => {
  const file = 'tests/support/oracle.mjs';
  assert.deepEqual(importsOf(file, read(file)), []);
});
