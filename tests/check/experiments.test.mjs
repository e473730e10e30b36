// Changes to a failing maze, and what a report makes of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reportAsJson, reportAsText } from '../../src/check/diagnose/report-text.ts';
import { changesOf, PAPER_CHANGES } from '../../src/check/ladder/changes.ts';
import { scattered } from '../../src/check/ladder/shapes.ts';
import { readMaze, walledIn } from '../../src/model/maze.ts';
import { plainSearch } from '../support/oracle.mjs';
import { check } from '../support/scripted.mjs';

const winsOf = (maze) => [...plainSearch(maze).distances.keys()].sort();

test('every changed maze is legal and new, and one with the same papers has the same wins', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const maze = scattered(5 + (seed % 2), 0.3, 0.5, seed * 7919);
    const changes = changesOf(readMaze(maze));
    assert.equal(new Set([maze, ...changes.map((one) => one.maze)]).size, changes.length + 1);
    for (const { kind, change, maze: changed } of changes) {
      readMaze(changed, { strict: true });
      if (![...PAPER_CHANGES, 'paper-beyond'].includes(kind))
        assert.deepEqual(winsOf(changed), winsOf(maze), change);
    }
  }
  for (const { maze } of changesOf(readMaze(scattered(25, 0.2, 0.01, 1))))
    readMaze(maze, { strict: true });
});

test('a change does what its words say', () => {
  const changes = changesOf(readMaze(walledIn(['BBB M11', 'O12'])));
  for (const [words, rows] of Object.entries({
    'move everything one column to the right': ['### BBB M11', '### O12'],
    'mirror the maze left to right': ['M11 BBB', '### O12'],
    'mirror the maze top to bottom': ['O12', 'BBB M11'],
    'turn the maze a quarter right': ['O12 BBB', '### M11'],
    'turn the maze a quarter left': ['M11', 'BBB O12'],
    'add a floor cell after each dead end': ['BBB M11 ...', 'O12', '...'],
    'put a floor cell between all neighbouring cells': ['BBB ... M11', '...', 'O12'],
    'swap the two digits on every paper': ['BBB M11', 'O21'],
  }))
    assert.equal(changes.find(({ change }) => change === words).maze, walledIn(rows), words);
});

test('the simplest change that makes the program right is told, with both mazes', async () => {
  const report = await check(({ maze }) => /^###BBB/m.test(maze) && { stdout: '0\n' });
  const { experiments } = reportAsJson(report);
  assert.deepEqual(experiments[0], {
    change: 'move everything one column to the right',
    maze: walledIn(['### BBB M11 O12 O13']),
    got: 1,
  });
  for (const { maze, got } of experiments) assert.deepEqual([winsOf(maze).length, got], [1, 1]);
  assert.match(reportAsText(report), /^ {2}###BBBM11.*Move everything.*^ {2}######BBBM11/ms);
  assert.deepEqual(reportAsJson(await check(() => ({}))).experiments, []);
});

test('a ladder maze with many wins is shrunk, and loses the sentence about the larger one', async () => {
  const { failure } = await check(({ maze, count }) => {
    const contested = /M21.*O21/.test(maze) && /M31.*O31/.test(maze);
    return contested && count > 0 && { stdout: `${count - 1}\n` };
  });
  assert.ok(failure.expected <= 3, failure.maze);
  assert.equal(failure.says, '');
});
