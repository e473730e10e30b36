// Speed as a measurement. Each program's time is a formula of the maze's states, so nothing is timed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';
import { reportAsText } from '../../src/check/diagnose/report-text.ts';
import { statesIn } from '../../src/check/diagnose/speed.ts';
import { AS_HEAVY_AS_THE_CONTEST, GROWING } from '../../src/check/ladder/large.ts';
import { GAP } from '../../src/check/languages/limits.ts';
import { scripted, summary } from '../support/scripted.mjs';

const HEAVY = statesIn(AS_HEAVY_AS_THE_CONTEST.maze);
const LIMIT = 4;

/** `time` takes the maze's share of the contest's largest test. */
async function timed(time, { language = 'python', lastSeconds, estimated, output } = {}) {
  const asked = [];
  const program = scripted(({ maze, count }) => {
    const states = statesIn(maze);
    asked.push(states);
    const seconds = 0.02 + time(states / HEAVY, maze);
    const stopped = { ending: 'timeout', stdout: '', seconds: LIMIT };
    return seconds > LIMIT ? stopped : { seconds, ...output?.(states, count) };
  });
  const source = { ...program.source, language };
  const report = await diagnose(
    { ...program, source, estimated, seconds: LIMIT },
    undefined,
    lastSeconds,
  );
  return { ...report, most: Math.max(...asked), text: reportAsText(report) };
}

test('a program that is far too slow gets an estimate, without the full run', async () => {
  const report = await timed((share) => 25 * share, { lastSeconds: 60 });
  assert.deepEqual(summary(report), ['timeout', 'speed']);
  assert.ok(report.most < HEAVY / 10);
  assert.match(report.speed.says, /estimate .*about 25 s.*limit is 4 s.*last check .*60 s/);
  assert.doesNotMatch(report.text, /walk to|winning boards/);
});

test('a program that is a little too slow gets the full run, and its own figure', async () => {
  const report = await timed((share) => 4.4 * share);
  assert.deepEqual([...summary(report), report.most], ['timeout', 'speed', HEAVY]);
  assert.match(report.speed.says, /about 4\.4 s/);
  assert.doesNotMatch(report.text, /pass on the judge/);
  const inPage = await timed((share) => 4.4 * share, { estimated: true });
  assert.match(inPage.speed.says, /estimate.*outside a browser.*close to the limit/);
});

test('a slow start, a warm-up or one hiccup does not fail a program', async () => {
  for (const time of [
    (share) => 1.5 + share,
    (share) => 3 * share ** 0.3,
    ...GROWING.map((unlucky) => (share, maze) => share + (maze === unlucky ? 2.5 : 0)),
  ])
    assert.equal((await timed(time)).verdict, 'pass', `${time}`);
  const warmingUp = (share) => Math.min(1.5, 30 * share) + share;
  assert.equal((await timed(warmingUp, { language: 'java' })).verdict, 'pass');
});

test("steady growth asks about the cost of a state, in the program's language", async () => {
  const words = { python: /bytearray/, java: /HashSet/, cpp: /a map/, c: /plain array/ };
  for (const [language, word] of Object.entries(words)) {
    for (const seconds of [6, 400]) {
      const { failure } = await timed((share) => seconds * share, { language });
      assert.match(failure.hints[0], word);
    }
  }
});

test('faster growth asks about repeats, and gives the time as a lower bound', async () => {
  for (const scale of [300, 3000, 100_000]) {
    const { failure, speed } = await timed((share) => scale * share ** 2);
    assert.match(failure.hints[0], /more than once/, `${scale}`);
    assert.match(speed.says, /at least/);
  }
});

test('printing is blamed only when the slow run itself printed a great deal', async () => {
  const output = (_, count) => ({ stderr: 'found one\n'.repeat(count) });
  assert.deepEqual(summary(await timed((share) => 6 * share, { output })), ['timeout', 'speed']);
});

test('a program that prints at every state gets no heavy maze, unless it could still pass', async () => {
  const chatter = (states) => (states > 40_000 ? `at${GAP}at\n` : 'at\n');
  const onOutput = await timed(() => 0, {
    output: (states, count) => ({ stdout: `${chatter(states)}${count}\n` }),
  });
  assert.deepEqual(summary(onOutput), ['bad-output', null, 'debug-output']);
  assert.ok(onOutput.most < 50_000 && !onOutput.held.includes('speed'));
  const onError = await timed(() => 0, { output: (states) => ({ stderr: chatter(states) }) });
  assert.equal(onError.verdict, 'pass');
});

test('a program that runs out of memory hears its time too, if that is over the limit', async () => {
  const output = (states) => states === HEAVY && { ending: 'memory' };
  const until = (seconds) => timed((share) => Math.min(seconds * share, 3), { output });
  const [slow, quick] = [await until(8), await until(2)];
  assert.deepEqual(summary(slow), ['crash', 'speed']);
  assert.match(slow.text, /out of memory.*about 8 s/s);
  assert.equal(quick.speed, null);
});

test('much work whatever the states asks first about a search for each board', async () => {
  const time = (share, maze) => (GROWING.includes(maze) ? 1.4 + 130 * share : 0);
  const { failure, lesson, title } = await timed(time, { language: 'java' });
  assert.match(failure.hints[0], /new search for each/);
  assert.deepEqual(
    [lesson, title],
    [{ chapter: 'search', startAgain: true }, 'Your program is far too slow'],
  );
});

test('a run that prints its answer just after the limit is not said to have been stopped', async () => {
  const output = (states) => states === HEAVY && { seconds: 4.2 };
  const { text } = await timed((share) => share, { output });
  assert.match(text, /it took 4\.20 s, which is over the limit/);
  assert.doesNotMatch(text, /stopped/);
});
