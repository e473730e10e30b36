// How the command reads a program's time and memory, and tells that it is waiting.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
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

const ON_LINUX = { skip: process.platform !== 'linux' };

test('a reading agrees with Node, whatever the process is called', ON_LINUX, async () => {
  const megabytes = process.memoryUsage.rss() / 2 ** 20;
  process.title = 'a) b 1 2 (c';
  const usedSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const monitor = new UsageMonitor(process.pid);
  const before = usedSeconds();
  await monitor.read();
  // Linux rounds both parts of the time down. The loader's compiler may be a child, which counts too.
  assert.ok(monitor.seconds > before - 0.03 && monitor.seconds < 5 * before, `${monitor.seconds}`);
  const share = monitor.megabytes / megabytes;
  assert.ok(share > 0.8 && share < 2, `${share}`);
});

test(
  'a reading keeps no file open, which a later close could confuse with ours',
  ON_LINUX,
  async () => {
    const before = readdirSync('/proc/self/fd');
    await new UsageMonitor(process.ppid).read();
    assert.deepEqual(readdirSync('/proc/self/fd'), before);
  },
);
