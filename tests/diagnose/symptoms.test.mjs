// What the diagnosis makes of runs that are scripted here, on top of the right answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../src/api/index.ts';
import { compileCpp } from '../../src/diagnose/cpp.ts';
import { diagnose } from '../../src/diagnose/diagnose.ts';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../../src/diagnose/ladder/large.ts';
import { RULE_IDS } from '../../src/diagnose/rules.ts';

function check(behave, source) {
  const run = async ({ maze, files }) => {
    const { count } = solve(maze);
    const right = { ending: 'finished', stdout: `${count}\n`, stderr: '', seconds: 0.5 };
    return { ...right, ...behave({ maze, count, files }) };
  };
  return diagnose({ run, source });
}

const summary = ({ verdict, rule, warnings }) => [
  verdict,
  rule,
  ...warnings.map(({ code }) => code),
];
const words = ({ headline, failure }) =>
  [headline, ...failure.hints, ...failure.findings].join(' ');
const TIMEOUT = { ending: 'timeout', stdout: '', seconds: 2 };

test('a right program holds every rule, and is timed on the heaviest maze', async () => {
  const report = await check(() => ({}));
  assert.deepEqual(summary(report), ['pass', null]);
  assert.deepEqual([report.held, report.heaviest], [RULE_IDS, { seconds: 0.5, finished: true }]);
});

test('stray space passes with a warning, and a missing newline without one', async () => {
  for (const [ending, ...warnings] of [[' \n', 'whitespace'], ['\n\n', 'whitespace'], ['']]) {
    const report = await check(({ count }) => ({ stdout: count + ending }));
    assert.deepEqual(summary(report), ['pass', null, ...warnings]);
  }
});

test("a thread's error is a crash only where the answer is missing or wrong", async () => {
  const stderr = 'Exception in thread "big" java.lang.StackOverflowError';
  assert.deepEqual(summary(await check(() => ({ stderr }))), ['pass', null]);
  const report = await check(({ count }) => (count > 0 ? { stderr, stdout: '0\n' } : {}));
  assert.deepEqual(summary(report), ['crash', 'search-ends']);
});

test('a missed line is shown on its own maze, though another failed first', async () => {
  const papers = (maze) =>
    maze
      .match(/[MO]\d\d/g)
      ?.sort()
      .join(' ');
  const answers = { 'M31 O32 O33': 2, 'M12 O22 O32': 0 };
  const { rule, failure } = await check(({ maze, count }) => ({
    stdout: `${answers[papers(maze)] ?? count}\n`,
  }));
  assert.deepEqual([rule, papers(failure.maze)], ['every-line', 'M12 O22 O32']);
});

test('debugging lines fail right logic with no rule, and do not hide wrong logic', async () => {
  for (const noisy of [(n) => `at 1 1\n7\n${n}\n`, (n) => `${n}\ntook 12 ms\n`]) {
    const right = await check(({ count }) => ({ stdout: noisy(count) }));
    assert.deepEqual(summary(right), ['bad-output', null, 'debug-output']);
    const wrong = await check(({ count }) => ({ stdout: noisy(Math.min(count, 1)) }));
    assert.deepEqual(summary(wrong), ['wrong-answer', 'branches', 'debug-output']);
  }
});

test('debugging lines that flood a heavy maze are not taken for a slow search', async () => {
  const report = await check(({ maze, count }) =>
    maze === AS_HEAVY_AS_THE_CONTEST.maze ? { ending: 'flood' } : { stdout: `here\n${count}\n` },
  );
  assert.deepEqual(summary(report), ['bad-output', null, 'debug-output']);
});

test('files fail right logic as the judge would, unless they are used only when they exist', async () => {
  const source = 'setIO("moo"); open(name + ".in"); open(name + ".out");';
  const toFile = (count) => ({ stdout: '', written: { name: 'moo.out', text: `${count}\n` } });
  const needs = await check(
    ({ files, count }) => (files.includes('moo.in') ? toFile(count) : { ending: 'crash' }),
    source,
  );
  assert.deepEqual(summary(needs), ['crash', null, 'reads-file', 'writes-file']);
  const writes = await check(({ count }) => toFile(count), '');
  assert.deepEqual(summary(writes), ['bad-output', null, 'writes-file']);
  const atHome = await check(({ files, count }) => (files.length > 0 ? toFile(count) : {}), source);
  assert.deepEqual(summary(atHome), ['pass', null]);
});

test("slow on the contest's weight breaks speed; slow only beyond it is a warning", async () => {
  const slow = await check(({ maze }) => maze === AS_HEAVY_AS_THE_CONTEST.maze && TIMEOUT);
  assert.deepEqual(summary(slow), ['timeout', 'speed']);
  const nearly = await check(({ maze }) => maze === HEAVIEST && TIMEOUT);
  assert.deepEqual(summary(nearly), ['pass', null, 'slow-beyond-contest']);
});

test('a stack overflow is search-ends on a tiny maze, and deep-recursion on a long one', async () => {
  const overflow = { ending: 'crash', stderr: 'RecursionError: maximum recursion depth exceeded' };
  const tiny = await check(({ maze }) => maze.includes('M') && overflow);
  assert.deepEqual([tiny.rule, tiny.mistake], ['search-ends', null]);
  const long = await check(({ maze }) => maze.match(/\.\.\./g)?.length > 200 && overflow);
  assert.deepEqual([long.rule, long.mistake], ['deep-recursion', 'deep-recursion']);
});

test('no hint goes beyond what was seen', async () => {
  const silent = await check(() => ({ stdout: '' }));
  assert.deepEqual(summary(silent), ['bad-output', 'runs']);
  const crashed = await check(() => ({ ending: 'crash', status: 'signal SIGSEGV' }));
  for (const report of [silent, crashed])
    assert.doesNotMatch(words(report), /file|\.in|standard input/);
  const exponential = await check(({ maze }) => maze.match(/\.\.\./g)?.length === 35 && TIMEOUT);
  assert.equal(exponential.rule, 'search-ends');
  assert.doesNotMatch(words(exponential), /never|for ever|endless/);
});

test('a failure on a random maze has no rule, and is shrunk', async () => {
  const failed = [];
  const report = await check(
    ({ maze, count }) => count > 200 && failed.push(maze) && { stdout: '200\n' },
  );
  assert.deepEqual(summary(report), ['wrong-answer', null]);
  const papers = (maze) => maze.match(/[MO]/g).length;
  assert.ok(papers(report.failure.maze) < papers(failed[0]), report.failure.maze);
  assert.ok(report.failure.expected > 200);
});

test('a stopped run stops the diagnosis', async () => {
  const run = () => Promise.reject(new Error('Stopped'));
  await assert.rejects(diagnose({ run, lanes: 2 }), /Stopped/);
});

test('a header is named only if adding it compiles the program', async () => {
  const output = "a.cpp:3:1: error: 'memset' was not declared in this scope";
  const error = { output, fault: undefined };
  const mended = await compileCpp(async (_, headers) =>
    headers.includes('cstring') ? undefined : error,
  );
  assert.match(mended.warnings[0].message, /#include <cstring>/);
  const hopeless = await compileCpp(async () => error);
  assert.deepEqual(hopeless, { compiled: false, warnings: [], compileError: error });
});
