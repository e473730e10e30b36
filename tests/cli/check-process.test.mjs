// Programs that misbehave, and what `check` leaves behind.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { until } from '../support/check.mjs';
import { CLI, cli, scratch } from '../support/command.mjs';
import { buildStudent } from '../support/student.mjs';

const folder = scratch();
const student = buildStudent(folder);

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function assertReport(args, verdict, pattern) {
  const env = { ...process.env, TMPDIR: mkdtempSync(join(folder, 'tmp-')) };
  const { status, stdout } = cli(['check', ...args], { env });
  assert.equal(status, 1);
  assert.match(stdout, pattern);
  assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
  assert.deepEqual(readdirSync(env.TMPDIR), []);
  assert.equal(JSON.parse(cli(['check', '--json', ...args]).stdout).verdict, verdict);
}

function hasEnded(pid) {
  // An ended process stays listed, in state Z, until something collects it.
  try {
    return / Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return true;
  }
}

const pidsIn = (path) => readFileSync(path, 'utf8').trim().split(/\s+/);

test('a program that loops for ever times out', () => {
  assertReport(
    ['--time-limit', '0.3', '--', 'sh', '-c', 'while :; do :; done'],
    'timeout',
    /^Time-out: .* 0\.3 s\./,
  );
});

test('a flood of output is cut off', () =>
  assertReport(['--', 'yes'], 'bad-output', /^Too much output/));

test('no output has its own message', () =>
  assertReport(['--', 'true'], 'bad-output', /^No output: /));

test('extra output has its own message, and is shown without control characters', () => {
  assertReport(
    ['--', 'printf', '\\033[2Jdebug 0\\n'],
    'bad-output',
    /^Extra output: .*Its output:\n +.\[2Jdebug/s,
  );
});

test('a crash names its signal or exit code, with its standard error', () => {
  assertReport(['--', 'sh', '-c', 'kill -SEGV $$'], 'crash', /^Crash: .*signal SIGSEGV/s);
  assertReport(
    ['--', 'sh', '-c', 'echo oops >&2; exit 3'],
    'crash',
    /^Crash: .*exit code 3.*oops/s,
  );
});

test('a program that never reads its input is judged on its answer', () => {
  assertReport(['--', 'echo', '0'], 'wrong-answer', /^Wrong answer.*\(one-win\)/s);
});

test('time spent waiting for the processor is not counted', () => {
  const script = 'maze=$(cat); [ $(echo "$maze" | wc -l) -lt 5 ] && sleep 1; echo 0';
  const { stdout } = cli(['check', '--json', '--time-limit', '0.5', 'sh', '-c', script]);
  assert.equal(JSON.parse(stdout).rule, 'one-win');
});

test('the report has the rule, the maze, both answers, a walk, questions and a link', () => {
  const { stdout, stderr } = cli(['check', student, 'NESW', 'plays-on']);
  assert.match(
    stdout,
    /^Wrong answer: your program answered 2, but the right answer is 1\.\nThis maze tests the rule: Ends the game at the first MOO \(stops-at-win\)\.\n.*\(plays-on\)/,
  );
  assert.match(stdout, /BBBM11O12O13M33.*The winning boards.*\[MOO\.{6}\]/s);
  assert.match(stdout, /east to O13.*Ask yourself:\n.*\?\n.*file:.*index\.html#v=1&/s);
  assert.match(stderr, /not in a sandbox.*Climbing the ladder/s);
});

test('options may follow a file, and a command needs no --', () => {
  assert.equal(JSON.parse(cli(['check', file('zero.py', 'print(0)'), '--json']).stdout).got, 0);
  assert.equal(
    JSON.parse(cli(['check', '--json', 'printf', '<%s>', '--csv']).stdout).got,
    '<--csv>',
  );
});

test('usage errors exit with 2 and one line', () => {
  const cases = [
    [[file('a.cpp', '')], /no compiler for .*install g\+\+/, { env: { PATH: folder } }],
    [[join(folder, 'absent.cpp')], /Cannot read .*no such file/],
    [[file('a.rb', '')], /is not a \.cpp, \.c, \.java or \.py file/],
    [['a.cpp', 'b.cpp'], /Cannot read a\.cpp/],
    [['a.cpp', '--jsno'], /unknown option '--jsno'/],
    [['--', join(folder, 'absent')], /Cannot run .*no such file/],
    [['--time-limit', '0', 'a.cpp'], /above 0/],
    [[], /missing required argument/],
  ];
  for (const [args, pattern, options] of cases) {
    const { status, stdout, stderr } = cli(['check', ...args], options);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr.trim().split('\n').at(-1), pattern);
  }
});

test('arguments reach the command untouched', () => {
  const words = ['a b', '$HOME', '*', '; true', '--json', '--', ''];
  const { stdout } = cli(['check', '--json', '--', 'printf', '<%s>', ...words]);
  assert.equal(JSON.parse(stdout).got, words.map((word) => `<${word}>`).join(''));
});

test('a child that is left running is ended, and does not fail a correct program', async () => {
  const pids = join(folder, 'children');
  const { status } = cli([
    'check',
    '--time-limit',
    '30',
    '--',
    'sh',
    '-c',
    'sleep 300 & echo $! >> "$1"; exec "$0"',
    student,
    pids,
  ]);
  assert.equal(status, 0);
  await until(() => pidsIn(pids).every(hasEnded));
});

test('Ctrl-C ends the program and its children, and removes the temporary folder', async () => {
  const [pids, TMPDIR] = [join(folder, 'interrupted'), mkdtempSync(join(folder, 'tmp-'))];
  const words = [
    'check',
    '--time-limit',
    '300',
    '--',
    'sh',
    '-c',
    'sleep 300 & echo $$ $! > "$0.new"; mv "$0.new" "$0"; wait',
    pids,
  ];
  const check = spawn(process.execPath, [CLI, ...words], {
    env: { ...process.env, TMPDIR },
    stdio: 'ignore',
  });
  await until(() => existsSync(pids));
  check.kill('SIGINT');
  assert.deepEqual(await once(check, 'exit'), [130, null]);
  await until(() => pidsIn(pids).every(hasEnded));
  assert.deepEqual(readdirSync(TMPDIR), []);
});
