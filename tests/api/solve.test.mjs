import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve, walk } from 'maze-tac-toe';
import {
  ALL_FAMILIES,
  CLEAN,
  casesIn,
  EXAMPLE,
  familyMaze,
  OFFICIAL,
  UNLESS_OFFICIAL,
  variedMaze,
} from '../support/mazes.mjs';
import { ALL_BOARDS, floodPerMask, plainSearch, replay, wins } from '../support/oracle.mjs';

/** Compares the set of boards, and up to `walks` of the walks. Returns the count. */
function assertLikePlainSearch(maze, walks) {
  const { boards, distances } = plainSearch(maze);
  const solution = solve(maze);
  assert.deepEqual(solution.boards, boards, maze);
  assert.equal(solution.count, boards.length);
  for (const board of boards.filter((_, i) => i % Math.ceil(boards.length / walks) === 0)) {
    const { cells, shortest } = walk(maze, board);
    assert.equal(replay(maze, cells), board, maze);
    if (Number.parseInt(maze, 10) > 64) assert.equal(shortest, false);
    else
      assert.deepEqual(
        [shortest, cells.length - 1],
        [true, distances.get(board)],
        `${maze}${board}`,
      );
  }
  return solution.count;
}

test('the worked example has eight boards, sorted as strings', () => {
  const boards = [
    '......OOM',
    '....O.OOM',
    '..M.O.OOM',
    'O.....OOM',
    'O...O..OM',
    'O...O.MOM',
    'O.M.O..OM',
    'O.M.O.MOM',
  ];
  assert.deepEqual({ ...solve(EXAMPLE) }, { count: 8, boards, warnings: [] });
});

test("the contest's tests get their answers", UNLESS_OFFICIAL, () => {
  for (const { path, text, count } of OFFICIAL) {
    assert.equal(solve(readFileSync(path), { strict: true }).count, count);
    assert.equal(assertLikePlainSearch(text, 40), count);
  }
});

test('the mazes that expose mistakes get their answers', () => {
  for (const { name, text, count } of casesIn('tests/cases/mistakes'))
    assert.equal(solve(text).count, count, name);
});

test('2,000 seeded mazes give the same boards and walk lengths as the plain search', () => {
  let nonzero = 0;
  for (let seed = 0; seed < 2000; seed++)
    nonzero += assertLikePlainSearch(variedMaze(seed), Infinity) > 0;
  assert.ok(nonzero > 1200, `only ${nonzero} had a win`);
});

for (const size of [8, 9, 10, 16, 17, 18, 63, 64, 65, 66]) {
  test(`at size ${size}, near a tile's edge, boards and walks match the plain search`, () => {
    const counts = Array.from({ length: 10 }, (_, seed) =>
      assertLikePlainSearch(variedMaze(size * 100 + seed, size), 8),
    );
    assert.ok(counts.some((count) => count > 0));
  });
}

const turned = {
  'as made': (grid) => grid,
  'upside down': (grid) => grid.map((row) => row.toReversed()).reverse(),
  transposed: (grid) => grid.map((_, column) => grid.map((row) => row[column])),
};

for (const family of Object.keys(ALL_FAMILIES)) {
  test(`large ${family} mazes match a simple flood for each mask, however they are turned`, () => {
    for (const [size, seed] of [
      [25, 2],
      [25, 3],
      [72, 4],
      [161, 5],
    ]) {
      const grid = familyMaze(family, size, seed)
        .trim()
        .split('\n')
        .slice(1)
        .map((row) => row.match(/.../g));
      const expected = floodPerMask(familyMaze(family, size, seed));
      for (const [name, turn] of Object.entries(turned)) {
        const maze = `${size}\n${turn(grid)
          .map((row) => row.join(''))
          .join('\n')}\n`;
        assert.deepEqual(solve(maze).boards, expected, `${size} ${name}`);
        for (const board of expected.slice(-2))
          assert.equal(replay(maze, walk(maze, board).cells), board);
      }
    }
  });
}

test('a walk in the largest maze is valid, and does not claim to be shortest', () => {
  const maze = familyMaze('gates', 1024);
  const board = solve(maze).boards.find((candidate) => candidate.startsWith('M'));
  const { cells, shortest } = walk(maze, board);
  assert.deepEqual([replay(maze, cells), shortest], [board, false]);
});

test('there is no walk to a board on which no game ends, in a small maze or a large one', () => {
  for (const maze of [EXAMPLE, variedMaze(6502, 65)]) {
    const reachable = new Set(solve(maze).boards);
    const others = ALL_BOARDS.filter(
      (board, i) => !reachable.has(board) && i % (wins(board) ? 7 : 200) === 0,
    );
    for (const board of others) assert.equal(walk(maze, board), null, board);
  }
});

test('boards that are read late belong to their own maze, even if its bytes were reused', () => {
  const bytes = new TextEncoder().encode(CLEAN);
  const [first, second] = [solve(bytes), solve(EXAMPLE)];
  bytes.fill(0);
  assert.deepEqual(first.boards, plainSearch(CLEAN).boards);
  assert.equal(JSON.parse(JSON.stringify(second)).boards.length, 8);
});

test('a malformed board or maze argument is refused', () => {
  assert.throws(() => walk(EXAMPLE, 'MOOx.....'), {
    name: 'MazeError',
    code: 'bad-board',
    column: 4,
  });
  for (const board of ['', 'MOO', 'MOO.......', undefined, 7])
    assert.throws(() => walk(EXAMPLE, board), { code: 'bad-board' });
  for (const maze of [undefined, null, 7, {}])
    assert.throws(() => solve(maze), { code: 'bad-argument' });
});
