import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, solve } from 'maze-tac-toe';
import { CLEAN, EXAMPLE, familyMaze, variedMaze, walled } from '../support/mazes.mjs';
import { ALL_BOARDS, plainSearch, replay, wins } from '../support/oracle.mjs';

const without = (board, square) => `${board.slice(0, square)}.${board.slice(square + 1)}`;
const lettersOf = (board) =>
  [...board].flatMap((letter, square) => (letter === '.' ? [] : [square]));
const paperFor = (board, square) =>
  `${board[square]}${Math.floor(square / 3) + 1}${(square % 3) + 1}`;
const places = (cells) => cells.map(({ row, column }) => `${row},${column}`);

function expectedReason(maze, board, reachable) {
  if (!wins(board)) return 'no-line';
  if (lettersOf(board).every((square) => wins(without(board, square)))) return 'wins-earlier';
  if (lettersOf(board).some((square) => !maze.includes(paperFor(board, square))))
    return 'missing-paper';
  return reachable ? null : 'blocked';
}

test('on all 19,683 boards of several mazes, it agrees with solve and gives the first reason', () => {
  for (const maze of [
    EXAMPLE,
    CLEAN,
    variedMaze(12),
    familyMaze('dense', 7),
    familyMaze('tree', 25, 3),
  ]) {
    const boards = new Set(solve(maze).boards);
    for (const board of ALL_BOARDS) {
      const { reachable, reason, fullest, obstacles, needed, message } = explain(maze, board);
      assert.equal(reachable, boards.has(board));
      assert.equal(reason, expectedReason(maze, board, reachable));
      if (reason !== 'blocked') continue;
      assert.ok(
        lettersOf(fullest).every((square) => fullest[square] === board[square]) && !wins(fullest),
      );
      assert.ok(obstacles.length > 0 && needed.length > 0, `${maze}${board}`);
      assert.doesNotMatch(message, /undefined|crosses[.,]| {2}/);
    }
  }
});

test('a reachable board comes with its walk', () => {
  assert.equal(replay(EXAMPLE, explain(EXAMPLE, 'O.M.O.MOM').walk.cells), 'O.M.O.MOM');
  assert.equal(explain(EXAMPLE, 'MOO......').walk, null);
});

test('missing papers are named', () => {
  const { missing, message } = explain(EXAMPLE, 'MOO......');
  assert.deepEqual(missing, ['O12', 'O13']);
  assert.equal(message, 'The maze has no paper O12 or O13.');
});

test('only the papers on the way to a needed one are in her way', () => {
  const why = explain(walled('O12 BBB O11 M11', 'O13 M33'), 'MOO......');
  assert.equal(why.fullest, '.OO......');
  assert.deepEqual([why.region, why.obstacles, why.needed].map(places), [
    ['1,1', '1,2', '2,1'],
    ['1,3'],
    ['1,4'],
  ]);
  assert.equal(
    why.message,
    'Bessie can write 2 of the 3 letters. Every way to M11 crosses O11. Stepping on O11 takes the top left, where M is needed.',
  );
});

test('walls that seal a paper off are in her way', () => {
  const why = explain(walled('O12 BBB ### M11', 'O13'), 'MOO......');
  assert.deepEqual(places(why.obstacles), ['0,4', '1,3', '1,5', '2,4']);
  assert.match(why.message, /Walls seal off every M11/);
});

test('a paper that would end the game too soon is in her way', () => {
  const why = explain(walled('BBB M11 O12 O13 O33'), 'MOO.....O');
  assert.deepEqual([why.fullest, places(why.obstacles)], ['MO.......', ['1,4']]);
  assert.match(why.message, /Stepping on O13 next would end the game too soon/);
});

test('a dead end is not blamed, even if its paper would end the game', () => {
  const why = explain(EXAMPLE, '..M...OOM');
  assert.deepEqual([why.obstacles, why.needed].map(places), [['2,3'], ['1,5', '5,5']]);
  assert.equal(
    why.message,
    'Bessie can write 3 of the 4 letters, but only 2 without ending the game. Every way to M13 crosses O22. Stepping on O22 takes the centre, which must stay empty.',
  );
});

test('a walled-off paper hides neither the other papers that she needs, nor what she can write', () => {
  const why = explain(walled('BBB M11 O12 O13 ### O33'), 'MOO.....O');
  assert.deepEqual(places(why.needed), ['1,4', '1,6']);
  assert.equal(
    why.message,
    'Bessie can write 3 of the 4 letters, but only 2 without ending the game. Walls seal off every O33.',
  );
});

test('when each of the last letters would end the game, those are in her way', () => {
  const why = explain(walled('BBB M11 O12 O21 O13', '### ### ### O31'), 'MOOO..O..');
  assert.deepEqual(places(why.obstacles), ['1,5', '2,4']);
  assert.match(why.message, /Stepping on O13 or O31 next would end the game too soon\.$/);
});

test('the number of letters that she can write is the most that any game has', () => {
  for (let seed = 0; seed < 12; seed++) {
    const maze = variedMaze(seed);
    const built = plainSearch(maze).built;
    for (const board of ALL_BOARDS.filter((board, i) => i % 23 === seed && wins(board))) {
      const { reason, fullest, message } = explain(maze, board);
      if (reason !== 'blocked') continue;
      const parts = built.filter((part) => lettersOf(part).every((at) => part[at] === board[at]));
      const most = (boards) => Math.max(...boards.map((part) => lettersOf(part).length));
      assert.equal(lettersOf(fullest).length, most(parts.filter((part) => !wins(part))));
      assert.ok(message.startsWith(`Bessie can write ${most(parts) || 'none'} of`), message);
    }
  }
});
