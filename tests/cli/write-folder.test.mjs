import assert from 'node:assert/strict';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFolder } from '../../src/cli/write-folder.ts';
import { scratch } from '../support/command.mjs';

const parent = scratch();

function usedFolder() {
  const folder = mkdtempSync(join(parent, 'used-'));
  writeFileSync(join(folder, 'first'), 'mine');
  return folder;
}

const filesNamed = (...names) => new Map(names.map((name) => [name, 'new']));
const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

test('a folder in the place of a file stops it before anything is replaced', () => {
  const folder = usedFolder();
  mkdirSync(join(folder, 'last'));
  assert.throws(() => writeFolder(folder, filesNamed('first', 'last'), true), /last is a folder/);
  assert.deepEqual([readdirSync(folder), read(folder, 'first')], [['first', 'last'], 'mine']);
});

test('a failure halfway puts everything back', () => {
  // The last cannot be written once the one before it is.
  const files = filesNamed('first', 'deep/er/file', 'clash', 'clash/file');
  const folder = usedFolder();
  assert.throws(() => writeFolder(folder, files, true), /Cannot write to .*a file is in the way/);
  assert.deepEqual([readdirSync(folder), read(folder, 'first')], [['first'], 'mine']);
  assert.throws(() => writeFolder(join(folder, 'new/folder'), files, false));
  assert.deepEqual(readdirSync(folder), ['first']);
});

test('force replaces a link and not its target, and leaves other files', () => {
  const folder = usedFolder();
  symlinkSync('first', join(folder, 'link'));
  writeFolder(folder, filesNamed('link'), true);
  assert.deepEqual(readdirSync(folder), ['first', 'link']);
  assert.deepEqual([read(folder, 'first'), read(folder, 'link')], ['mine', 'new']);
});
