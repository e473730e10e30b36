// What the checker does about long waits: it shows their progress, and ends those that are too long.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Statuses } from '../../web/runners/checker/statuses.ts';
import { compileDeadline, OurLimit } from '../../web/runners/checker/toolchain.ts';
import { fetchIndex } from '../../web/runners/folder.ts';

test('an estimated bar only grows, never fills, and stops with its activity', (context) => {
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  context.mock.timers.enable({ apis: ['setInterval'] });
  const statuses = new Statuses();
  const heard = [];
  statuses.tell('Compiling', 3);
  statuses.sendTo(({ fraction }) => heard.push(fraction));
  for (now = 250; now <= 10_000; now += 250) context.mock.timers.tick(250);
  assert.equal(heard.length, 41);
  assert.ok(heard.every((fraction, at) => fraction < 1 && (at === 0 || fraction > heard[at - 1])));

  statuses.tell('Running');
  context.mock.timers.tick(1000);
  assert.deepEqual(heard.slice(41), [undefined]);
});

test('compiling is ended after a minute, as a limit of ours', (context) => {
  context.mock.timers.enable({ apis: ['setInterval'] });
  const deadline = compileDeadline('Is an array huge?');
  context.mock.timers.tick(59_000);
  assert.equal(deadline.aborted, false);
  context.mock.timers.tick(1000);
  assert.ok(deadline.reason instanceof OurLimit);
  assert.match(deadline.reason.message, /time limit of 60 seconds\. Is an array huge\?$/);
});

test('a download that stays silent is given up, and can be tried again', async (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const neverAnswer = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  context.mock.method(globalThis, 'fetch', neverAnswer);
  const fetching = fetchIndex('http://127.0.0.1/compilers/');
  context.mock.timers.tick(30_000);
  await assert.rejects(fetching, { kind: 'unreachable', message: /Check your connection/ });
});
