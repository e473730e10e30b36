import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { explain, generate, solve, walk } from 'maze-tac-toe';
import { CLI, cli, scratch } from '../support/command.mjs';
import {
  CLEAN,
  EXAMPLE,
  familyMaze,
  OFFICIAL,
  pathTo,
  UNLESS_OFFICIAL,
  walled,
} from '../support/mazes.mjs';

const folder = scratch();
const example = join(folder, 'example.in');
writeFileSync(example, EXAMPLE);

const outcome = ({ status, stdout, stderr }) => [status, stdout, stderr];

function assertOneLine({ status, stdout, stderr }, pattern) {
  assert.deepEqual([status, stdout ?? ''], [2, '']);
  assert.match(stderr, /^maze-tac-toe: [^\n]+\n$/);
  assert.match(stderr, pattern);
}

test('it prints just the count, from a file or standard input', () => {
  for (const run of [cli([example]), cli([], { input: EXAMPLE }), cli(['-'], { input: EXAMPLE })]) {
    assert.deepEqual(outcome(run), [0, '8\n', '']);
  }
});

test("it gets the contest's tests right", UNLESS_OFFICIAL, () => {
  for (const { path, count } of OFFICIAL) assert.equal(cli([path]).stdout, `${count}\n`);
});

test('--boards and --json give what the API gives, with any algorithm', () => {
  for (const algorithm of [[], ['--algorithm', 'dfs'], ['--algorithm', 'bfs']]) {
    assert.equal(
      cli([example, '--boards', ...algorithm]).stdout,
      `${solve(EXAMPLE).boards.join('\n')}\n`,
    );
    assert.deepEqual(JSON.parse(cli([...algorithm, '--json', example]).stdout), {
      ...solve(EXAMPLE),
    });
  }
  assert.deepEqual(outcome(cli(['--boards'], { input: walled('BBB') })), [0, '', '']);
});

test('--version and --help succeed', () => {
  assert.equal(
    cli(['--version']).stdout.trim(),
    JSON.parse(readFileSync(pathTo('package.json'))).version,
  );
  const { status, stdout } = cli(['--help']);
  assert.equal(status, 0);
  for (const name of ['walk', 'explain', 'serve', 'check', 'generate', 'pack'])
    assert.match(stdout, new RegExp(`^  ${name} `, 'm'));
});

test('with a terminal on standard input, it shows help and does not wait', () => {
  const script = 'import pty, sys; pty.spawn(sys.argv[1:])';
  const { stdout } = spawnSync('python3', ['-c', script, process.execPath, CLI], {
    encoding: 'utf8',
    timeout: 20_000,
  });
  assert.match(stdout, /Usage: maze-tac-toe/);
});

test('warnings go to standard error, and --strict makes them errors', () => {
  const input = CLEAN.toLowerCase();
  const { status, stdout, stderr } = cli([], { input });
  assert.deepEqual([status, stdout], [0, '75\n']);
  assert.match(stderr, /warning: standard input: Line 3, column 4: Lower-case/);
  assert.equal(cli(['--strict'], { input }).status, 2);
});

test('a damaged maze gets its place and a caret', () => {
  const { status, stdout, stderr } = cli([pathTo('tests/cases/refuse/unknown-cell.txt')]);
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(
    stderr,
    /unknown-cell\.txt: Line 5, column 4: "X23" is not a cell.*\n {2}###X23O22\.\.\.O31###\n {5}\^\n$/,
  );
});

test('walk narrates each step, or says why there is no walk', () => {
  const { stdout } = cli(['walk', example, '......OOM']);
  assert.match(stdout, /^5 steps, the fewest possible/);
  assert.match(
    stdout,
    /\n +5 +5 +5 {2}\.{6}OOM {2}O31 writes O at the bottom left\. That spells MOO on the bottom row!\n$/,
  );
  assert.match(
    cli(['walk', example, 'MOO......']).stdout,
    /^No walk ends on this board\. The maze has no paper O12/,
  );
  assert.deepEqual(
    JSON.parse(cli(['walk', example, '......OOM', '--json']).stdout),
    walk(EXAMPLE, '......OOM'),
  );
});

test('explain gives the reason and what is in the way', () => {
  const input = walled('O12 BBB O11 M11', 'O13');
  assert.match(
    cli(['explain', '-', 'MOO......'], { input }).stdout,
    /^blocked: .*In her way: +O11 \(1, 3\)/s,
  );
  assert.match(cli(['explain', example, '......OOM']).stdout, /^reachable: .*5 steps/s);
  assert.deepEqual(JSON.parse(cli(['explain', '--json', '-', 'MOO......'], { input }).stdout), {
    ...explain(input, 'MOO......'),
  });
});

test('generate prints what the API makes', () => {
  const { stdout } = cli([
    'generate',
    '--size',
    '9',
    '--seed',
    '5',
    '--min-count',
    '4',
    '--max-count',
    '6',
  ]);
  assert.equal(stdout, generate({ size: 9, seed: 5, minCount: 4, maxCount: 6 }));
  assertOneLine(cli(['generate', '--size', '5', '--min-count', '5000']), /No 5×5 maze/);
  assertOneLine(cli(['generate', '--size', 'big']), /whole number/);
});

test('bad usage gets one clear line', () => {
  assertOneLine(cli([join(folder, 'absent')]), /Cannot read .*absent: there is no such file/);
  assertOneLine(cli([folder]), /it is a folder/);
  assertOneLine(
    cli([], { input: undefined, stdio: [openSync(folder), 'pipe', 'pipe'] }),
    /it is a folder/,
  );
  assertOneLine(cli(['walk', example, 'MOO']), /"MOO" is not a board/);
  assertOneLine(cli(['walk', example]), /missing required argument/);
  assertOneLine(cli(['--bords']), /unknown option/);
  assertOneLine(cli(['--algorithm', 'dfs'], { input: familyMaze('open', 26) }), /up to 25×25/);
});

test('control characters in a maze, a name or an option do not reach the terminal', () => {
  const nasty = '\x1b]0;x\x07\x9b';
  const runs = [
    cli([], { input: CLEAN.replace('O22', nasty) }),
    cli([nasty]),
    cli([`--${nasty}`]),
    cli(['walk', example, nasty]),
  ];
  for (const { status, stderr } of runs) {
    assert.equal(status, 2);
    assert.doesNotMatch(stderr.replaceAll('\n', ''), /\p{Cc}/u);
  }
});

test('it stops reading an endless pipe', () => {
  assertOneLine(
    cli([], { input: undefined, stdio: [openSync('/dev/zero'), 'pipe', 'pipe'] }),
    /longer than the limit of 16 MiB/,
  );
});

test('a closed pipe gets one line', async () => {
  const child = spawn(process.execPath, [CLI, '--boards']);
  child.stdout.destroy();
  child.stdin.end(familyMaze('open', 25));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  assertOneLine({ status, stderr }, /the pipe was closed/);
});

test('a long textbook search reports its progress, and a short one does not', () => {
  const input = familyMaze('mixed', 25, 3);
  const { stdout, stderr } = cli(['--algorithm', 'bfs'], { input });
  assert.equal(stdout, `${solve(input).count}\n`);
  assert.match(stderr, /^(\d+% of [\d,]+ steps, [\d,]+ found\.\.\.\n)+$/);
  assert.equal(cli(['--algorithm', 'bfs', example]).stderr, '');
});

test('a file may be named like an option or have no dot', () => {
  for (const name of ['maze', '-maze.in']) writeFileSync(join(folder, name), EXAMPLE);
  assert.equal(cli(['maze'], { cwd: folder }).stdout, '8\n');
  assert.equal(cli(['--', '-maze.in'], { cwd: folder }).stdout, '8\n');
});
