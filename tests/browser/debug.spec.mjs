// Python's runner in the page.
import { expect } from '../support/browser.mjs';
import { check, openDebug, test } from '../support/debug.mjs';

test('a runaway Python program ends its run, and leaves nothing behind', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  for (const [source, expected, words] of [
    ['while True:\n    print("x" * 999)', 'bad-output', 'kept printing'],
    ['a = []\nwhile True:\n    a.append([0] * 99999)', 'crash', '256 MB'],
    ['import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()', 'crash', 'stack'],
    ['a = []\nprint(a[3])', 'crash', 'Line 2: IndexError'],
    ['print(0)\nprint(1 +)', 'compile-error', 'Line 2'],
    ['while True:\n    pass', 'timeout', 'still running'],
  ]) {
    const { verdict, text } = await check(page, source);
    expect([verdict, text]).toEqual([expected, expect.stringContaining(words)]);
  }

  // On any maze but the first, a trace of the run before would be printed in place of 0.
  const fresh = await check(
    page,
    `import collections, os, sys
print(int(hasattr(collections, "x") or sys.getrecursionlimit() > 1000 or os.path.exists("/tmp/x")))
collections.x = open("/tmp/x", "w")
sys.setrecursionlimit(5000)`,
  );
  expect(fresh).toMatchObject({ rule: 'one-win', text: expect.stringMatching(/Yours 0/) });
});

test('Python is given no page and no network', async ({ page, served, site }) => {
  const reached = [];
  const target = await site({ note: (response) => reached.push(response.end()) });
  await openDebug(page, served);
  const { verdict, text } = await check(
    page,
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
  expect([verdict, text]).toEqual(['crash', expect.stringContaining('refused refused')]);
  expect(reached).toEqual([]);
});
