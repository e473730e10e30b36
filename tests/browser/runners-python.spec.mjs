// Python in the page: crashes, limits, and what a program can reach.
import { expect } from '../support/browser.mjs';
import { program, test } from '../support/debug.mjs';
import { expectEach, expectTable, MAZE, WITH_SHORT_LIMIT } from '../support/page-cases.mjs';

// In one worker, so that Python warms up once.
test.describe.configure({ mode: 'default' });

test('the table of programs', ({ runners }) => expectTable(runners, 'python'));

test('a run that goes wrong says how and where, and leaves nothing for the next', async ({
  runners,
}) => {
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
    ['print(0)\nprint(\u00a01)', /^refused line 2: character 7 .*no-break space/],
    ['print(0)\nprint(1 +)', /^refused line 2/],
    [inThread(1), /^Right answer/],
    [inThread(2), /threads ended with an error.* line 4: IndexError/],
    ['import array\narray.array("l", [1 << 40])', /^Not checked: .*\. Line 2 needs a C long/],
    ['a = [0] * 45_000_000', /^Not checked: .*\. Your program needs .* MB here/],
    ['import heapq\nprint(heapq.__file__)', /heapq\.pyc\n$/],
    [leaves, /\n0\n$/],
    [leaves, /\n0\n$/],
    ['print("begun")\nwhile True:\n    pass', /^Time-out.*\nbegun\n$/, WITH_SHORT_LIMIT],
  ]);
  const { report } = await runners.check('python', program('too_deep.py'));
  expect(report).toMatchObject({ verdict: 'crash', rule: 'deep-recursion' });
});

test('a file is judged by its bytes, as Python reads them', async ({ runners }) => {
  const headlineOf = async (text) => {
    const bytes = new Uint8Array(Buffer.from(text, 'latin1'));
    return (await runners.check('python', new TextDecoder().decode(bytes), { bytes })).report
      .headline;
  };
  expect(await headlineOf('\n\nprint(0)  # na\xefve')).toMatch(/line 3: .*saved as UTF-8/);
  expect(await headlineOf('# coding: latin-1\nprint(0)  # na\xefve')).not.toMatch(/Compile/);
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

test('Python stops at the time limit whatever it catches, and keeps all that it printed', async ({
  runners,
}) => {
  const source = `for n in range(5000): print(n)
while True:
    try:
        while True: pass
    except BaseException: print("caught")`;
  const { outcome } = await runners.run('python', source, MAZE, WITH_SHORT_LIMIT);
  expect([outcome.got, outcome.stdout.slice(-11)]).toEqual([null, '\n4998\n4999\n']);
});
