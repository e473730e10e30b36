import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { solve } from 'maze-tac-toe';
import { cli, scratch } from '../support/command.mjs';
import { buildStudent, CATALOGUE, studentPrints } from '../support/student.mjs';

const folder = scratch();
const student = buildStudent(folder);
const homework = join(folder, 'new', 'homework');
const made = cli(['pack', homework]);
const read = (name) => readFileSync(join(homework, name), 'utf8');
const tests = readdirSync(homework)
  .filter((name) => name.endsWith('.in'))
  .map((_, i) => ({ maze: read(`${i + 1}.in`), count: Number(read(`${i + 1}.out`)) }));

test('the tests are numbered, valid, of rising size, and rightly answered', () => {
  assert.equal(made.status, 0);
  const sizes = tests.map(({ maze }) => Number.parseInt(maze, 10));
  assert.deepEqual(
    sizes,
    sizes.toSorted((a, b) => a - b),
  );
  for (const { maze, count } of tests) {
    assert.equal(solve(maze, { strict: true }).count, count);
    assert.equal(studentPrints(student, maze), count);
  }
});

test('between them they catch every mistake', () => {
  for (const bug of [
    ...CATALOGUE,
    'no-turning-back',
    'depth-cap',
    'short-row-buffer',
    'joined-key',
    'eight-for-seven',
  ]) {
    assert.ok(
      tests.some(({ maze, count }) => studentPrints(student, maze, bug) !== count),
      bug,
    );
  }
});

test('the answers are in the key and not on the worksheet', () => {
  assert.match(read('answer-key.html'), /Maze 1: 1 winning board.*<figcaption>[NESW]/s);
  assert.match(read('worksheet.html'), /class="maze"/);
  assert.doesNotMatch(read('worksheet.html'), /\d winning board|<figcaption/);
});

test('it writes nothing if one file is in the way, unless forced', () => {
  const used = join(folder, 'used');
  mkdirSync(used);
  writeFileSync(join(used, 'worksheet.html'), 'mine');
  const { status, stderr } = cli(['pack', used]);
  assert.deepEqual(
    [status, readdirSync(used), readFileSync(join(used, 'worksheet.html'), 'utf8')],
    [2, ['worksheet.html'], 'mine'],
  );
  assert.match(stderr, /worksheet\.html exists already/);
  assert.equal(cli(['pack', used, '--force', '--seed', '2']).status, 0);
  assert.match(readFileSync(join(used, 'worksheet.html'), 'utf8'), /class="maze"/);
  assert.notEqual(readFileSync(join(used, 'worksheet.html'), 'utf8'), read('worksheet.html'));
  assert.equal(cli(['pack', join(used, 'worksheet.html')]).status, 2);
});
