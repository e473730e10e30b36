// The README, the changelog and the manual agree with each other and with the code.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { MISTAKES } from '../../src/check/ladder/mistakes.ts';
import { RULES } from '../../src/check/ladder/rules.ts';
import { COMPILERS } from '../../src/cli/compilers.ts';
import { pathTo } from '../support/mazes.mjs';

const MANUAL = readdirSync(pathTo('docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL.map((name) => `docs/${name}`)];

const read = (path) => readFileSync(pathTo(path), 'utf8');
const markdown = new Marked(gfmHeadingId());
const HTML = new Map(PAGES.map((page) => [page, markdown.parse(read(page))]));

test('every link leads to a file, and to a heading in it', () => {
  for (const [page, html] of HTML)
    for (const [, link] of html.matchAll(/<(?:a href|img src)="(?!https:)(.*?)"/g)) {
      const [file, heading] = link.split('#');
      const target = file ? posix.join(posix.dirname(page), file) : page;
      assert.ok(existsSync(pathTo(target)), `${page} links to ${link}`);
      if (heading)
        assert.ok(HTML.get(target).includes(` id="${heading}"`), `${page} links to ${link}`);
    }
});

test('no row has fallen out of its table', () => {
  for (const [page, html] of HTML) assert.doesNotMatch(html, /^(<p>)?\| /m, page);
});

test('the line that installs the command has all that `site` needs', () => {
  const { name, version } = JSON.parse(read('package.json'));
  const compilers = Object.values(COMPILERS).map((one) => `${one.package}@${one.version}`);
  const line = `npm install -g ./${name}-${version}.tgz ${compilers.join(' ')}\n`;
  for (const page of ['README.md', 'docs/setup.md']) assert.ok(read(page).includes(line), page);
});

test('the table of rules has every rule in its order, and every mistake', () => {
  const [, table] = /^## The rules$(.*?)^## /ms.exec(read('docs/debugging.md'));
  const rows = [...table.matchAll(/^\| (\d+) \| `(.*?)` \| (.)(.*?) \|/gm)];
  assert.deepEqual(
    rows.map(([, number, id, first, rest]) => [Number(number), id, first.toUpperCase() + rest]),
    Object.entries(RULES).map(([id, { title }], index) => [index + 1, id, title]),
  );
  for (const id of Object.keys(MISTAKES)) assert.ok(table.includes(`\`${id}\``), id);
});
