// `check` compiles and limits a program as the judge does, and finds the line of a crash.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import { changed, checkJson, fileIn, sourceOf, THREADED_PYTHON } from '../support/check.mjs';
import { cli, scratch } from '../support/command.mjs';

const folder = scratch();
const RIGHT = sourceOf('correct.cpp');
const inMain = (code) => changed(RIGHT, 'int main() {', `int main() { ${code}`);
const report = (name, source, options) =>
  cli(['check', fileIn(folder, name, source)], options).stdout;
const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

test('a name that only C++11 allows is right', () => {
  const source = changed(
    RIGHT,
    'int main',
    '#include <iterator>\nusing namespace std;\nint data, zero = data;\nint main',
  );
  const text = report('old.cpp', source);
  assert.match(text, /^Passed: all 23 rules held.*Warning: Choose C\+\+11 /s);
  assert.doesNotMatch(text, /Choose C\+\+17/);
});

test('400 MB is a crash that says why', () => {
  const source = inMain(
    'static volatile char big[400 << 20]; for (long i = 0; i < 400 << 20; i += 512) big[i] = 1;',
  );
  assert.match(report('greedy.cpp', source), /^Crash: .*256 MB of memory/);
});

test('a missing header is named, and the logic is still checked', () => {
  const source =
    '#include <cstdio>\nint main() { std::array<int, 1> n = {0}; printf("%d\\n", n[0]); }';
  const { rule, warnings } = checkJson([fileIn(folder, 'header.cpp', source)]);
  assert.equal(rule, 'one-win');
  assert.match(warnings[0].message, /#include <array>/);
});

test('a compile error leads with its first error and that line', () => {
  assert.match(
    report('a b;$(c).cpp', 'int main() {\n  return nothing;\n  oops;\n}'),
    /^Compile error on line 2: .nothing. was not declared.*\n {2}return nothing;\n.*a b;\$\(c\)\.cpp/s,
  );
  assert.match(
    report('broken.py', 'x = 1\ndef (\n'),
    /^Compile error on line 2: SyntaxError.*\n {2}def \(/,
  );
});

test('a bad vector index is given with its line', () => {
  const source = '#include <vector>\nint main() {\n  std::vector<int> seen;\n  return seen[7];\n}';
  const text = report('vector.cpp', source);
  assert.match(text, /^Crash: .*Line 4: .*index 7.*\n {2}return seen\[7\];/s);
  assert.doesNotMatch(text, /standard input/);
});

test('a short row buffer is given with its line and index', () => {
  const source = changed(
    changed(sourceOf('student.c'), 'rows[25][128]', 'rows[26][27]'),
    'if (!fgets(rows[row], sizeof *rows, stdin)) return 1;',
    'for (int at = 0; at <= 3 * size; at++) rows[row][at] = (char)getchar();',
  );
  const text = report('rows.c', source);
  assert.match(text, /tests the rule: .*\(wide-rows\).*\(short-row-buffer\)/s);
  assert.match(text, new RegExp(`Line ${lineOf(source, 'getchar')}: index 27 out of bounds`));
});

test("Java's own line is quoted, not the library's", () => {
  const source =
    'class A {\n  public static void main(String[] a) {\n    new java.util.ArrayList<Long>().get(3);\n  }\n}';
  assert.match(report('Trace.java', source), /Line 3: IndexOutOfBounds.*3.*\n {2}new java.util/);
});

test('an error in a thread is a crash with its line, though the program exits with 0', () => {
  const java =
    'class A {\n  public static void main(String[] a) {\n    new Thread(() -> a[3] = "").start();\n  }\n}';
  assert.match(report('Threaded.java', java), /^Crash: .*threads.*Line 3: ArrayIndex/s);
  assert.match(report('threaded.py', THREADED_PYTHON), /^Crash: .*threads.*Line 3: IndexError/s);
});

test('memory checks are announced only for a language that has them', () => {
  const progress = (name, source) => cli(['check', fileIn(folder, name, source)]).stderr;
  assert.match(progress('aborts.c', 'int main() { __builtin_abort(); }'), /memory checks/);
  assert.doesNotMatch(progress('exits.py', 'exit(3)'), /memory checks/);
});

test('a thread that throws after its answer is a crash only on a maze where it is wrong', () => {
  const source = changed(THREADED_PYTHON, '    print(', '    print(0)\n    print(');
  const { verdict, expected } = checkJson([fileIn(folder, 'late.py', source)]);
  assert.deepEqual([verdict, expected], ['crash', 1]);
});

test('a missing main and a pasted character are named, in each language', () => {
  for (const [name, source, words] of [
    ['mainless.c', 'int solve() { return 0; }', /no main function/],
    ['Mainless.java', 'class A { public void main(String[] a) {} }', /no main method/],
    ['pasted.cpp', 'int main() {\n\u00a0return 0;\n}', /line 2: character 1 .*no-break space/],
    ['pasted.py', 'print(“0”)', /line 1: character 7 .*curly quote/],
    ['latin.py', Buffer.from('\n\n\n# na\xefve\nprint(0)', 'latin1'), /line 4: .*saved as UTF-8/],
  ])
    assert.match(report(name, source), new RegExp(`^Compile error.*${words.source}`, 'm'));
});

test('C++ in a .c file is checked as C++, and the compiler says where a return is missing', () => {
  const source = '#include <cstdio>\nint f() {\n}\nmain() { puts("0"); }';
  const { rule, codes, warnings } = checkJson([fileIn(folder, 'really.c', source)]);
  assert.deepEqual([rule, codes], ['one-win', ['choose-cpp', 'missing-return']]);
  assert.match(warnings[1].message, /^Line 3: /);
});

test('bytes run unchanged, unless they begin with a byte-order mark', () => {
  const latin = Buffer.from('# coding: latin-1\nprint(len("\xe9") - 1)\n', 'latin1');
  const utf16 = Buffer.from('\ufeffprint(len("\xe9") - 1)\n', 'utf16le');
  for (const bytes of [latin, utf16])
    assert.equal(checkJson([fileIn(folder, 'bytes.py', bytes)]).rule, 'one-win');
});

test('$CXX is used, and bits/stdc++.h is supplied where the compiler lacks it', () => {
  const compiler = fileIn(folder, 'bare-c++', '#!/bin/sh\nexec g++ -nostdinc "$@"\n');
  chmodSync(compiler, 0o755);
  const env = { ...process.env, CXX: compiler };
  // Without its library, this compiler gets as far as the first header that ours includes.
  assert.match(
    report('bits.cpp', '#include <bits/stdc++.h>\n', { env }),
    /include\/bits\/stdc\+\+\.h:1:.*array/s,
  );
});

test('a stack overflow names its function', () => {
  const source =
    'int deep(int n) {\n  volatile char room[999] = {};\n  return deep(room[n % 9]) + room[1];\n}\nint main() { return deep(1); }';
  assert.match(report('deep.cpp', source), /^Crash: .*out of stack.*Line 3: .*calls of deep/s);
});

test('so do endless calls that fill the memory first', () => {
  const source = `volatile char table[100 << 20];
int deep(int n) {
  volatile char room[999] = {};
  for (int i = 0; i < 999; i++) room[i] = 1;
  return deep(room[n]) + room[1];
}
int main() {
  for (int i = 0; i < 100 << 20; i += 512) table[i] = 1;
  return deep(1);
}`;
  assert.match(report('full.cpp', source), /^Crash: .*out of stack.*Line 5: .*calls of deep/s);
});

test("Python's recursion limit is named, with the student's own line", () => {
  const text = report('g.py', sourceOf('too_deep.py'));
  assert.match(text, /^Crash: .*stack.*tests the rule: .*\(deep-recursion\)/s);
  assert.match(text, /Line \d+: RecursionError.*\n {2}\S.*Likely mistake: .*\(deep-recursion\)/s);
});

test('Java runs in a package and a file of another name, and its JSON has every field', () => {
  const source = changed(sourceOf('misnamed.java'), '(won.size()', '(won.size() + 1');
  const { codes, ...json } = checkJson([fileIn(folder, 'other.txt', source)]);
  assert.deepEqual(json, {
    ...{ verdict: 'wrong-answer', maze: '3\n#########\n###BBB###\n#########\n' },
    ...{ expected: 0, got: 1, mistakes: [], rule: 'runs', warnings: [], trace: null },
    experiments: [],
  });
});
