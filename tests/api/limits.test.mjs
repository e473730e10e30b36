import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { search, solve, walk } from 'maze-tac-toe';
import { ALL_FAMILIES, CLEAN, EXAMPLE, familyMaze, field, pathTo } from '../support/mazes.mjs';

const MAX_BYTES = 16 << 20;
const MEGABYTE = 1e6;

let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    assert.equal(memory, undefined, 'Chromium allows only 123 instances, so all must share one');
    memory = this.exports.memory;
  }
};
const bytesInUse = () => memory.buffer.byteLength;

// Memory never shrinks, so these go from small to large.

test('solving and walking at 25×25 stays within 4 MB', () => {
  for (const family of Object.keys(ALL_FAMILIES)) {
    const maze = familyMaze(family, 25);
    walk(maze, solve(maze).boards.at(-1) ?? 'MOO......');
  }
  assert.ok(bytesInUse() <= 4 * MEGABYTE, String(bytesInUse()));
});

test('memory does not creep over 100,000 calls, good and bad', () => {
  const calls = [
    () => solve(CLEAN).count,
    () => solve(EXAMPLE.toLowerCase()).count,
    () => assert.throws(() => solve(CLEAN.slice(0, 70))),
    () => assert.throws(() => solve(field(26), { strict: true })),
    () => walk(EXAMPLE, '......OOM'),
  ];
  for (const call of calls) call();
  const before = bytesInUse();
  for (let i = 0; i < 100_000; i++) calls[i % 50 < 5 ? i % 5 : i % 2]();
  assert.equal(bytesInUse(), before);
});

test('1024×1024 is solved and walked within 64 MB', () => {
  for (const family of ['dense', 'leaky', 'gates', 'critical']) {
    const maze = familyMaze(family, 1024);
    assert.ok(walk(maze, solve(maze).boards.at(-1)));
  }
  assert.ok(bytesInUse() <= 64 * MEGABYTE, String(bytesInUse()));
});

test('the textbook search stays within 128 MB on the heaviest maze', () => {
  for (const algorithm of ['dfs', 'bfs']) {
    const maze = familyMaze('mixed', 25);
    assert.equal(search(maze, { algorithm }).advance().count, solve(maze).count);
    assert.ok(bytesInUse() <= 128 * MEGABYTE, String(bytesInUse()));
  }
});

test('any number of searches can be under way, in a bounded memory', () => {
  const alone = search(EXAMPLE);
  const searches = Array.from({ length: 5000 }, () => search(EXAMPLE));
  for (const steps of [30, 70]) {
    alone.advance(steps);
    for (const running of searches) running.advance(steps);
  }
  const snapshot = (running) => [running.status, running.boards, running.frontier(9)];
  for (const running of searches) assert.deepEqual(snapshot(running), snapshot(alone));
  assert.equal(searches[0].advance().count, 8);
  assert.ok(bytesInUse() <= 128 * MEGABYTE, String(bytesInUse()));
});

test('the size limit is 1024, with a size line or without', () => {
  const withoutSize = (maze) => maze.slice(maze.indexOf('\n') + 1);
  for (const form of [(maze) => maze, withoutSize]) {
    assert.equal(solve(form(field(1024))).count, 1);
    assert.throws(() => solve(form(field(1025))), { code: 'too-large', line: 1, column: 1 });
  }
  assert.equal(solve('1\nBBB').count, 0);
});

test('the text limit is 16 MiB, counted in bytes', () => {
  const full = CLEAN.padEnd(MAX_BYTES, '\n');
  assert.equal(solve(full).count, 75);
  assert.equal(solve(Buffer.from(full)).count, 75);
  for (const text of [`${full}\n`, Buffer.from(`${full}\n`), `${full.slice(0, -1)}\u00A0`]) {
    assert.throws(() => solve(text), { code: 'text-too-long' });
  }
});

test('one enormous line, and millions of small things, are read to the end', () => {
  for (const filler of ['x', '\n', '\u200B', '... x ', '1 ', '### word\n', 'BBB\nsome words\n']) {
    assert.equal(solve(`${filler.repeat(1_000_000)}\nthe maze:\n${CLEAN}`).count, 75, filler);
  }
  assert.equal(solve(field(1024).replaceAll('\n', '')).count, 1);
  assert.throws(() => solve('#'.repeat(MAX_BYTES)), { code: 'too-large' });
});

test('when the memory cannot grow, that is an error, and the next call works', () => {
  const script = `
    import { search, solve, walk } from 'maze-tac-toe';
    import { EXAMPLE, familyMaze, field } from './tests/support/mazes.mjs';
    const attempts = [() => solve(field(1024)), () => solve(field(560)), () => walk(field(400), 'MOO......'),
      () => search(familyMaze('dense', 25), { algorithm: 'bfs' }).advance()];
    for (const attempt of attempts) {
      try { attempt(); } catch (error) { console.log(error.name, error.code, solve(EXAMPLE).count); }
    }`;
  const flags = ['--wasm-max-mem-pages=30', '--input-type=module', '-e', script];
  const output = execFileSync(process.execPath, flags, { cwd: pathTo(''), encoding: 'utf8' });
  assert.equal(output, 'MazeError out-of-memory 8\n'.repeat(4));
});
