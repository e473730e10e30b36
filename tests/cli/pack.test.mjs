import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { solve } from 'maze-tac-toe';
import { LADDER } from '../../src/check/ladder/ladder.ts';
import { AS_HEAVY_AS_THE_CONTEST } from '../../src/check/ladder/large.ts';
import { RULE_IDS } from '../../src/check/ladder/rules.ts';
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

test('there are 27 valid tests, rightly answered, in the order of the ladder, with every rule', () => {
  assert.deepEqual([made.status, tests.length], [0, 27]);
  const rungs = [...LADDER, AS_HEAVY_AS_THE_CONTEST];
  const places = tests.map(({ maze }) => rungs.findIndex((rung) => rung.maze === maze));
  assert.deepEqual(
    places,
    places.toSorted((a, b) => a - b),
  );
  assert.deepEqual([...new Set(places.map((place) => rungs[place].rule))], RULE_IDS);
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
  const [key, sheet] = [read('answer-key.html'), read('worksheet.html')];
  const sections = key.split('<section').slice(1);
  for (const [index, letter] of [...'ABCD'].entries()) {
    const [, boards] = new RegExp(`Maze ${letter}: (\\d) winning board`).exec(sections[index]);
    assert.equal(sections[index].match(/with Bessie(&#39;|')s walk/g).length, Number(boards));
    assert.ok(sheet.includes(`<h2>Maze ${letter}</h2>`));
  }
  const rows = [...key.matchAll(/<tr><td>(\d+)<\/td><td>([\d,]+)</g)];
  assert.deepEqual(
    rows.map(([, number, answer]) => [Number(number), Number(answer.replace(',', ''))]),
    tests.map(({ count }, index) => [index + 1, count]),
  );
  assert.match(sheet, /Open <b>Debug<\/b>/);
  assert.doesNotMatch(sheet.slice(sheet.indexOf('class="task"')), /\d winning board|s walk/);
});

test("the worksheet asks for a name in the file's name, and has a place for the page's address", () => {
  assert.match(read('worksheet.html'), /your name in the file's name.*The page's address:/s);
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
  assert.match(readFileSync(join(used, 'worksheet.html'), 'utf8'), /<h2>Maze A/);
  assert.notEqual(readFileSync(join(used, 'worksheet.html'), 'utf8'), read('worksheet.html'));
  assert.equal(cli(['pack', join(used, 'worksheet.html')]).status, 2);
});
