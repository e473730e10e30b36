// What the diagnosis makes of runs that are scripted here, on top of the right answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../src/api/index.ts';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';
import { LADDER } from '../../src/check/ladder/ladder.ts';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../../src/check/ladder/large.ts';
import { RULE_IDS } from '../../src/check/ladder/rules.ts';
import { winningLines } from '../../src/model/board.ts';
import { cellText, readMaze } from '../../src/model/maze.ts';
import { regionOf } from '../../src/model/study.ts';
import { check, scripted, summary } from '../support/scripted.mjs';

const words = ({ title, headline, failure }) =>
  [title, headline, ...failure.hints, ...failure.findings].join(' ');
const TIMEOUT = { ending: 'timeout', stdout: '', seconds: 2 };

test('a right program holds every rule, and is timed on the heaviest maze', async () => {
  const report = await check(() => ({}));
  assert.deepEqual(summary(report), ['pass', null]);
  assert.deepEqual([report.held, report.heaviest], [RULE_IDS, { seconds: 0.5, finished: true }]);
});

test('stray space fails as on the judge, and a missing newline does not', async () => {
  for (const form of ['# \n', '#\n\n', '\n#\n', '#\n', '#\r\n', '#']) {
    const report = await check(({ count }) => ({ stdout: form.replace('#', count) }));
    const tidy = /^#(\r?\n)?$/.test(form);
    assert.deepEqual(summary(report), tidy ? ['pass', null] : ['bad-output', null, 'whitespace']);
  }
});

test("a thread's error is a crash only where the answer is missing or wrong", async () => {
  const stderr = 'Exception in thread "big" java.lang.StackOverflowError';
  assert.deepEqual(summary(await check(() => ({ stderr }))), ['pass', null]);
  const report = await check(({ count }) =>
    count > 0 ? { stderr, stdout: '0\n', fault: { kind: 'stack', message: '' } } : {},
  );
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

test('debugging lines that flood a heavy maze are not taken for a slow search', async () => {
  const report = await check(({ maze, count }) =>
    maze === AS_HEAVY_AS_THE_CONTEST.maze ? { ending: 'flood' } : { stdout: `here\n${count}\n` },
  );
  assert.deepEqual(summary(report), ['bad-output', null, 'debug-output']);
});

test('files fail right logic as the judge would, unless they are used only when they exist', async () => {
  const source = 'setIO("moo"); open(name + ".in"); open(name + ".out");';
  const toFile = (count) => ({ stdout: '', written: { 'moo.out': `${count}\n` } });
  const needs = await check(
    ({ files, count }) => (files.includes('moo.in') ? toFile(count) : { ending: 'crash' }),
    source,
  );
  assert.deepEqual(summary(needs), ['bad-output', null, 'reads-file', 'writes-file']);
  assert.match(needs.title, /uses files/);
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
  const overflow = { ending: 'stack' };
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

test('a maze shrinks to the same one, however many runs go on at once', async () => {
  const program = scripted(({ count }) => count > 200 && { stdout: '200\n' });
  const shrunk = async (lanes) => (await diagnose({ ...program, lanes })).failure.maze;
  assert.equal(await shrunk(4), await shrunk(1));
});

test('a stopped run stops the diagnosis', async () => {
  const run = () => Promise.reject(new Error('Stopped'));
  await assert.rejects(diagnose({ run, seconds: 2, lanes: 2 }), /Stopped/);
});

test('a run that ends after the limit is a time-out, and one near it is called close', async () => {
  const taking = (seconds) =>
    check(({ maze }) => maze === AS_HEAVY_AS_THE_CONTEST.maze && { seconds });
  assert.deepEqual(summary(await taking(2.1)), ['timeout', 'speed']);
  assert.deepEqual(summary(await taking(1.5)), ['pass', null, 'close-to-limit']);
});

test('a missing header comes before speed', async () => {
  const program = scripted(({ maze }) => maze === AS_HEAVY_AS_THE_CONTEST.maze && TIMEOUT);
  const report = await diagnose({ ...program, compileError: { output: '', fault: undefined } });
  assert.deepEqual(summary(report), ['compile-error', null]);
});

test('a crash is not blamed on the rule that was being tried', async () => {
  const report = await check(
    ({ maze }) => maze.includes('M') && { ending: 'crash', status: 'signal SIGFPE' },
  );
  assert.deepEqual([...summary(report), report.title], ['crash', null, 'Your program crashed']);
  assert.match(words(report), /division by zero.*divide by/);
  assert.doesNotMatch(words(report), /visited|been here/);
});

test('a flood on a tiny maze breaks no rule, and one in an inquiry names no mistake', async () => {
  assert.deepEqual(summary(await check(({ maze }) => maze.includes('M') && { ending: 'flood' })), [
    'bad-output',
    null,
  ]);
  const overwritten = /O11M11O12O13|O11O12O13M11/;
  const { rule, mistake } = await check(({ maze }) => {
    if (maze.match(/[MO]/g)?.length === 9) return { ending: 'flood' };
    return (overwritten.test(maze) || maze.includes('O13O12M11O11')) && { stdout: '1\n' };
  });
  assert.deepEqual([rule, mistake], ['filled-stays', null]);
});

const OUR_LIMIT = {
  ending: 'our-limit',
  limit: 'Its calls go too deep for a browser.',
  seconds: 0,
};

test('a maze that meets a limit of ours is skipped, and the rest are counted', async () => {
  let [right, skipped] = [0, 0];
  const report = await check(({ maze }) => {
    const deep = maze.match(/\.\.\./g)?.length === 271;
    if (deep) skipped++;
    else right++;
    return deep && OUR_LIMIT;
  });
  assert.deepEqual([...summary(report), report.failure, skipped], ['not-checked', null, null, 1]);
  assert.deepEqual(
    report.held,
    RULE_IDS.filter((rule) => rule !== 'deep-recursion'),
  );
  assert.match(
    report.headline,
    new RegExp(`right on ${right} mazes.*skip 1\\. Its calls go too deep`),
  );
  assert.match(report.headline, /maze-tac-toe check.*judge/);
});

test('a bug that other mazes show is reported in spite of a limit of ours', async () => {
  const limited = (script) =>
    check((run) => (run.maze.includes('M31O32O33') ? OUR_LIMIT : script(run)));
  const wrong = await limited(({ count }) => count > 1 && { stdout: '1\n' });
  assert.equal(wrong.verdict, 'wrong-answer');
  assert.ok(wrong.held.includes('walls') && !wrong.held.includes('every-line'));
  const noisy = await limited(({ count }) => ({ stdout: `here\n${count}\n` }));
  assert.deepEqual(summary(noisy), ['bad-output', null, 'debug-output']);
});

test('a limit met only on the heaviest maze costs no pass', async () => {
  assert.deepEqual(summary(await check(({ maze }) => maze === HEAVIEST && OUR_LIMIT)), [
    'pass',
    null,
  ]);
});

test('a limit that is slow to meet is not met on every maze', async () => {
  let runs = 0;
  const report = await check(() => ++runs && { ...OUR_LIMIT, seconds: 2 });
  assert.deepEqual([report.verdict, report.held, runs], ['not-checked', [], 5]);
});

test('a bad index is a warning with right answers, and the first suspect with wrong ones', async () => {
  const fault = { kind: 'index', line: 7, message: "index 3 out of bounds for type 'int[3]'" };
  assert.deepEqual(summary(await check(() => ({ fault }))), ['pass', null, 'out-of-bounds']);
  const wrong = await check(({ count }) => ({ fault, stdout: `${Math.min(count, 1)}\n` }));
  assert.deepEqual([wrong.failure.fault, wrong.mistake, wrong.warnings], [fault, null, []]);
  assert.match(wrong.failure.hints[0], /index on line 7/);
});

test('a warning about the source decides no rule and no hint', async () => {
  const program = scripted(() => ({ stdout: '0\n' }));
  const warnings = [{ code: 'mixed-input', message: 'sync_with_stdio(false) is mixed with scanf' }];
  assert.deepEqual(await diagnose({ ...program, warnings }), {
    ...(await diagnose(program)),
    warnings,
  });
});

test('too few boards are never put down to counting twice, or to playing on', async () => {
  for (const { rule, maze: rung } of LADDER.filter(({ maze }) => solve(maze).count === 1)) {
    if (rule !== 'distinct-boards' && rule !== 'stops-at-win') continue;
    const report = await check(({ maze }) => maze === rung && { stdout: '0\n' });
    assert.notEqual(report.rule, rule);
    assert.doesNotMatch(words(report), /twice|once|play on/);
  }
});

test('a search that fails only one way round is not said to limit its walking', async () => {
  const { rule, mistake } = await check(
    ({ maze, count }) => count === 2 && /O31M12O11/.test(maze) && { stdout: '1\n' },
  );
  assert.deepEqual([rule, mistake], [null, null]);
});

test('an experiment shows that a paper out of reach matters', async () => {
  const { failure, rule } = await check(({ maze, count }) => {
    const grid = readMaze(maze);
    const inside = new Set(regionOf(grid, 511).inside);
    const sealed = [...grid.cells.keys()].some(
      (cell) => /2\d/.test(cellText(grid, cell)) && !inside.has(cell),
    );
    return sealed && { stdout: `${count + 1}\n` };
  });
  assert.equal(rule, null);
  assert.match(failure.experiments[0].says, /^Replace [MO]2\d with floor\..*gets it right/);
  assert.match(failure.hints[0], /cannot walk to that paper/);
});

test('counting lines in place of boards is not put down to walking', async () => {
  const linesOf = (maze) => new Set(solve(maze).boards.map((board) => winningLines(board).join()));
  const { rule, failure } = await check(({ maze }) => ({ stdout: `${linesOf(maze).size}\n` }));
  assert.equal(rule, 'distinct-boards');
  assert.match(failure.hints[0], /lines .* or .* boards/);
});

test('a corridor with one possible game raises no question about choices', async () => {
  const { failure, lesson } = await check(
    ({ maze }) => maze.includes('M11BBB') && { stdout: '0\n' },
  );
  assert.ok(failure.experiments.length > 0 && !lesson.startAgain);
  assert.doesNotMatch(failure.hints.join(), /choice/);
});

test('a program that plays only one game is not said to share a board between branches', async () => {
  const spoilt = (maze) => /O(13|31)(\.\.\.)?O11/.test(maze);
  const report = await check(({ maze, count }) => ({
    stdout: `${spoilt(maze) ? 0 : Math.min(count, 1)}\n`,
  }));
  assert.equal(report.mistake, null);
  assert.match(report.failure.hints[0], /go back and try/);
});
