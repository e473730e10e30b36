// The one-trip files, run as an IDE would run them.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { readTrip, tripFile } from '../../web/runners/trip/trip.ts';
import { changed, fileIn, STUDENTS, sourceOf, THREADED_PYTHON } from '../support/check.mjs';
import { scratch } from '../support/command.mjs';

const root = scratch();
const LANGUAGES = { '.cpp': 'cpp', '.java': 'java', '.py': 'python' };
const COMMANDS = {
  c: 'cc -std=c11 -O1 -Wall -Werror main.c && ./a.out',
  cpp: 'g++ -std=c++11 main.cpp && ./a.out',
  java: 'java Main.java',
  python: 'python3 main.py',
};

async function travel(source, language, command = COMMANDS[language]) {
  const cwd = mkdtempSync(join(root, 'ide-'));
  const { name, text } = tripFile(source, language);
  fileIn(cwd, name, text);
  fileIn(cwd, 'maze.in', 'their own');
  const output = execSync(command, { cwd, encoding: 'utf8', input: '' });
  assert.equal(readFileSync(join(cwd, 'maze.in'), 'utf8'), 'their own');
  assert.deepEqual(
    readdirSync(cwd).filter((file) => /\.(trip|out)$/.test(file) && file !== 'a.out'),
    [],
  );
  return { output, ...(await readTrip(output, source, language)) };
}

for (const { file, rule, mistake = null, warnings = [] } of STUDENTS.filter(({ rule }) => rule)) {
  test(`${file} gets the command's rule`, async () => {
    const report = await travel(sourceOf(`students/${file}`), LANGUAGES[extname(file)]);
    assert.deepEqual(
      [report.rule, report.mistake, report.warnings.map(({ code }) => code)],
      [rule, mistake, warnings],
    );
    assert.match(report.output, /^Wrong answer\. .*Expected: \d+\nGot: +\d+\n/s);
  });
}

test('a right C program passes, and an endless recursion is told from a crash', async () => {
  const source = sourceOf('student.c');
  const right = await travel(source, 'c');
  assert.deepEqual([right.verdict, right.heaviest.finished], ['pass', true]);
  assert.match(right.output, /^Every answer was right\.\n/);
  const endless = await travel(changed(source, 'if (seen[cell][encode()]) return false;', ''), 'c');
  assert.deepEqual([endless.verdict, endless.rule], ['crash', 'search-ends']);
});

const JAVA = `package school.moo;
import java.util.*;
public class Main {
  static int runs;
  public static void main(String[] args) {
    int size = new Scanner(System.in).nextInt();
    new Thread(() -> {
      if (size == 4) { TROUBLE }
      System.out.println(Main.runs++);
      System.exit(0);
    }).start();
  }
}`;

test('compiled Java: static state, threads, System.exit, a package, Main, and a crash on its own line', async () => {
  const source = changed(JAVA, 'TROUBLE', 'args[size] = "";');
  const { verdict, failure } = await travel(source, 'java', 'javac Main.java && java Main');
  assert.deepEqual([verdict, failure.maze[0], failure.fault.line], ['crash', '4', 8]);
  assert.match(failure.fault.message, /Index 4 out of bounds/);
});

test('an error in a Python thread is a crash on its own line', async () => {
  const { verdict, failure } = await travel(THREADED_PYTHON, 'python');
  assert.deepEqual([verdict, failure.fault.line], ['crash', 3]);
});

test('an endless loop in Java ends that run', async () => {
  const report = await travel(changed(JAVA, 'TROUBLE', 'while (size > 0) runs = 0;'), 'java');
  assert.deepEqual([report.verdict, report.rule], ['timeout', 'search-ends']);
});

test('a wrapped code is read; a missing, damaged or stale one is refused', async () => {
  const source = 'import sys\nprint(0)\nsys.exit()';
  const { output } = await travel(source, 'python');
  const wrapped = `$ python3 main.py\r\n${output.replace(/.{40}/g, '$&\r\n')}$ `;
  assert.equal((await readTrip(wrapped, source, 'python')).rule, 'one-win');
  await assert.rejects(readTrip('Expected: 1', source, 'python'), /no code/);
  await assert.rejects(readTrip(output.replace('=0', '=1'), source, 'python'), /damaged/);
  await assert.rejects(readTrip(output.slice(0, -9), source, 'python'), /damaged/);
  await assert.rejects(readTrip(output, `${source} # new`, 'python'), /another version/);
});
