// Marking a class by command.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { mazeOfRule } from '../../src/check/ladder/ladder.ts';
import { parseLink } from '../../src/model/link.ts';
import {
  changed,
  checkClass,
  fileIn,
  SANDBOX_WORKS,
  sourceOf,
  UNLESS_REFUSED,
  until,
} from '../support/check.mjs';
import { CLI, scratch } from '../support/command.mjs';
import { SAYS_ONE, SAYS_ZERO, zipOf } from '../support/download.mjs';

const folder = scratch();
const RIGHT = sourceOf('student.c');
const UNHURRIED = ['--time-limit', '20'];
const PLAYS_ON = changed(RIGHT, 'goes_on = plays_on;', 'goes_on = true;');

test('a ZIP gets a row for each student, the rules that most broke, and feedback', () => {
  const files = {
    'amy/right.c': RIGHT,
    'ben/src/main.c': PLAYS_ON,
    'cy/maze.c.txt': PLAYS_ON,
    'dee/Broken.java': 'class {',
    'eve/essay.pdf': '%PDF',
  };
  const [zip, pages] = [fileIn(folder, 'class.zip', zipOf(files)), join(folder, 'pages')];
  const { status, stdout } = checkClass([zip, '--feedback', pages, ...UNHURRIED]);
  assert.equal(status, 1);
  for (const row of [
    /^Student +File +Verdict +Ladder +Heaviest +Rule broken$/m,
    /^amy +amy\/right\.c +pass +23 of 23 +\d\.\d\d s +-$/m,
    /^ben +ben\/src\/main\.c +wrong-answer +12 of 23 +- +stops-at-win: /m,
    /^dee +dee\/Broken\.java +compile-error .* on line 1/m,
    /^eve +eve\/essay\.pdf +not-checked .*essay\.pdf is not a/m,
    /^1 of 5 students passed\. 1 was not checked\.$/m,
    /most of the class broke:\n +2 .*\(stops-at-win\)$/m,
    /^Names were read from each student's folder or ZIP\.$/m,
  ])
    assert.match(stdout, row);
  assert.deepEqual(parseLink(/index\.html(#.*)\n$/.exec(stdout)[1]), {
    maze: mazeOfRule('stops-at-win').maze,
    fields: { view: 'play', 'hide-answer': '1' },
  });
  assert.equal(readdirSync(pages).join(' '), 'amy.html ben.html cy.html dee.html eve.html');
  assert.match(readFileSync(join(pages, 'ben.html'), 'utf8'), /<h1>ben<.*the first MOO/s);
});

test("rows come in the class's order, and say which is each student's mark", () => {
  const files = {
    'amy/board.py': `import time\ntime.sleep(0.02)\n${SAYS_ZERO}`,
    'amy/search.py': 'print(1)',
    'ben.pdf': '%PDF',
  };
  const zip = fileIn(folder, 'tries.zip', zipOf(files));
  const { stdout, stderr } = checkClass(['--csv', zip, ...UNHURRIED]);
  assert.match(stdout, /counted\namy\/board\.py,.*,yes\namy\/search\.py,.*,no\nben\.pdf,.*,yes\n$/);
  assert.match(stderr, /could be read another way:\n +- amy was read as one student/);
  assert.match(
    checkClass([zip, ...UNHURRIED]).stdout,
    /Counted +Rule broken\namy .* yes +one-win.*\namy .* no +runs/,
  );
});

test('feedback overwrites nothing unasked, and says so before it checks anyone', () => {
  fileIn(folder, 'again/amy.py', SAYS_ZERO);
  const page = fileIn(folder, 'again/pages/amy.html', 'my own notes');
  const args = [join(folder, 'again'), '--feedback', join(folder, 'again/pages')];
  const { status, stdout, stderr } = checkClass(args);
  assert.deepEqual([status, stdout, readFileSync(page, 'utf8')], [2, '', 'my own notes']);
  assert.match(stderr, /amy\.html exists already.*--force/);
  assert.match(checkClass([...args, '--force']).stdout, /^0 of 1 student passed\.$/m);
  assert.match(readFileSync(page, 'utf8'), /<h1>amy</);
});

test('names stay text in a spreadsheet and a terminal, and exact in JSON', () => {
  const names = ['=1+1,"x".py', '\x1b[2J\n.py'];
  for (const name of names) fileIn(join(folder, 'odd'), name, 'print(1)');
  const check = (...flags) => checkClass([join(folder, 'odd'), ...flags]).stdout;
  const [header, ...rows] = check('--csv').trimEnd().split('\n');
  assert.equal(
    header,
    'file,verdict,rules_held,rule,heaviest_seconds,warnings,student,reason,counted',
  );
  assert.deepEqual(rows.sort(), [
    `"'=1+1,""x"".py",wrong-answer,0,runs,,,"'=1+1,""x""",,yes`,
    '\uFFFD[2J\uFFFD.py,wrong-answer,0,runs,,,\uFFFD[2J\uFFFD,,yes',
  ]);
  assert.doesNotMatch(check().replaceAll('\n', ''), /\p{Cc}/u);
  const list = JSON.parse(check('--json'));
  assert.deepEqual(list.map(({ file }) => file).sort(), names.sort());
  assert.deepEqual([list[0].rule, list[0].got, list[0].held], ['runs', 1, 0]);
});

test('a name that is not UTF-8 is checked, and a link is not followed', () => {
  const [disk, outside] = [join(folder, 'disk'), fileIn(folder, 'outside.py', SAYS_ZERO)];
  mkdirSync(disk);
  writeFileSync(Buffer.from(`${disk}/Jos\xe9.py`, 'latin1'), SAYS_ZERO);
  symlinkSync(outside, join(disk, 'link.py'));
  const [jose, link] = JSON.parse(checkClass(['--json', disk]).stdout);
  assert.deepEqual([jose.student, jose.rule], ['Jos\uFFFD', 'one-win']);
  assert.match(link.reason, /^link\.py is a link/);
});

test('a missing compiler fails one row and no other, and a class that passes exits with 0', () => {
  const files = [fileIn(folder, 'a/main.cpp', RIGHT), fileIn(folder, 'b/main.c', PLAYS_ON)];
  const env = { ...process.env, CXX: 'no-such-compiler' };
  const { status, stdout } = checkClass(['--json', ...files], { env });
  assert.deepEqual(
    [status, ...JSON.parse(stdout).map(({ student, verdict }) => `${student} ${verdict}`)],
    [1, 'a not-checked', 'b wrong-answer'],
  );
  assert.equal(checkClass(['--csv', fileIn(folder, 'right.c', RIGHT), ...UNHURRIED]).status, 0);
});

test("a temporary folder that is full is nobody's verdict", {
  skip: !SANDBOX_WORKS && 'it needs bubblewrap',
}, () => {
  const files = ['a.py', 'b.c'].map((name) =>
    fileIn(folder, `full/${name}`, name === 'b.c' ? RIGHT : SAYS_ZERO),
  );
  const tiny = dirname(fileIn(folder, 'tiny/empty', ''));
  const withTinyFolder = ['--dev-bind', '/', '/', '--size', '4096', '--tmpfs', tiny];
  const check = [process.execPath, CLI, 'check', '--no-sandbox', '--json', ...files];
  const env = { ...process.env, TMPDIR: tiny };
  const { stdout } = spawnSync('bwrap', [...withTinyFolder, ...check], { env });
  assert.deepEqual(
    JSON.parse(stdout).map(({ verdict }) => verdict),
    ['not-checked', 'not-checked'],
  );
});

test('a folder with no program, and a damaged ZIP, are usage errors', () => {
  fileIn(folder, 'empty/notes.txt', '');
  for (const [path, message] of [
    [join(folder, 'empty'), /There is no program to check in .*notes\.txt is not/],
    [fileIn(folder, 'cut.zip', zipOf({ 'a.c': SAYS_ONE }).subarray(0, 50)), /cut\.zip is damaged/],
  ]) {
    const { status, stdout, stderr } = checkClass([path]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

/** Presses Ctrl-C once the last student is done, while an earlier one's program still runs. */
async function interrupted(...options) {
  const files = { 'amy.pdf': '%PDF', 'ben.py': 'while True: print', 'cy.pdf': '%PDF' };
  const zip = fileIn(folder, 'slow.zip', zipOf(files));
  const args = ['check', ...options, '--time-limit', '300', ...UNLESS_REFUSED, zip];
  const check = spawn(process.execPath, [CLI, ...args]);
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    check[stream].on('data', (more) => {
      said[stream] += more;
    });
  await until(() => said.stderr.includes('cy.pdf'));
  await pause(500);
  const printedBefore = said.stdout;
  check.kill('SIGINT');
  const [status] = await once(check, 'close');
  assert.equal(status, 130);
  assert.match(said.stderr, /Stopped, with 1 file still to check/);
  return { ...said, printedBefore };
}

const SIDE_BY_SIDE = { skip: availableParallelism() < 2 && 'it needs two cores' };

test(
  'rows that finished before Ctrl-C are kept, in JSON and as feedback',
  SIDE_BY_SIDE,
  async () => {
    const pages = join(folder, 'stopped');
    const { stdout } = await interrupted('--json', '--feedback', pages);
    assert.deepEqual(
      JSON.parse(stdout).map(({ student }) => student),
      ['amy', 'cy'],
    );
    assert.deepEqual(readdirSync(pages), ['amy.html', 'cy.html']);
  },
);

test('a CSV row waits for those before it, but outlasts Ctrl-C', SIDE_BY_SIDE, async () => {
  const { printedBefore, stdout } = await interrupted('--csv');
  assert.match(printedBefore, /counted\namy\.pdf,.*\n$/);
  assert.match(stdout, /counted\namy\.pdf,.*\ncy\.pdf,.*,yes\n$/);
});
