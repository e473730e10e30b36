// Single runs in the page: GCC's habits, crashes, limits and time. Few headers, as those take the time.
import { button, expect } from '../support/browser.mjs';
import { check, openDebug, PATIENTLY, program, startCheck, test } from '../support/debug.mjs';

const MAZE = `5\n${['###############', '###BBBM11O12###', '###......O13###', '###.........###', '###############'].join('\n')}\n`;

/** The body begins on line 5, with `n` set to 5. */
const inMain = (body, globals = '') =>
  `#include <stdio.h>\n#include <stdlib.h>\n${globals}\nint main() { int n; scanf("%d", &n);\n${body}\n}`;

function inWords({ outcome, compileError, obstacle }) {
  if (obstacle) return `${obstacle.kind}: ${obstacle.message}`;
  const { line, message } = (outcome ?? compileError).fault ?? {};
  const fault = message ? ` line ${line}: ${message}` : '';
  return outcome ? `${outcome.headline}${fault}\n${outcome.stdout}` : `refused${fault}`;
}

async function expectEach(runners, language, cases) {
  for (const [source, words, own = language] of cases)
    expect.soft(inWords(await runners.run(own, source, MAZE)), source).toMatch(words);
}

test('C and C++ compile as they do with GCC, or meet a limit that is called ours', async ({
  runners,
}) => {
  await expectEach(runners, 'cpp', [
    [program('habits/implicit.c'), /\nok\n$/, 'c'],
    [program('habits/names.cpp'), /\nok\n$/],
    [program('habits/template.cpp'), /\nok\n$/],
    [inMain('f(n);', 'void f(auto x) {}'), /^limit: Line 3 .*'auto'/],
    [inMain('size_t one = 1;\nreturn !(one << 8 * n);'), /^limit: Line 6 shifts a size_t/],
    [inMain('try { throw 1; } catch (int) {}'), /^limit: Line 5 throws/],
    [inMain('int fits[] = {n * 1.0},\nunfit[] = {1e9};'), /^refused line 6: .*narrowed/],
    [inMain('', 'int size; bool seen[size];'), /^refused line 3/],
    [inMain('puts("0")'), /^refused line 5: expected ';'/],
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
    [inMain('AT(n * 9) = 1;', 'volatile int a[5];\n#define AT(i) a[i]'), /line 6: index 45 /],
    [inMain('std::array<int, 2> a;\na[n] = 1;', '#include <array>'), /line 6: out-of-bounds/],
    [inMain('std::array<int, 2>().at(n);', '#include <array>'), /line 5: .* out_of_range\n/],
    [counter, /\n0\n$/],
  ]);
  const again = await runners.run('cpp', counter, MAZE);
  expect([again.outcome.stdout, again.activities]).toEqual(['0\n', ['Running']]);

  const warningsOf = async (source) =>
    (await runners.check('cpp', source)).report.warnings.map(({ code }) => code);
  const survives = inMain('a[n ? 5 : 0] = 1; puts("0");', 'volatile int a[5];');
  expect(await warningsOf(survives)).toEqual(['out-of-bounds']);
  expect(await warningsOf(inMain('memset(&n, 0, 4); puts("0");'))).toEqual(['missing-header']);
  expect(await warningsOf(inMain('puts("0");', 'void f() throw(int) {}'))).toEqual([
    'choose-cpp11',
  ]);
});

test('so does a Python run, and it leaves nothing for the next', async ({ runners }) => {
  const leaves = `import collections, os, sys
print(int(hasattr(collections, "x") or sys.getrecursionlimit() > 1000 or os.path.exists("/tmp/x")))
collections.x = open("/tmp/x", "w")
sys.setrecursionlimit(5000)`;
  const inThread = (answer) =>
    `import threading\ndef f():\n    print(${answer})\n    [][0]\nthreading.Thread(target=f).start()`;
  await expectEach(runners, 'python', [
    ['while True:\n    print("x" * 999)', /^Too much output.*\nxxx/],
    ['log = open("log", "w")\nwhile True:\n    log.write("x" * 999)', /^Too much output/],
    ['a = []\nwhile True:\n    a.append([0] * 99999)', /256 MB/],
    ['def dive():\n    dive()\ndive()', /out of stack.* line 2: .*dive/],
    ['a = []\nprint(a[3])', /^Crash.* line 2: IndexError/],
    ['print(0)\nprint(1 +)', /^refused line 2/],
    [inThread(1), /^Right answer/],
    [inThread(2), /threads ended with an error.* line 4: IndexError/],
    ['import array\narray.array("l", [1 << 40])', /^limit: Line 2 needs a C long/],
    ['a = [0] * 45_000_000', /^limit: .* MB here/],
    [leaves, /\n0\n$/],
    [leaves, /\n0\n$/],
    ['print("begun")\nwhile True:\n    pass', /^Time-out.*\nbegun\n$/],
  ]);
  const { report } = await runners.check('python', program('too_deep.py'));
  expect(report).toMatchObject({ verdict: 'crash', rule: 'deep-recursion' });
});

test('a right recursive C program passes, with its time @firefox', async ({ runners }) => {
  const { report } = await runners.check('c', program('student.c'));
  expect([report.verdict, report.speed.says]).toEqual(['pass', expect.stringMatching(/about \d/)]);
});

test('Stop ends a run, and the next check is none the worse', async ({ page, served }) => {
  await openDebug(page, served);
  await startCheck(page, 'while True:\n    pass');
  await expect(page.locator('.meter i.trying')).toBeVisible(PATIENTLY);
  await button(page, 'Stop').click();
  expect(await check(page, 'print(0)')).toMatchObject({ rule: 'one-win' });
});

test('Python is given no page and no network', async ({ runners, site }) => {
  const reached = [];
  const target = await site({ note: (response) => reached.push(response.end()) });
  const { report } = await runners.check(
    'python',
    `import ctypes
def attempt(action):
    try:
        action()
    except Exception:
        return "refused"
    return "allowed"
def run_script():
    ctypes.CDLL(None).emscripten_run_script(b"fetch('${target}note')")
print(attempt(lambda: __import__("js")), attempt(lambda: __import__("pyodide.http")), flush=True)
run_script()`,
  );
  expect([report.verdict, report.failure.stdout]).toEqual([
    'crash',
    expect.stringContaining('refused refused'),
  ]);
  expect(reached).toEqual([]);
});
