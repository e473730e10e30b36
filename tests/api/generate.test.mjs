import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { generate, solve } from 'maze-tac-toe';

function isConnected(maze) {
  const size = Number.parseInt(maze, 10);
  const cells = maze.replace(/^\d+|\n/g, '').match(/.../g);
  const reached = new Set([cells.indexOf('BBB')]);
  for (const cell of reached) {
    for (const next of [cell - 1, cell + 1, cell - size, cell + size])
      if (cells[next] !== '###') reached.add(next);
  }
  return reached.size === cells.filter((cell) => cell !== '###').length;
}

test('every contest size gives a valid maze with a win and nothing sealed off', () => {
  for (let size = 4; size <= 25; size++) {
    for (let seed = 0; seed < 20; seed++) {
      const maze = generate({ size, seed });
      assert.equal(Number.parseInt(maze, 10), size);
      assert.ok(solve(maze, { strict: true }).count > 0 && isConnected(maze), maze);
    }
  }
});

test('the smallest and the largest size work, and no others', () => {
  assert.equal(solve(generate({ size: 3, seed: 1 })).count, 0);
  assert.ok(solve(generate({ size: 1024, seed: 1 })).count > 0);
  for (const size of [2, 1025, 7.5, '7', undefined])
    assert.throws(() => generate({ size, seed: 1 }), { code: 'bad-argument' });
});

test('a seed gives the same maze for ever, and another seed another', () => {
  const mazes = [7, 12, 25, 101].map((size) =>
    generate({ size, seed: 2 ** 32 - 1, minCount: 5, maxCount: 9 }),
  );
  assert.equal(
    createHash('sha256').update(mazes.join('')).digest('hex').slice(0, 16),
    '0a326197aa64cad2',
  );
  assert.notEqual(generate({ size: 15, seed: 1 }), generate({ size: 15, seed: 2 }));
});

test('it meets a range of answers', () => {
  for (const [size, minCount, maxCount] of [
    [9, 0, 0],
    [6, 2, 2],
    [7, 1, 1],
    [9, 13, 13],
    [15, 100, 120],
    [25, 3000, 4000],
    [25, 6996, 6996],
    [25, 1, 3],
    [64, 20, 30],
  ]) {
    for (let seed = 0; seed < 5; seed++) {
      const { count } = solve(generate({ size, seed, minCount, maxCount }));
      assert.ok(count >= minCount && count <= maxCount, `${size} ${seed}: ${count}`);
    }
  }
});

test('a large maze meets a narrow range too, with nothing sealed off', () => {
  for (const [size, count] of [
    [128, 0],
    [201, 0],
    [400, 5],
    [400, 100],
  ]) {
    const maze = generate({ size, seed: 1, minCount: count, maxCount: count });
    const solution = solve(maze);
    assert.deepEqual([Number.parseInt(maze, 10), solution.count], [size, count]);
    assert.deepEqual(solution.warnings, []);
    assert.ok(isConnected(maze));
  }
});

test('a request that it cannot meet ends with a message', () => {
  assert.throws(() => generate({ size: 5, seed: 1, minCount: 5000 }), {
    code: 'cannot-generate',
    message: /5×5 .* 5000 to 6996/,
  });
  assert.throws(() => generate({ size: 3, seed: 1, minCount: 1 }), { code: 'cannot-generate' });
  assert.throws(() => generate({ size: 9, seed: 1, minCount: 6997 }), { code: 'bad-argument' });
  assert.throws(() => generate({ size: 9, seed: 1, minCount: 5, maxCount: 4 }), {
    code: 'bad-argument',
  });
});
