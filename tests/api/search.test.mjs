import assert from 'node:assert/strict';
import { test } from 'node:test';
import { search, solve } from 'maze-tac-toe';
import {
  CLEAN,
  EXAMPLE,
  field,
  OFFICIAL,
  UNLESS_OFFICIAL,
  variedMaze,
  walled,
} from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';

const ALGORITHMS = ['dfs', 'bfs'];

function assertAllAgree(maze) {
  const { boards } = plainSearch(maze);
  assert.deepEqual(solve(maze).boards, boards);
  for (const algorithm of ALGORITHMS) {
    const running = search(maze, { algorithm });
    assert.equal(running.advance().done, true);
    assert.deepEqual(running.boards.toSorted(), boards, maze);
  }
}

test('depth first, breadth first, the solver and the oracle agree on seeded mazes', () => {
  for (let seed = 0; seed < 300; seed++) assertAllAgree(variedMaze(seed));
});

test("they agree on the contest's tests", UNLESS_OFFICIAL, () => {
  for (const { text } of OFFICIAL) assertAllAgree(text);
});

test('stepping back and forward again gives the same state', () => {
  for (const algorithm of ALGORITHMS) {
    const running = search(CLEAN, { algorithm });
    const snapshot = () => [running.status, running.boards, running.frontier(1000)];
    const history = Array.from({ length: 400 }, () => [snapshot(), running.advance(1)][0]);
    for (const step of [399, 398, 399, 0, 250, 17]) {
      running.seek(step);
      assert.deepEqual(snapshot(), history[step]);
    }
  }
});

test('a stack takes the newest state and a queue the oldest', () => {
  const taken = ALGORITHMS.map(
    (algorithm) => search(walled('O12 BBB M11'), { algorithm }).advance(4).current.board,
  );
  assert.deepEqual(taken, ['.O.......', 'M........']);
});

test('each step says what it did', () => {
  const running = search(walled('BBB M11 O12 O13'), { algorithm: 'bfs' });
  const events = [running.status.event];
  while (!running.status.done) events.push(running.advance(1).event);
  assert.deepEqual(events.slice(0, 5), ['start', 'take', 'new-state', 'take', 'new-state']);
  assert.equal(events.filter((event) => event === 'new-win').length, 1);
  assert.equal(events.filter((event) => event === 'take').length, running.status.visited);
});

test('searches do not disturb each other', () => {
  const [first, second] = [search(EXAMPLE), search(CLEAN)];
  while (!first.advance(7).done) second.advance(solve(CLEAN).count);
  assert.deepEqual([first.status.count, second.advance().count], [8, 75]);
});

test('it takes 25×25 and no more, and checks its arguments', () => {
  assert.equal(search(field(25)).advance().count, 1);
  assert.throws(() => search(field(26)), { code: 'too-large' });
  assert.throws(() => search(EXAMPLE, { algorithm: 'a*' }), { code: 'bad-argument' });
  assert.throws(() => search(EXAMPLE).advance(-1), { code: 'bad-argument' });
});
