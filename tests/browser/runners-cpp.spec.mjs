// C and C++ in the page: GCC's habits, crashes, limits and time. Few headers, as those take the time.
import { expect } from '../support/browser.mjs';
import { program, test } from '../support/debug.mjs';
import { expectEach, expectTable, MAZE } from '../support/page-cases.mjs';

// In one worker, so that the compiler warms up once.
test.describe.configure({ mode: 'default' });

/** The body begins on line 5, with `n` set to 5. */
const inMain = (body, globals = '') =>
  `#include <stdio.h>\n#include <stdlib.h>\n${globals}\nint main() { int n; scanf("%d", &n);\n${body}\n}`;

/** Each format fits its value on the judge. */
const FORMATS = `size_t size = n; long wide; sscanf("1099511627776", "%ld", &wide);
/* é */ printf("%lu %lld %d %ld %lld %s\\n", size, size, 5LL, wide, n, "%ld"); // error: none`;

test('the table of programs', ({ runners }) => expectTable(runners, 'cpp'));

test('C and C++ compile as they do with GCC, or meet a limit that is called ours', async ({
  runners,
}) => {
  await expectEach(runners, 'cpp', [
    [program('habits/implicit.c'), /\nok\n$/, { language: 'c' }],
    [program('habits/names.cpp'), /\nok\n$/],
    [program('habits/template.cpp'), /\nok\n$/],
    [inMain('f(n);', 'void f(auto x) {}'), /^limit: Line 3 .*'auto'/],
    [
      inMain('size_t one = 1;\nreturn !(one << 8 * n);'),
      /^Not checked: .*\. Line 6 shifts a size_t/,
    ],
    [inMain('try { throw 1; } catch (int) {}'), /^Not checked: .*\. Line 5 throws/],
    [inMain('int fits[] = {n * 1.0},\nunfit[] = {1e9};'), /^refused line 6: .*narrowed/],
    [inMain('', 'int size; bool seen[size];'), /^refused line 3/],
    [inMain('puts("0")'), /^refused line 5: expected ';'/],
    [inMain('\u00a0n++;'), /^refused line 5: character 1 .*no-break space/],
    [inMain('puts(“0”);'), /^refused line 5: character 6 .*curly quote/],
    ['int solve() { return 0; }', /^refused .*no main function/],
    ['void main() {}', /^limit: .*Write int main/, { language: 'c' }],
    [inMain(FORMATS), /\n5 5 5 1099511627776 5 %ld\n$/],
    [inMain('TWICE(1LL);', '#define TWICE(x) printf("%d %d", x, x)'), /^limit: Line 5 .*format/],
    [inMain('ONCE(1LL);', '#define ONCE(x) printf("%d", x)'), /^Right answer/],
  ]);
});

test('a C++ run that goes wrong says how and where, and keeps what it printed', async ({
  runners,
}) => {
  const recursion = 'volatile int k; void dive() { k++; dive(); k--; }';
  const counter = inMain('printf("%d\\n", runs++);', 'volatile int runs;');
  await expectEach(runners, 'cpp', [
    [inMain('puts("begun"); while (n) {}'), /^Time-out.*\nbegun\n$/],
    [inMain('for (;;) printf("%-999d", n);'), /^Too much output.*\n5 /],
    [inMain('for (;;) kept = malloc(1 << 20);', 'void *volatile kept;'), /256 MB/],
    [inMain('dive();', recursion), /out of stack.* line 3: .*dive/],
    [inMain('int *volatile p = 0;\n*p = n;'), /line 6: it used a null pointer/],
    [inMain('assert(n < 5);', '#include <assert.h>'), /line 5: assert\(n < 5\) failed/],
    [inMain('AT(n << 26) = 1;', 'volatile int a[5];\n#define AT(i) a[i]'), /line 6: index 3355/],
    [
      inMain('std::array<int, 2> a;\nreturn 1 / (a[n] & 0);', '#include <array>'),
      /line 6: out-of-b/,
    ],
    [inMain('std::vector<int> a;\na[n] = 1;', '#include <vector>'), /^Crash.* line 6: vector/],
    [inMain('std::vector<int> a(2);\nputs(a[n] < 0 ? "1" : "1");', '#include <vector>'), /^Right/],
    [inMain('std::array<int, 2>().at(n);', '#include <array>'), /line 5: .* out_of_range\n/],
    [counter, /\n0\n$/],
  ]);
  const again = await runners.run('cpp', counter, MAZE);
  expect([again.outcome.stdout, again.activities]).toEqual(['0\n', ['Running']]);
});

test('what the judge may let pass is a warning', async ({ runners }) => {
  const warningsOf = async (source, language = 'cpp') =>
    (await runners.check(language, source)).report.warnings.map(({ code }) => code);
  const survives = inMain('a[0][n ? 12 : 0] = 1; puts("0");', 'volatile int a[5][5];');
  // Its answers are wrong too, so the index is the suspect. The table has a right one, with the warning.
  const { verdict, failure } = (await runners.check('cpp', survives)).report;
  expect([verdict, failure.fault.message]).toEqual([
    'wrong-answer',
    expect.stringMatching(/index 12/),
  ]);
  expect(await warningsOf(inMain('puts("0");', 'int f() {}'))).toEqual(['missing-return']);
  expect(await warningsOf(inMain('puts("0");', 'class A {};'), 'c')).toEqual(['choose-cpp']);
  expect(await warningsOf(inMain('memset(&n, 0, 4); puts("0");'))).toEqual(['missing-header']);
  expect(await warningsOf(inMain('puts("0");', 'void f() throw(int) {}'))).toEqual([
    'choose-cpp11',
  ]);
});

test('a right recursive C program passes, with its time @firefox', async ({ runners }) => {
  const { report } = await runners.check('c', program('student.c'));
  expect([report.verdict, report.speed.says]).toEqual([
    'pass',
    expect.stringMatching(/^We estimate .* \d\.\d+ s /),
  ]);
});

test('a source that is too long is refused before any compiler starts', async ({ runners }) => {
  expect(await runners.check('cpp', ' '.repeat(100_001))).toEqual({
    obstacle: { kind: 'limit', message: expect.stringMatching(/100,000 characters/) },
    activities: [],
  });
});

test('a precompiled header gives a program no name that it did not include', async ({
  runners,
}) => {
  const { report } = await runners.check(
    'cpp',
    '#include <iostream>\nint main() { std::cout << std::set<int>().size(); }',
  );
  expect(report.warnings.map(({ message }) => message).join()).toContain('#include <set>');
});

test('recursion that is too deep for a browser ends only the run that met it', async ({
  runners,
}) => {
  const source = `#include <stdio.h>
    volatile int k;
    void dive(int depth) { k++; if (depth) dive(depth - 1); k--; }
    int main() { int n; scanf("%d", &n); if (n == 25) dive(1000000); puts("0"); }`;
  const room = `25\n${'#'.repeat(75)}\n###BBB${'M11'.repeat(22)}###\n${`###${'...'.repeat(23)}###\n`.repeat(22)}${'#'.repeat(75)}\n`;
  const { outcome } = await runners.run('c', source, room);
  expect(outcome.headline).toContain('deeper than a browser allows');
  expect((await runners.run('c', source, MAZE)).outcome.got).toBe(0);
});

test('an array too large to write out is our limit, with its cause', async ({ runners }) => {
  const source = 'volatile int big[26000000] = {1};\nint main() { return big[big[0]]; }';
  const { obstacle } = await runners.check('c', source);
  expect(obstacle).toEqual({
    kind: 'limit',
    message: expect.stringMatching(/too large for a browser.*very large array/),
  });
});
