// What is read from a compiler or a runtime: its own fields, and never the source that it quotes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../../src/check/judge/judge.ts';
import { FILES_MAZE } from '../../src/check/judge/survey.ts';
import { compileCOrCpp } from '../../src/check/languages/cpp/compiling.ts';
import { missingReturn, mixedInput } from '../../src/check/languages/cpp/warnings.ts';
import { compileErrorOf } from '../../src/check/languages/languages.ts';

const FILES = { python: 'a.py', java: 'A.java', cpp: 'a.cpp', c: 'a.c' };
const sourceIn = (language, text = '\n\n\n') => ({ language, text, file: FILES[language] });

function crashOf(stderr, source) {
  const run = { ending: 'crash', stdout: '', stderr, seconds: 0 };
  const { ending, fault } = judge(FILES_MAZE, run, { seconds: 2, source }, () => undefined);
  return [ending, fault?.kind, fault?.line];
}

const MISLEADING = 'stack overflow MemoryError RecursionError StackOverflowError bad_alloc';
const python = (last) =>
  `${MISLEADING}\nTraceback (most recent call last):\n  File "a.py", line 2, in f\n    x() # ${MISLEADING}\n${last}\n`;
const java = (first, frame = 'A.g(A.java:3)') =>
  `${MISLEADING}\nException in thread "main" ${first}\n\tat ${frame}\n\tat A.f(A.java:3)\n`;

test("an error's type gives its kind, whatever words are around it", () => {
  for (const [language, stderr, ...expected] of [
    ['python', python('IndexError: pop from empty list'), 'crash', 'index', 2],
    ['python', python(`KeyError: '${MISLEADING} index'`), 'crash', undefined, 2],
    ['python', python('StopIteration'), 'crash', undefined, 2],
    ['python', python('EOFError: EOF').replaceAll('\n', '\r\n'), 'crash', 'input', 2],
    ['python', python('MemoryError'), 'memory', 'memory', 2],
    ['python', python('RecursionError: maximum depth'), 'stack', 'stack', undefined],
    ['java', java(`java.lang.RuntimeException: ${MISLEADING}`), 'crash', undefined, 3],
    ['java', java('java.lang.StackOverflowError'), 'stack', 'stack', 3],
    ['java', java('java.lang.OutOfMemoryError: Java heap space'), 'memory', 'memory', 3],
    ['java', java('java.lang.ArithmeticException: / by zero'), 'crash', 'division', 3],
    ['java', java('java.util.NoSuchElementException'), 'crash', undefined, 3],
    [
      'java',
      java('java.util.NoSuchElementException', 'java.base/java.util.Scanner.next(Scanner.java:9)'),
      ...['crash', 'input', 3],
    ],
    ['cpp', `a: a.cpp:2: int main(): Assertion \`!"${MISLEADING}"' failed.`, 'crash', undefined, 2],
    ['cpp', `${MISLEADING}\nError: no start.\n\n`, 'crash', undefined, undefined],
    [
      'cpp',
      "a.cpp:2:5: runtime error: index 3 out of bounds for type 'int [3]'",
      'crash',
      'index',
      2,
    ],
    [
      'cpp',
      "terminate called after throwing an instance of 'std::bad_alloc'",
      'memory',
      'memory',
      undefined,
    ],
  ])
    assert.deepEqual(crashOf(stderr, sourceIn(language)), expected, stderr);
});

test("a command's error is read in the same way, in any language", () => {
  assert.deepEqual(crashOf(python('IndexError: no')), ['crash', 'index', undefined]);
  for (const stderr of [
    python('RecursionError: too deep'),
    java('java.lang.StackOverflowError'),
    'RangeError: Maximum call stack size exceeded',
  ])
    assert.equal(crashOf(stderr)[0], 'stack', stderr);
});

test('a character that only looks like another is named, if the compiler blamed it', () => {
  const messageOf = (language, text, output) =>
    compileErrorOf(output, sourceIn(language, text)).fault.message;
  assert.match(
    messageOf('cpp', 'int\u00a0a,\u00a0b;', "a.cpp:1:4: error: stray '\\302' in program"),
    /^character 4 .* no-break space.* 1 other like it/,
  );
  assert.match(
    messageOf('java', 'f("’", “x”);', "A.java:1: error: illegal character: '\\u201c'"),
    /^character 8 .* curly quote.* straight "/,
  );
  assert.match(
    messageOf('python', 'a // 2 – 1', '  File "a.py", line 1\nSyntaxError: invalid character\n'),
    /^character 8 .* minus sign/,
  );
  assert.match(
    messageOf('cpp', '\u200bn = 1;', "a.cpp:1:1: error: '\u200bn' was not declared"),
    /^character 1 .* invisible/,
  );
  assert.equal(messageOf('c', 'f() // it’s', "a.c:1:4: error: expected ';'"), "expected ';'");
});

test('a line that the compiler only quotes is neither an error nor a warning', () => {
  const quoted =
    'a.cpp:1:1: warning: unused\n    1 | // a.cpp:1: warning: non-void [-Wreturn-type] error: x\n';
  assert.equal(compileErrorOf(`${quoted}a.cpp:2:1: error: real`, sourceIn('cpp')).fault.line, 2);
  assert.deepEqual(missingReturn(quoted, sourceIn('cpp')), []);
});

test('mixed input is warned of, but not a getchar that only pauses at the end', () => {
  const warnings = (code) => mixedInput(sourceIn('cpp', `ios::sync_with_stdio(0); ${code}`)).length;
  const codes = ['scanf("%d", &n); cin >> s;', 'cin >> n; c = getchar();', 'getchar(); cin >> s;'];
  assert.deepEqual(codes.map(warnings), [1, 1, 1]);
  assert.equal(warnings('cin >> n; cout << n; getchar(); getchar(); // scanf()'), 0);
});

test('a header is named only if adding it compiles the program', async () => {
  const output = "a.cpp:3:1: error: 'memset' was not declared in this scope";
  const refused = { output, error: { output, fault: undefined } };
  const mended = await compileCOrCpp(sourceIn('cpp'), async (_, headers) =>
    headers.includes('cstring') ? { output: '' } : refused,
  );
  assert.match(mended.warnings[0].message, /#include <cstring>/);
  const hopeless = await compileCOrCpp(sourceIn('cpp'), async () => refused);
  assert.deepEqual(hopeless, { compiled: false, warnings: [], compileError: refused.error });
});

test('a .c file that neither language accepts gets the error of the one that read further', async () => {
  for (const lines of [
    { c: 1, cpp: 9 },
    { c: 9, cpp: 1 },
  ]) {
    const { compileError } = await compileCOrCpp(sourceIn('c'), async (dialect) => ({
      output: '',
      error: { output: '', fault: { line: dialect === 'c' ? lines.c : lines.cpp } },
    }));
    assert.equal(compileError.fault.line, 9);
  }
});
