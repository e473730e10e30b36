// What a release has stored must open in every later one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { ProgramStore } from '../../web/views/debug/program/store.ts';

globalThis.localStorage = new JSDOM('', { url: 'https://club.example/' }).window.localStorage;

test("version 1 opens, on its own page, and what is damaged or another's is left alone", () => {
  const version1 = '{"version":1,"source":"int é;\\n","language":"c","savedAt":1800000000000}';
  localStorage.setItem('maze-tac-toe program "/lesson#0" a', version1);
  localStorage.setItem('maze-tac-toe program "/lesson#0" cut', version1.slice(0, 20));
  localStorage.setItem('maze-tac-toe program "/lesson#0" later', version1.replace('1', '2'));
  localStorage.setItem('theme', 'dark');

  const store = new ProgramStore('/lesson#0');
  const program = { id: 'a', source: 'int é;\n', language: 'c', savedAt: 1800000000000 };
  assert.deepEqual(store.list(), [program]);
  assert.deepEqual(new ProgramStore('/lesson#').list(), []);
  store.removeAll();
  assert.deepEqual(Object.keys(localStorage), ['theme']);
});

test('programs that were stored under a query are found without it, and never cleared away', () => {
  const stored = (source) => JSON.stringify({ version: 1, source, language: 'c', savedAt: 1 });
  localStorage.setItem('maze-tac-toe program "/lesson?fbclid=a%20b#0" a', stored('int a;'));
  localStorage.setItem('maze-tac-toe program "/lesson#0" b', stored('int b;'));
  localStorage.setItem('maze-tac-toe program "/lesson?x#what?" c', stored('int c;'));
  localStorage.setItem('maze-tac-toe program "/lessons?x#0" d', stored('int d;'));
  const sources = (page) => new ProgramStore(page).list().map(({ source }) => source);

  assert.deepEqual(sources('/lesson#0'), ['int a;', 'int b;']);
  assert.deepEqual(sources('/lesson#what?'), ['int c;']);
  const store = new ProgramStore('/lesson#0');
  store.write({ id: 'a', source: 'int e;', language: 'c', savedAt: 2 });
  store.removeOld(['a', 'b']);
  assert.deepEqual(sources('/lesson#0'), ['int e;']);
  store.removeAll();
});

test("the mark of a tab that crashed spares its program for a month, and a file's bytes are kept", () => {
  const store = new ProgramStore('/#0');
  const bytes = Buffer.from([35, 233, 0, 255]);
  for (const [id, days] of Object.entries({ recent: 29, old: 31 })) {
    store.write({ id, source: id, language: 'python', savedAt: 1, bytes });
    const mark = { version: 1, id, since: Date.now() - days * 86_400_000 };
    localStorage.setItem(`maze-tac-toe program open ${id}`, JSON.stringify(mark));
  }
  store.removeOld(['recent', 'old']);
  assert.deepEqual(store.list(), [
    { id: 'recent', source: 'recent', language: 'python', savedAt: 1, bytes },
  ]);
  store.removeAll();
});
