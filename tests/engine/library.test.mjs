// The C library as others get it: built, installed, and used as docs/c-library.md says.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { solve } from 'maze-tac-toe';
import { scratch } from '../support/command.mjs';
import { CLEAN, EXAMPLE, familyMaze, OFFICIAL, pathTo } from '../support/mazes.mjs';

const folder = scratch();
const prefix = join(folder, 'installed');
const build = pathTo('build/release');
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });

run('cmake', '-S', pathTo(''), '-B', build);
run('cmake', '--build', build, '-j', '2');
run('cmake', '--install', build, '--prefix', prefix);

function mttSolve(args, input = '') {
  const { status, stdout, stderr } = spawnSync(join(prefix, 'bin/mtt-solve'), args, {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

function assertRefused({ status, stdout, stderr }, pattern) {
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, pattern);
}

const samples = (kind) =>
  readdirSync(pathTo(`tests/cases/${kind}`)).map((name) => pathTo(`tests/cases/${kind}/${name}`));

test("the docs' example builds against the installed package, and prints what they say", () => {
  const page = readFileSync(pathTo('docs/c-library.md'), 'utf8');
  const block = (language) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  writeFileSync(join(folder, 'example.c'), block('c'));
  writeFileSync(join(folder, 'CMakeLists.txt'), block('cmake'));
  run(
    'cmake',
    '-B',
    'out',
    `-DCMAKE_PREFIX_PATH=${prefix}`,
    '-DCMAKE_C_FLAGS=-Wall -Wextra -Werror',
  );
  run('cmake', '--build', 'out');
  assert.equal(run(join(folder, 'out/example')), `${/It prints `(.+?)`/.exec(page)[1]}\n`);
});

test('the header is valid C++', () => {
  run(
    'g++',
    '-fsyntax-only',
    '-Wall',
    '-Wpedantic',
    '-Werror',
    '-x',
    'c++',
    join(prefix, 'include/maze_tac_toe.h'),
  );
});

test('the build is optimised, and all the names that it shows the linker begin with mtt_', () => {
  assert.match(readFileSync(join(build, 'compile_commands.json'), 'utf8'), / -O3 /);
  const listing = run('nm', '-g', '--defined-only', join(build, 'libmaze_tac_toe.a'));
  const names = [...listing.matchAll(/^\w+ \w _?(\w+)$/gm)].map(([, name]) => name);
  assert.ok(names.includes('mtt_maze_count'));
  assert.deepEqual(
    names.filter((name) => !name.startsWith('mtt_')),
    [],
  );
});

test('mtt-solve prints the count, from a file or standard input', () => {
  const mazes = [EXAMPLE, familyMaze('critical', 25), familyMaze('gates', 301)];
  for (const text of [...mazes, ...OFFICIAL.map(({ text }) => text)]) {
    assert.deepEqual(mttSolve([], text), {
      status: 0,
      stdout: `${solve(text).count}\n`,
      stderr: '',
    });
  }
  assert.equal(mttSolve(['-'], EXAMPLE).stdout, '8\n');
});

test('mtt-solve gives the same warnings as the API', () => {
  for (const path of samples('accept').filter((path) => !path.includes('utf16'))) {
    const { stdout, stderr } = mttSolve([path]);
    const expected = solve(readFileSync(path)).warnings.map(
      ({ line, column, message }) =>
        `mtt-solve: warning: ${path}: Line ${line}, column ${column}: ${message}`,
    );
    assert.equal(stdout, '75\n', path);
    assert.deepEqual(stderr.split('\n').slice(0, -1).sort(), expected.sort());
  }
});

test('mtt-solve refuses a bad maze at the same place as the API', () => {
  for (const path of samples('refuse')) {
    assert.throws(
      () => solve(readFileSync(path)),
      ({ line, column }) => {
        assertRefused(mttSolve([path]), new RegExp(`: Line ${line}, column ${column}: \\w`));
        return true;
      },
    );
  }
  assertRefused(mttSolve(['--strict'], CLEAN.toLowerCase()), /Line 3, column 4: The contest/);
});

test('mtt-solve says when it is given UTF-16', () => {
  for (const text of [`\uFEFF${CLEAN}`, CLEAN]) {
    assertRefused(mttSolve([], Buffer.from(text, 'utf16le')), /UTF-16.*UTF-8/);
    assertRefused(mttSolve([], Buffer.from(text, 'utf16le').swap16()), /UTF-16.*UTF-8/);
  }
});

test('mtt-solve names what is wrong with its arguments', () => {
  assertRefused(mttSolve([join(folder, 'absent')]), /absent: No such file/);
  assertRefused(mttSolve([folder]), /directory/);
  assertRefused(mttSolve(['/dev/zero']), /longer than the limit/);
  assertRefused(mttSolve(['--boards']), /--boards: There is no such option/);
  assertRefused(mttSolve(['a', 'b']), /one file at a time/);
  assert.match(mttSolve(['--help']).stdout, /^Usage: mtt-solve/);
});
