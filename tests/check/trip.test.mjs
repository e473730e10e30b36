// A trip's file and record, as IDEs and consoles really treat them. The table has its own file.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { isRecord, programIn, readTrip, tripFile } from '../../src/check/trip/trip.ts';
import { walledIn } from '../../src/model/maze.ts';
import { changed, sourceOf } from '../support/check.mjs';
import { scratch } from '../support/command.mjs';
import { runInIde } from '../support/ide.mjs';

const root = scratch();

async function travel(source, language, { command, maze, edit = (text) => text } = {}) {
  const { name, text } = tripFile(source, language, maze);
  const output = await runInIde(root, { name, text: edit(text) }, language, command);
  return { output, ...(await readTrip(output, source, language)) };
}

/** Each does TROUBLE on the third maze, and otherwise answers 0. */
const JAVA = `package school.moo;
import java.util.*;
class Path {}
public class Maze {
  static int runs, size = new Scanner(System.in).nextInt();
  public static void main(String[] args) {
    if (size == 4) { TROUBLE }
    System.out.println(Maze.runs++);
  }
}`;
const PYTHON = `def open(name): pass

if int(input()) == 4:
    TROUBLE
print(0)`;
const C = `#include <stdio.h>
#include <stdlib.h>
int usleep(unsigned);
#define int long long
#define line 7
int fork, read, kill, wait, stat, signal, size;
int deeper(volatile int depth) { return depth < 0 ? 0 : deeper(depth + 1) + depth; }
signed main() {
  if (scanf("%lld", &size) && size == 4) { TROUBLE }
  puts("0");
}`;
const SOURCES = { java: JAVA, python: PYTHON, c: C };
const troubled = (language, trouble) => changed(SOURCES[language], 'TROUBLE', trouble);

const TROUBLES = [
  ['c', 'for (;;);', /still running after 1\.\d s/],
  ['c', 'deeper(0);', /out of stack/],
  ['c', 'for (;;) *(volatile char *)malloc(4000) = 1;', /256 MB/],
  ['c', 'for (;;) usleep(9999999);', /waiting/],
  ['java', 'java.util.concurrent.locks.LockSupport.park();', /waiting/],
  ['c', 'abort();', /SIGABRT/],
  ['java', 'while (size > 0) runs = 0;', /still running after/],
  ['java', 'runs = new int[70 << 20].length;', /256 MB/],
  ['java', 'while (size > 0) System.err.print(new char[9999]);', /Too much/],
  ['java', 'new Thread(() -> args[size] = "").start(); return;', /threads/, 7],
  ['java', 'try { System.exit(3); } finally { System.exit(0); }', /exit code 3/],
  ['python', 'while True: pass', /still running after/],
  ['python', 'big = b"x" * (300 << 20)', /256 MB/],
  [
    'python',
    'for n in range(9999): __import__("io").open(str(n), "w").write("x" * 9999)',
    /Too much/,
  ],
  ['python', '[][4]', /exit code 1/, 4],
];

/** Each holds its recorder still for longer than a program may wait. */
const PAUSES = {
  c: `char words[99];
    signed getppid(void);
    sprintf(words, "mkdir ../held && kill -STOP %1$d && sleep 3.2; kill -CONT %1$d", getppid());
    system(words);`,
  python: `import os, signal, time
    for seconds, sent in [(0.2, signal.SIGSTOP), (3.2, signal.SIGCONT), (0.1, 0)]:
        time.sleep(seconds)
        os.kill(os.getppid(), sent)`,
};

// Several of these only wait.
describe('what goes wrong in a run is reported, on the maze that the IDE shows', {
  concurrency: 3,
}, () => {
  for (const [language, trouble, headline, line] of TROUBLES) {
    test(`${language}: ${trouble}`, async () => {
      const report = await travel(troubled(language, trouble), language);
      assert.match(report.headline, headline);
      assert.equal(report.failure.maze[0], '4');
      assert.ok(report.output.includes(report.failure.maze));
      if (line) assert.equal(report.failure.fault.line, line);
      if (line) assert.ok(report.failure.fault.code.includes(trouble));
    });
  }
  for (const [language, pause] of Object.entries(PAUSES)) {
    test(`${language}: a computer that stands still is not a program that waits`, async () => {
      const { verdict, rule } = await travel(troubled(language, pause), language);
      assert.deepEqual([verdict, rule], ['wrong-answer', 'one-win']);
    });
  }
});

test('Java mended in the IDE is reported on, without a quote from the old source', async () => {
  const source = troubled('java', '');
  const edit = (text) =>
    text.replace('{  }', '{\nargs[size] = ""; }').replace(/\bMaze(?=[.]| \{)/g, 'Main');
  const command =
    'mv Maze.java Main.java && javac --release 8 -d . Main.java && java school.moo.Main';
  const { verdict, failure, output } = await travel(source, 'java', { edit, command });
  assert.deepEqual([verdict, failure.fault.line, failure.fault.code], ['crash', 8, undefined]);
  assert.match(output, /Rule being tried: .*Right answer: 0\n.*Index 4 .*\(Main\.java:8\)\n\nFor/s);
});

test('the program keeps its lines, and comes back clean from a reformatted file', () => {
  const reformat = (text) =>
    `\uFEFF${text}`
      .replaceAll(' static { MazeTrip.start(); }', '\n\tstatic {\n\t\tMazeTrip.start();\n\t}')
      .replace(/exec\((.*), (\{.*\})\); ?/, 'exec(\n    $1,\n    $2,\n)\n')
      .replaceAll('\n', '\r\n');
  const imports = ['python', '"""\nimport nothing\n"""\nimport sys\nprint(0)'];
  for (const [language, source] of [...Object.entries(SOURCES), imports]) {
    const { text } = tripFile(source, language);
    const lines = source.split('\n');
    assert.ok(lines.every((line, at) => text.split('\n')[at].includes(line.slice(0, 12))));
    assert.equal(programIn(text), `${source}\n`);
    assert.equal(programIn(`${text}more\n`), `${source}\n\nmore\n`);
    assert.equal(programIn(text.slice(0, -5000)), `${source}\n`);
    if (source !== PYTHON) assert.equal(programIn(reformat(text)), `${source}\n`);
    assert.equal(tripFile(text, language).text, text);
    assert.deepEqual([programIn(source), isRecord(text)], [undefined, false]);
  }
});

test("the student's own maze is run first, and all its output is shown", async () => {
  const maze = walledIn(['BBB', 'M11']);
  const source = troubled(
    'java',
    'for (int i = 0; i < 2000; i++) System.err.println("step " + i);',
  );
  const { output, rule } = await travel(source, 'java', { maze });
  const own = output.slice(0, output.indexOf('Maze Tac Toe record:'));
  assert.deepEqual(
    [own.includes(maze), own.match(/^step/gm).length, rule],
    [true, 2000, 'one-win'],
  );
});

test('board lines come back, and chance numbers do not move the maze that is shown', async () => {
  const noisy = changed(
    changed(sourceOf('student.c'), '!*square || overwrites', '1'),
    '  bool goes_on',
    'printf("at %d %d, %d deep\\n", row, column, depth); fprintf(stderr, "board %d\\n", encode()); bool goes_on',
  );
  const { rule, failure, output } = await travel(noisy, 'c');
  assert.equal(rule, 'filled-stays');
  assert.ok(failure.trace.extra);
  assert.ok(output.includes(`${failure.maze}\nRight answer: 0`));
});

test('a time-out on a large maze is not blamed on a program compiled without -O2', async () => {
  const slow = changed(
    sourceOf('student.c'),
    'int mask = 0;',
    'int mask = 0; while (rows[24][0]);',
  );
  const { verdict, warnings } = await travel(slow, 'c', { command: 'cc main.c && ./a.out' });
  assert.equal(verdict, 'not-checked');
  assert.match(warnings[0].message, /-O2/);
});

test("an error below the program is not given as one of the program's lines", async () => {
  await assert.rejects(travel(troubled('java', '{'), 'java'), /part of the file that we added/);
});

test('a record is read however the console shows it', async () => {
  const source = troubled('python', 'pass');
  const { output } = await travel(source, 'python');
  const older = (await travel(troubled('python', '[][4]'), 'python')).output;
  const read = (text) => readTrip(text, source, 'python');
  for (const text of [
    `$ python3 main.py\r\n${output.replace(/.{37}/g, '$&\r\n')}$ `,
    output.replaceAll('\n', '\nNOTE: [1|2] from the IDE\n'),
    output.replaceAll('\n', ' '),
    older + output,
    older.slice(0, 150) + output,
    output.slice(0, output.indexOf('Rule being')),
  ])
    assert.equal((await read(text)).rule, 'one-win');

  const pieces = output.split(/(?=\[#)/);
  const cut = await read(pieces.slice(0, 5).join('').slice(0, -4));
  assert.deepEqual([cut.verdict, cut.held], ['not-checked', ['runs']]);
  await assert.rejects(read(pieces.toSpliced(3, 1).join('')), /missing or changed/);
  await assert.rejects(read(pieces.slice(3).join('')), /missing or changed/);
  await assert.rejects(read('Right answer: 1'), /no record/);
  await assert.rejects(read(tripFile(source, 'python').text), /file itself/);

  const refusal = '  File "main.py", line 5\n    print(0\n         ^\nSyntaxError: never closed\n';
  const { verdict, compileError } = await read(output + refusal);
  assert.deepEqual(
    [verdict, compileError.fault.line, compileError.fault.code],
    ['compile-error', 5, undefined],
  );
  assert.equal((await read(refusal + output)).rule, 'one-win');
});
