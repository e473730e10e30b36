// The clock by which the command tells that a program is waiting.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UsageMonitor } from '../../src/cli/check/usage-monitor.ts';

test("it counts the time that it watched, and not the command's own pause", (context) => {
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const monitor = new UsageMonitor(process.pid);
  const after = (milliseconds) => {
    now += milliseconds;
    return monitor.secondsByTheClock;
  };
  assert.deepEqual([125, 125, 60_000, 125].map(after), [0.125, 0.25, 0.5, 0.625]);
  now += 60_000;
  assert.equal(monitor.secondsAtExit, 0.875);
});
