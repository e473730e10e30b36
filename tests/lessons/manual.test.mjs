// The manual as the site publishes it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathTo } from '../support/mazes.mjs';

test("every page's menu leads to every page, once", () => {
  const pages = readdirSync(pathTo('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => name.replace(/md$/, 'html'));
  for (const page of pages) {
    const [menu] = readFileSync(pathTo(`dist/docs/${page}`), 'utf8').split('<main>');
    const linked = [...menu.matchAll(/<a href="([\w-]+\.html)"/g)].map(([, address]) => address);
    assert.deepEqual(linked.sort(), pages.toSorted(), page);
  }
});
