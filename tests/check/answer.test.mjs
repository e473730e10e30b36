// Finding the answer among other output.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../src/api/index.ts';
import { BOARD_LINE } from '../../src/check/judge/answer.ts';
import { SURVEY } from '../../src/check/judge/survey.ts';
import { keepBothEnds } from '../../src/check/languages/limits.ts';
import { check, summary } from '../support/scripted.mjs';

const steps = (maze) =>
  [...maze.matchAll(/[MO]\d\d|\.\.\./g)].slice(0, 20).map(({ index }) => index);

const HABITS = {
  'lines before': (n, { maze }) => `${steps(maze).join('\n')}\n${n}\n`,
  'lines after': (n, { maze }) => `${n}\n${steps(maze).join('\n')}\n`,
  'lines on both sides': (n, { maze }) =>
    `${steps(maze)
      .map((at) => `at ${at}\n`)
      .join('')}${n}\nseen ${steps(maze).length}\n`,
  'the size, on its own line': (n, { size }) => `${size}\n${n}\n${size}\n`,
  'a time': (n) => `${n}\ntook 1 ms, 0.001 s\n`,
  'a label that begins with "Board"': (n) => `Board count: ${n}\n`,
  'a stray digit before it': (n) => `2${n}\n`,
  'a stray 0 after it': (n) => `${n}0\n`,
  'the size joined to it': (n, { size }) => `${size}${n}\n`,
  'lines, and then a stray digit': (n, { maze }) => `${steps(maze).join('\n')}\n1${n}\n`,
  'a label': (n) => `Answer: ${n}\n`,
  'numbers on its line': (n, { maze }) => `${steps(maze).join(' ')} ${n}\n`,
  'a board glued to it': (n) => `MOO------${n}\n`,
  'board lines': (n) => `board 0\nboard 7\n${n}\n`,
  'a flag that is 0 or 1': (n, { count }) => `${n}\nany? ${Math.min(count, 1)}\n`,
};

test('the survey has the answers that it claims', () => {
  assert.deepEqual(
    SURVEY.map((maze) => solve(maze).count),
    [0, 0, 0, 1, 1, 1, 2, 3, 8],
  );
});

for (const [name, print] of Object.entries(HABITS)) {
  test(`with ${name}, right logic breaks no rule, and wrong logic breaks its own`, async () => {
    for (const [answer, ...expected] of [
      [({ count }) => count, 'bad-output', null],
      [
        ({ count, maze }) => count + /#BBBM11O12O13M33#|#M33O13O12M11BBB#/.test(maze),
        'wrong-answer',
        'stops-at-win',
      ],
      [({ count }) => Math.min(count, 1), 'wrong-answer', 'branches'],
    ]) {
      const report = await check((run) => ({ stdout: print(answer(run), run) }));
      assert.deepEqual(summary(report), [...expected, 'debug-output']);
    }
  });
}

test('a program that always answers 0 is told so, among its debugging lines', async () => {
  for (const habit of ['lines before', 'lines on both sides', 'a label', 'a time']) {
    const report = await check((run) => ({ stdout: HABITS[habit](0, run) }));
    assert.deepEqual([report.rule, report.failure.got], ['one-win', 0], habit);
  }
});

test('where no number behaves like an answer, no rule is blamed', async () => {
  for (const print of [
    ({ size }) => `read ${size} rows\n`,
    () => 'visited 0\n',
    ({ count }) => `0\n${count + 1}\n`,
  ]) {
    const report = await check((run) => ({ stdout: print(run) }));
    assert.deepEqual(summary(report), ['bad-output', null]);
    assert.match(report.headline, /cannot tell/);
  }
});

test('stray digits are named, and a wrong answer that only looks like them is not excused', async () => {
  const messageOf = async (print) =>
    (await check(({ count }) => ({ stdout: print(count) }))).warnings[0].message;
  assert.match(await messageOf((n) => `2${n}\n`), /extra 2 just before .* 0 comes out as 20\./);
  assert.match(await messageOf((n) => `0${n}\n`), /extra 0 just before/);
  const tenfold = await check(({ count }) => ({ stdout: `${10 * count}\n` }));
  assert.deepEqual([tenfold.verdict, tenfold.warnings], ['wrong-answer', []]);
});

test('a label with a number is no board line', () => {
  const isBoard = (line) => line.match(BOARD_LINE) !== null;
  const labels = [
    'Board count: 1',
    'board_total = 12',
    'BoardCount 3\r',
    'board(s): 0',
    'Boards: 1',
  ];
  assert.deepEqual(labels.filter(isBoard), []);
  const boards = ['board 12', 'board: 7', 'board MOO...... 3', 'board [None, 1]', 'board [I@1b6d'];
  assert.deepEqual(boards.filter(isBoard), boards);
});

test('a log is not the answer, even if it holds one number', async () => {
  const logs = (n, count) => ({ stdout: `${n}\n`, written: { 'debug.log': `${count}\n` } });
  assert.deepEqual(summary(await check(({ count, size }) => logs(count, size))), ['pass', null]);
  assert.deepEqual(summary(await check(({ count }) => logs(0, count))), [
    'wrong-answer',
    'one-win',
  ]);
});

test('long output is cut between lines, so no part of one passes for other output', () => {
  const line = "board ['M', '.', '.', '.', '.', '.', '.', '.', '.']";
  const kept = keepBothEnds(`${`${line}\n`.repeat(20_000)}8\n`);
  assert.deepEqual([...new Set(kept.split('\n'))], [line, '[...]', '8', '']);
  assert.match(keepBothEnds('x'.repeat(1e6)), /^x+\n\[\.\.\.\]\nx+$/);
});
