// The Debug screen, with Python, whose compiler starts soonest.
import { readFileSync } from 'node:fs';
import { axeViolations } from '../support/axe.mjs';
import { button, expect, keyPress, PAGE_URL } from '../support/browser.mjs';
import { check, openDebug, outcome, startCheck, test, verdict } from '../support/debug.mjs';

const box = (page) => page.getByTestId('program-input');
const ticks = (page) => page.getByRole('img', { name: 'held', exact: true });

test('the example shows its rule, survives a reload, and gets further once mended @firefox', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  await button(page, 'Try a buggy example').click();
  expect(await outcome(page)).toMatchObject({ verdict: 'wrong-answer', rule: 'stops-at-win' });
  await expect(ticks(page)).toHaveCount(11);
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', /MOO/);

  const hints = page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  await expect(hints).toHaveCount(0);
  await button(page, 'Show a hint').click();
  await expect(hints).toHaveCount(1);

  const source = await box(page).inputValue();
  await button(page, 'Solve').click();
  await button(page, 'Debug').click();
  await page.reload();
  await expect(box(page)).toHaveValue(source);
  await expect(verdict(page)).toHaveAttribute('data-rule', 'stops-at-win');
  await expect(hints).toHaveCount(1);
  expect(page.url().length).toBeLessThan(400);

  const mended = source.replace(/( +)wins\.add\(board\)/, '$&\n$1continue');
  await box(page).fill(mended);
  await expect(verdict(page)).toContainText('You have changed the program');
  const next = await check(page, mended.replace('[input() for', '[input()[:27] for'));
  expect(next).toMatchObject({
    rule: 'wide-rows',
    text: expect.stringMatching(/more rules than last time/),
  });
  expect(await ticks(page).count()).toBeGreaterThan(11);
});

test('the report is accessible, shows output as text, and saves the maze that it draws', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  const markup = '<img src=x onerror=alert(1)>';
  await box(page).fill(`print("${markup}")\nprint(0)`);
  await keyPress(page, 'Check');
  expect(await outcome(page)).toMatchObject({ verdict: 'wrong-answer', rule: 'one-win' });
  await expect(page.getByLabel('What it printed')).toHaveText(`${markup}\n0`);
  await expect(page.getByTestId('maze-input')).toHaveCount(0);
  await keyPress(page, 'Show a hint');
  expect(await axeViolations(page)).toEqual([]);

  const saving = page.waitForEvent('download');
  await keyPress(page, 'Save maze');
  const saved = readFileSync(await (await saving).path(), 'utf8');
  await expect(page.getByRole('textbox', { name: 'Maze', exact: true })).toHaveValue(saved);
  await expect(page.getByLabel(`The maze, ${Number.parseInt(saved, 10)} by`)).toBeVisible();

  await page.setViewportSize({ width: 300, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(300);
});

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
  expect(fresh).toMatchObject({ rule: 'one-win', text: expect.stringMatching(/printed\s+0/) });

  await startCheck(page, 'while True:\n    pass');
  await button(page, 'Stop').click();
  await expect(page.getByRole('alert')).toHaveText('Stopped.');
  await expect(verdict(page)).toHaveCount(0);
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

test('a file is opened or dropped, and the program that it pushes out can be brought back', async ({
  page,
}) => {
  await openDebug(page, PAGE_URL);
  const language = page.getByLabel('Language');
  await box(page).fill('n = int(input())');
  await expect(language).toHaveValue('python');
  await language.selectOption('java');
  await box(page).fill('n = int(input()) + 1');
  await expect(language).toHaveValue('java');

  const open = (name, buffer) =>
    page.locator('.debug [type=file]').setInputFiles({ name, buffer, mimeType: '' });
  await open('maze.docx', Buffer.from([80, 75, 0, 0, 1]));
  await expect(page.getByRole('alert')).toContainText('maze.docx holds no program text');
  await open('maze.c', Buffer.from('\ufeffint main() {}\r\n', 'utf16le'));
  await expect(box(page)).toHaveValue('int main() {}\n');
  await expect(language).toHaveValue('c');
  await button(page, 'Bring back the last program').click();
  await expect(box(page)).toHaveValue('n = int(input()) + 1');

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['#include <set>'], 'maze.cpp'));
    return data;
  });
  await box(page).dispatchEvent('drop', { dataTransfer });
  await expect(box(page)).toHaveValue('#include <set>');
  await expect(language).toHaveValue('cpp');
});
