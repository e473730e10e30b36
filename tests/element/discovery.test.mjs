import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signal } from '@preact/signals-core';
import { readMaze } from '../../src/model/maze.ts';
import { Playback } from '../../web/state/playback.ts';
import { Recording } from '../../web/views/solve/recording.ts';
import { EXAMPLE, familyMaze, variedMaze, walled } from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';

/** Plays a discovery to its end on a clock of our own, and notes what it had found at each tick. */
function watch(context, text, drawingMilliseconds = 0) {
  let now = 0;
  let timer;
  context.mock.method(performance, 'now', () => now);
  context.mock.method(globalThis, 'setTimeout', (action, wait = 0) => {
    timer = { action, wait };
    return timer;
  });
  const ticks = [];
  const recording = new Recording(readMaze(text), () => playback.pause());
  Array.from(recording.work);
  const playback = new Playback(
    { speed: signal(1), running: signal(true) },
    {
      track: () => recording.track.value,
      pausedAt: signal(),
      onTick(from) {
        const depth = playback.step;
        const wins = recording.winsBetween(from, depth);
        ticks.push({ depth, found: recording.foundWithin(depth), wins });
      },
    },
  );
  for (playback.play(); playback.playing; ) {
    now += Math.max(timer.wait, drawingMilliseconds);
    timer.action();
  }
  context.mock.restoreAll();
  return { ticks, seconds: now / 1000 };
}

const MAZES = [
  EXAMPLE,
  walled('BBB M11'),
  walled('BBB M11 O12 O13'),
  familyMaze('tree', 25),
  variedMaze(3, 25),
  ...[1, 2, 4, 5].map((seed) => variedMaze(seed)),
];

test('any discovery takes 5 to 10 seconds', (context) => {
  for (const text of [...MAZES, walled('BBB'), familyMaze('leaky', 25)]) {
    const { seconds } = watch(context, text);
    assert.ok(seconds >= 5 && seconds <= 10, `${seconds} s for\n${text}`);
  }
});

test('it ends on time on a machine that draws only five frames a second', (context) => {
  const { seconds } = watch(context, familyMaze('tree', 25), 200);
  assert.ok(seconds <= 10, `${seconds} s`);
});

test("each board is found once, at the depth of the oracle's shortest walk", (context) => {
  for (const text of MAZES) {
    const { distances, boards } = plainSearch(text);
    const { ticks } = watch(context, text);
    const shown = [];
    for (const { depth, found, wins } of ticks) {
      shown.push(...wins.map(({ board }) => board));
      const due = boards.filter((board) => distances.get(board) <= depth);
      assert.deepEqual([found, shown.toSorted()], [due.length, due]);
    }
    assert.equal(shown.length, boards.length);
  }
});
