// The ladder's mazes, and the rule that each known bug breaks.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';
import { battery } from '../../src/check/ladder/battery.ts';
import { LADDER } from '../../src/check/ladder/ladder.ts';
import { AS_HEAVY_AS_THE_CONTEST, GROWING } from '../../src/check/ladder/large.ts';
import { RULE_IDS } from '../../src/check/ladder/rules.ts';
import { readMaze } from '../../src/model/maze.ts';
import { censusOf } from '../../src/model/study.ts';
import { scratch } from '../support/command.mjs';
import { plainSearch } from '../support/oracle.mjs';
import { buildStudent } from '../support/student.mjs';

const student = buildStudent(scratch());
const openCells = (maze) => maze.match(/\.\.\.|BBB|[MO]\d\d/g).length;
const walkLengths = (maze) => [...plainSearch(maze).distances.values()];

async function check(order, ...bugs) {
  const run = async ({ maze }) => {
    const stdout = execFileSync(student, [order, ...bugs], { input: maze, encoding: 'utf8' });
    return { ending: 'finished', stdout, stderr: '', seconds: 0 };
  };
  const report = await diagnose({ run, seconds: 2 });
  assert.equal(report.verdict, 'wrong-answer');
  const { maze, expected, got } = report.failure;
  assert.equal(expected, walkLengths(maze).length);
  assert.equal(got, Number((await run({ maze })).stdout));
  assert.notEqual(got, expected);
  for (const experiment of report.failure.experiments) {
    assert.equal(walkLengths(experiment.maze).length, expected);
    assert.notEqual(experiment.got, got);
    assert.equal(experiment.got, Number((await run(experiment)).stdout));
  }
  assert.ok(!report.held.includes(report.rule));
  return report;
}

test('every maze is valid in the contest, and the rules first come in their order', () => {
  const rungs = [...LADDER, AS_HEAVY_AS_THE_CONTEST];
  const asked = rungs.flatMap(({ maze, inquiries }) => [
    maze,
    ...inquiries.flatMap(({ mazes }) => mazes),
  ]);
  for (const maze of [...asked, ...battery(), ...GROWING]) readMaze(maze, { strict: true });
  assert.deepEqual([...new Set(rungs.map(({ rule }) => rule))], RULE_IDS);
});

test('no maze is wider than 8 until wide rows have been tried', () => {
  const first = LADDER.findIndex(({ maze }) => Number.parseInt(maze, 10) > 8);
  assert.equal(LADDER[first].rule, 'wide-rows');
});

test('the numbers in what a maze says are true', () => {
  const saying = (pattern) => LADDER.filter(({ says }) => pattern.test(says));
  const takes = saying(/takes \d+ steps/);
  assert.deepEqual(
    takes.map(({ maze }) => walkLengths(maze)),
    [[20], [286]],
  );
  assert.deepEqual(
    takes.map(({ says }) => says.match(/\d+/)[0]),
    ['20', '286'],
  );
  assert.ok(Math.max(...walkLengths(saying(/over 1,800/)[0].maze)) > 1800);
  assert.equal(walkLengths(saying(/^162 /)[0].maze).length, 162);
  assert.equal(walkLengths(saying(/^Eight /)[0].maze).length, 8);
});

test("the speed maze is nearly as heavy as the contest's largest test, and no heavier", () => {
  const { cellStates, searchSteps } = censusOf(readMaze(AS_HEAVY_AS_THE_CONTEST.maze));
  assert.ok(cellStates > 2_500_000 && cellStates <= 2_773_740, `${cellStates}`);
  assert.ok(searchSteps > 5_000_000 && searchSteps <= 6_085_748, `${searchSteps}`);
});

const BY_ORDER = ['NESW', 'SNEW', 'WENS', 'ESWN'];
for (const [bug, rule, mistake = bug, orders = ['NESW']] of [
  ['shared-board', 'branches', undefined, BY_ORDER],
  ['cell-only-visited', 'board-in-state', undefined, BY_ORDER],
  ['capped-visits', 'long-walks', undefined, BY_ORDER],
  ['counts-arrivals', 'distinct-boards'],
  ['plays-on', 'stops-at-win'],
  ['centre-m', 'spare-letters'],
  ['overwrites', 'filled-stays'],
  ['no-middle-lines', 'every-line'],
  ['no-anti-diagonal', 'every-line'],
  ['no-reverse', 'every-line'],
  ['short-row-buffer', 'wide-rows'],
  ['no-turning-back', 'walks-back', 'capped-visits'],
  ['start-is-wall', 'walks-back', null],
  ['needs-a-corner', 'every-line', null],
  ['keeps-winning-letter', 'branches', null, BY_ORDER],
  ['counts-masks', 'distinct-boards', null],
  ['counts-letters', 'distinct-boards', null],
  ['no-east', 'four-directions', null],
  ['any-letters', 'only-moo', null],
]) {
  test(`${bug} breaks ${rule} on a tiny maze`, async () => {
    for (const order of orders) {
      const report = await check(order, bug);
      assert.deepEqual([report.rule, report.mistake], [rule, mistake], order);
      assert.ok(openCells(report.failure.maze) <= 9, report.failure.maze);
    }
  });
}

test('a cap on depth up to 1,000, or on visits up to 100, breaks long-walks', async () => {
  for (const bug of ['depth-cap=3', 'depth-cap=12', 'depth-cap=1000', 'capped-visits=100']) {
    const { rule, mistake } = await check('SNEW', bug);
    assert.deepEqual([rule, mistake], ['long-walks', 'capped-visits'], bug);
  }
});

test('a key in which (1, 11) equals (11, 1) breaks coordinates', async () => {
  const { rule, mistake, held } = await check('NESW', 'joined-key');
  assert.deepEqual([rule, mistake], ['coordinates', null]);
  assert.deepEqual(held, RULE_IDS.slice(0, RULE_IDS.indexOf('coordinates')));
});

test('a key that adds the row to the column breaks coordinates, and is not called a limit', async () => {
  const { rule, mistake } = await check('NESW', 'summed-key');
  assert.deepEqual([rule, mistake], ['coordinates', null]);
});

test('of several bugs the simplest is told, and mending it reaches the next', async () => {
  const bugs = ['no-reverse', 'plays-on', 'centre-m', 'cell-only-visited'];
  for (const [index, bug] of bugs.entries())
    assert.equal((await check('NESW', ...bugs.slice(index))).mistake, bug);
});

test('it says which lines are missed', async () => {
  const { failure } = await check('NESW', 'no-middle-lines');
  assert.deepEqual(failure.findings, [
    'It misses 4 of the 16 ways to spell MOO. Both ways: the middle row and the middle column.',
  ]);
});

test('an undo that rubs out too much is not called overwriting', async () => {
  for (const order of BY_ORDER) {
    const { rule, mistake, failure } = await check(order, 'undoes-too-much');
    assert.ok(['branches', 'filled-stays'].includes(rule), rule);
    assert.notEqual(mistake, 'overwrites');
    assert.match(failure.hints.join(' '), /undo|rubs a letter out/);
  }
});

test('a winning letter that stays behind is not blamed on spare letters', async () => {
  for (const order of [...BY_ORDER, 'NSWE']) {
    const { rule } = await check(order, 'keeps-winning-letter', 'undoes-one-square');
    assert.equal(rule, 'branches', order);
  }
});

test('a wrong number that no mistake gives gets no name', async () => {
  assert.equal((await check('NESW', 'eight-for-seven')).mistake, null);
});
