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
