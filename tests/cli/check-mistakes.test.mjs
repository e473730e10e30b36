import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'maze-tac-toe';
import { cli, scratch } from '../support/command.mjs';
import { pathTo } from '../support/mazes.mjs';
import { buildStudent, CATALOGUE } from '../support/student.mjs';

const student = buildStudent(scratch());
const openCells = (maze) => maze.match(/\.\.\.|BBB|[MO]\d\d/g).length;

function check(...args) {
  const { status, stdout } = cli(['check', '--json', ...args]);
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === 'pass' ? 0 : 1);
  if (report.maze) assert.equal(solve(report.maze, { strict: true }).count, report.expected);
  return report;
}

function assertCaught(words, mistakes, mostCells = 9) {
  const report = check('--', student, ...words);
  assert.deepEqual([report.verdict, report.mistakes], ['wrong-answer', mistakes]);
  assert.notEqual(report.got, report.expected);
  assert.ok(openCells(report.maze) <= mostCells, report.maze);
}

for (const [index, id] of CATALOGUE.entries()) {
  for (const order of index < 3 ? ['NESW', 'SNEW', 'WENS', 'ESWN'] : ['NESW']) {
    test(`${id} is caught, shrunk and named, going ${order}`, () =>
      assertCaught([order, id], [id]));
  }
}

test('a rule against turning back, and a cap on depth, are capped-visits', () => {
  assertCaught(['SNEW', 'no-turning-back'], ['capped-visits']);
  assertCaught(['NESW', 'depth-cap'], ['capped-visits'], 14);
});

test('two bugs, or an unknown one, are caught and not misnamed', () => {
  for (const bugs of [
    ['no-reverse', 'plays-on'],
    ['centre-m', 'counts-arrivals'],
    ['cell-only-visited', 'no-middle-lines'],
    ['needs-a-corner'],
    ['eight-for-seven'],
  ]) {
    assertCaught(['NESW', ...bugs], []);
  }
});

test('a short row buffer is caught and named', () =>
  assertCaught(['NESW', 'short-row-buffer'], ['short-row-buffer']));

test('a key in which (1, 11) equals (11, 1) is caught and not misnamed', () =>
  assertCaught(['NESW', 'joined-key'], [], 26));

test("Python's recursion limit is caught and named", () => {
  const { verdict, mistakes } = check(pathTo('tests/programs/too_deep.py'));
  assert.deepEqual([verdict, mistakes], ['crash', ['deep-recursion']]);
});

for (const file of ['correct.cpp', 'student.c', 'misnamed.java']) {
  test(`the correct program ${file} passes`, () => {
    const report = check('--time-limit', '60', pathTo(`tests/programs/${file}`));
    assert.deepEqual(report, {
      verdict: 'pass',
      maze: null,
      expected: null,
      got: null,
      mistakes: [],
    });
  });
}

test('the report has the maze, both answers, the boards, a hint and a link', () => {
  const { stdout, stderr } = cli(['check', '--', student, 'NESW', 'plays-on']);
  assert.match(stdout, /^Wrong answer\.\n\nIt fails on this maze:\n {2}\d\n {2}###/);
  assert.match(stdout, /Expected: 1\nGot: +2\n\nThe winning boards:\n {2}MOO\n/);
  assert.match(stdout, /Likely mistake: .* \(plays-on\)\.\nHint: .*file:.*index\.html#v=1&maze=/s);
  assert.match(stderr, /not in a sandbox.*Trying known mistakes.*Shrinking/s);
});
