import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discover } from '../../src/model/discovery.ts';
import { cellText, readMaze } from '../../src/model/maze.ts';
import { boardsAt, floodOf } from '../../src/model/study.ts';
import { CLEAN, EXAMPLE, familyMaze, field, variedMaze, walled } from '../support/mazes.mjs';
import { plainSearch, wins } from '../support/oracle.mjs';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("its boards and depths are those of the oracle's shortest walks", () => {
  const varied = Array.from({ length: 40 }, (_, seed) => variedMaze(seed));
  for (const text of [EXAMPLE, CLEAN, '1\nBBB', familyMaze('tree', 25, 3), ...varied]) {
    const maze = readMaze(text);
    const waves = [...discover(maze)];
    const { distances, states } = plainSearch(text);
    const found = waves.flatMap(({ depth, wins }) => wins.map((win) => ({ ...win, depth })));
    assert.equal(found.length, distances.size);
    assert.deepEqual(new Map(found.map(({ board, depth }) => [board, depth])), distances);
    assert.equal(sum(waves.at(-1).reached), states);
    for (const { board, cell } of found) {
      const [letter, row, column] = cellText(maze, cell);
      const square = 3 * (row - 1) + (column - 1);
      assert.equal(board[square], letter);
      assert.ok(!wins(`${board.slice(0, square)}.${board.slice(square + 1)}`));
    }
  }
});

test('a wave moves one cell a step, and returns with new letters', () => {
  const waves = [...discover(readMaze(walled('BBB M11 O12 O13')))];
  assert.deepEqual(
    waves.map(({ reached }) => reached.slice(7, 11).join('')),
    ['1000', '1100', '2110', '2210', '3210'],
  );
  assert.deepEqual(waves[3].wins, [{ cell: 10, board: 'MOO......' }]);
});

test('in the end each cell has every board that can stand on it', () => {
  const maze = readMaze(EXAMPLE);
  const { reached } = [...discover(maze)].at(-1);
  assert.deepEqual(
    [...reached],
    [...reached.keys()].map((cell) => boardsAt(maze, cell).length),
  );
});

test('a discovery goes on rightly after many others have pushed it out of memory', () => {
  const maze = readMaze(EXAMPLE);
  const paused = discover(maze);
  const first = Array.from({ length: 9 }, () => paused.next().value);
  for (let i = 0; i < 50; i++) discover(readMaze(field(25))).next();
  assert.deepEqual([...first, ...paused], [...discover(maze)]);
});

test('it refuses a maze above 25×25', () => {
  assert.throws(() => discover(readMaze(field(26))).next(), { code: 'too-large' });
});

test('flood fill enters each cell once, east before south, and turns back at a win', () => {
  const visits = floodOf(readMaze(walled('BBB M11 O12 O13 O33', 'O11')));
  assert.deepEqual(visits, [
    { cell: 8, board: '.........', parent: -1, newWin: false },
    { cell: 9, board: 'M........', parent: 0, newWin: false },
    { cell: 10, board: 'MO.......', parent: 1, newWin: false },
    { cell: 11, board: 'MOO......', parent: 2, newWin: true },
    { cell: 15, board: 'O........', parent: 0, newWin: false },
  ]);
});
