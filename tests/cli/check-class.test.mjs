// Marking a class.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { changed, fileIn, sourceOf } from '../support/check.mjs';
import { cli, scratch } from '../support/command.mjs';

const folder = scratch();
const RIGHT = sourceOf('student.c');
const PLAYS_ON = changed(RIGHT, 'goes_on = plays_on;', 'goes_on = true;');

test('a mixed folder gets a row for each program, and the rules that most broke', () => {
  const files = {
    'student 1/right.c': RIGHT,
    'student 2/src/main.c': PLAYS_ON,
    'student 3/main.c': PLAYS_ON,
    'student 4/endless.py': 'while True: pass',
    'student 5/Broken.java': 'class {',
    'student 5/notes.txt': 'Sorry',
    '__MACOSX/._right.c': '\0\x05',
  };
  for (const [name, text] of Object.entries(files)) fileIn(join(folder, 'class'), name, text);
  const { status, stdout, stderr } = cli(['check', join(folder, 'class')]);
  assert.equal(status, 1);
  for (const row of [
    /^File +Verdict +Ladder +Heaviest +Rule broken$/m,
    /^student 1\/right\.c +pass +22 of 22 +\d\.\d\d s +-$/m,
    /^student 2\/src\/main\.c +wrong-answer +11 of 22 +- +stops-at-win: /m,
    /^student 4\/endless\.py +timeout +0 of 22 +- +runs: /m,
    /^student 5\/Broken\.java +compile-error .* on line 1/m,
    /^1 of 5 submissions passed\. Skipped 2 files that are not programs\.$/m,
    /most of the class broke:\n +2 .*\(stops-at-win\)\n +1 .*\(runs\)\n$/,
  ])
    assert.match(stdout, row);
  assert.equal(stderr.match(/not in a sandbox/g).length, 1);
});

test('names stay text in a spreadsheet and a terminal, and exact in JSON', () => {
  const names = ['=1+1,"x".py', '\x1b[2J\n.py'];
  for (const name of names) fileIn(join(folder, 'odd'), name, 'print(1)');
  const check = (...flags) => cli(['check', join(folder, 'odd'), ...flags]).stdout;
  const [header, ...rows] = check('--csv').trimEnd().split('\n');
  assert.equal(header, 'file,verdict,rules_held,rule,heaviest_seconds,warnings');
  assert.deepEqual(rows.sort(), [
    `"'=1+1,""x"".py",wrong-answer,0,runs,,`,
    '\uFFFD[2J\uFFFD.py,wrong-answer,0,runs,,',
  ]);
  assert.doesNotMatch(check().replaceAll('\n', ''), /\p{Cc}/u);
  const list = JSON.parse(check('--json'));
  assert.deepEqual(list.map(({ file }) => file).sort(), names.sort());
  assert.deepEqual([list[0].rule, list[0].got, list[0].held], ['runs', 1, 0]);
});

test('a missing compiler fails one row and no other, and a class that passes exits with 0', () => {
  const files = [fileIn(folder, 'a.cpp', ''), fileIn(folder, 'b.c', RIGHT)];
  const env = { ...process.env, CXX: 'no-such-compiler' };
  const { status, stdout } = cli(['check', '--json', ...files], { env });
  assert.deepEqual(
    [status, ...JSON.parse(stdout).map(({ verdict }) => verdict)],
    [1, 'not-checked', 'pass'],
  );
  assert.equal(cli(['check', '--csv', files[1]]).status, 0);
});

test('a folder with no program is a usage error', () => {
  fileIn(folder, 'empty/notes.txt', '');
  const { status, stderr } = cli(['check', join(folder, 'empty')]);
  assert.deepEqual([status, /There is no .* file in/.test(stderr)], [2, true]);
});
