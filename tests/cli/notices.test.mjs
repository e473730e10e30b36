// NOTICES.txt, held against what the scripts in dist/ are made of.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { commonOptions } from '../../scripts/lib/bundle.mjs';
import { javaNotices, packageNotice } from '../../scripts/lib/notices.mjs';
import { bundleRunners } from '../../scripts/lib/runners.mjs';
import { scratch } from '../support/command.mjs';
import { pathTo } from '../support/mazes.mjs';

const read = (path) => readFileSync(pathTo(path), 'utf8');
const NOTICES = read('dist/NOTICES.txt').trimStart();
const TITLES = [...NOTICES.matchAll(/^={100}\n(.+)\n={100}$/gm)].map(([, title]) => title);
const BUILT = readdirSync(pathTo('dist'), { recursive: true }).map((name) => `dist/${name}`);

function packagesIn(text) {
  return new Set(
    [...text.matchAll(/node_modules\/((?:@[\w.-]+\/)?[\w.-]+)/g)].map(([, name]) => name),
  );
}

/** Workers have no source maps, so they are built again with a comment before each module. */
async function workersText() {
  const texts = [];
  const collect = {
    name: 'collect',
    setup: (bundler) =>
      bundler.onEnd(({ outputFiles }) => void texts.push(...outputFiles.map(({ text }) => text))),
  };
  await bundleRunners({ ...commonOptions(), minify: false, write: false, plugins: [collect] });
  return texts
    .join('')
    .match(/^ *\/\/ .*node_modules.*/gm)
    .join('\n');
}

test('every bundled package has a notice, with its version and its whole licence', async () => {
  const mapped = BUILT.filter((path) => path.endsWith('.js.map')).flatMap(
    (path) => JSON.parse(read(path)).sources,
  );
  const names = packagesIn(`${mapped.join('\n')}\n${await workersText()}`);
  assert.ok(names.has('lit-html') && names.has('pyodide'), 'both kinds of script were read');
  for (const name of names) {
    const folder = `node_modules/${name}`;
    const { version } = JSON.parse(read(`${folder}/package.json`));
    assert.ok(
      TITLES.some((title) => title.startsWith(`${name} ${version}`)),
      name,
    );
    for (const file of readdirSync(pathTo(folder)).filter((entry) => /^licen/i.test(entry)))
      assert.ok(NOTICES.includes(read(`${folder}/${file}`).trim()), `${name}: ${file}`);
  }
});

test('it has our licence first, and covers what is inside the solver and the compilers', () => {
  assert.equal(TITLES[0], 'Maze Tac Toe');
  assert.ok(NOTICES.includes(read('LICENSE').trim()));
  const inside = packagesIn(read('node_modules/@yowasp/clang/gen/bundle.js'));
  const java = existsSync(pathTo('dist/java')) ? ['OpenJDK'] : [];
  for (const name of [
    ...inside,
    ...java,
    'Emscripten',
    'musl',
    'LLVM',
    'wasi-libc',
    'CPython',
    'zlib',
  ])
    assert.ok(
      TITLES.some((title) => title.includes(name)),
      name,
    );
});

test('the page and every script say where the notices are', () => {
  for (const path of BUILT.filter((name) => name.endsWith('.js') || name === 'dist/index.html'))
    assert.match(read(path), /\/\*! Maze Tac Toe.*NOTICES\.txt/, path);
});

test('a package with no licence file stops the build', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{ "name": "bare", "version": "1.0.0" }');
  assert.throws(() => packageNotice(folder), /bare is bundled, but has no licence file/);
});

test("Java's notice has the JDK's version and each of its legal texts once", () => {
  const folder = scratch();
  for (const module of ['java.base', 'jdk.compiler']) {
    mkdirSync(join(folder, 'legal', module), { recursive: true });
    writeFileSync(join(folder, 'legal', module, 'LICENSE'), 'The shared licence.');
    writeFileSync(join(folder, 'legal', module, 'part.md'), `A part of ${module}.`);
  }
  writeFileSync(join(folder, 'version.txt'), '17.0.99\n');
  const [notice] = javaNotices(folder);
  assert.match(notice, /Classpath Exception.*17\.0\.99.*of java\.base.*of jdk\.compiler/s);
  assert.equal(notice.match(/The shared licence/g).length, 1);
  assert.deepEqual(javaNotices(join(folder, 'absent')), []);
});
