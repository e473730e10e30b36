// The page's time limit, with a runtime that only says how long each program would have taken.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Timer } from '../../web/runners/checker/timer.ts';

const [LIMIT, YARDSTICK] = [2, 0.1];

/** A program is the seconds that it needs outside a browser. */
function runSlowed(timer, program, slowdown, pause = () => 0) {
  const run = async (seconds) => ({ ending: 'finished', seconds: seconds * slowdown + pause() });
  const runtime = async () => ({ worker: {}, call: (ask) => ask({ run }) });
  return timer.run(program, { maze: '', files: [] }, LIMIT, {
    runtime,
    yardstick: async () => YARDSTICK,
  });
}

test('a time near the limit is the same on a fast computer and a busy one, in any order', async () => {
  const timer = new Timer(YARDSTICK);
  for (const slowdown of [1, 8, 0.6, 3])
    for (const program of [LIMIT / 2, LIMIT * 2]) {
      const { seconds } = await runSlowed(timer, program, slowdown);
      assert.equal(seconds.toFixed(3), program.toFixed(3), `slowed ${slowdown} times`);
    }
});

test("a computer that stands still, in the run or in the yardstick's, changes no time", async (context) => {
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  // The program, the yardstick's warm-up, and the yardstick.
  for (const pausedRun of [1, 2, 3]) {
    let runs = 0;
    const pause = () => {
      const seconds = ++runs === pausedRun ? 60 : 0;
      now += 1000 * seconds;
      return seconds;
    };
    const { seconds } = await runSlowed(new Timer(YARDSTICK), 1, 1, pause);
    assert.equal(seconds.toFixed(3), '1.000', `in run ${pausedRun}`);
  }
});

test('a short time is scaled too, without a yardstick for every run', async () => {
  const timer = new Timer(YARDSTICK);
  assert.equal((await runSlowed(timer, 0.06, 5)).seconds.toFixed(3), '0.060');
  let runs = 0;
  const count = () => {
    runs++;
    return 0;
  };
  assert.equal((await runSlowed(timer, 0.08, 5, count)).seconds.toFixed(3), '0.080');
  assert.equal(runs, 1);
});

test('after calibrating, a slow computer runs a long program only once', async () => {
  const timer = new Timer(YARDSTICK);
  const ran = [];
  const run = async (seconds) => {
    ran.push(seconds);
    return { ending: 'finished', seconds: 6 * seconds };
  };
  const runtime = async () => ({ worker: {}, call: (ask) => ask({ run }) });
  const access = { runtime, yardstick: async () => YARDSTICK };
  await timer.calibrate(access);
  await timer.run(1, { maze: '', files: [] }, LIMIT, access);
  assert.equal(ran.filter((seconds) => seconds === 1).length, 1);
});
