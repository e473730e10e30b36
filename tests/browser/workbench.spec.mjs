// Debug as a student works it, with Python, whose compiler starts soonest.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { axeViolations } from '../support/axe.mjs';
import {
  button,
  expect,
  expectClipboard,
  hostPage,
  PAGE_URL,
  paste,
  SCRIPT,
} from '../support/browser.mjs';
import {
  check,
  editor,
  openDebug,
  outcome,
  PATIENTLY,
  program,
  startCheck,
  test,
  verdict,
} from '../support/debug.mjs';
import { pathTo } from '../support/mazes.mjs';

const starter = (name) => readFileSync(pathTo(`web/views/debug/program/starters/${name}`), 'utf8');
const mazeBox = (page) => page.getByTestId('program-maze');
const output = (page) => page.getByTestId('program-output');

const CORRIDOR = `6\n${['######', '#BMOO#', '######', '######', '######', '######']
  .join('\n')
  .replaceAll('#', '###')
  .replace('BMOO', 'BBBM11O12O13')}\n`;

/** It plays on after a win, and never looks at a cell again. */
const TWO_BUGS = starter('buggy.py')
  .replace('seen = set(todo)', 'seen = {(r, c)}')
  .replace('if state not in seen', 'if state[:2] not in seen')
  .replace('seen.add(state)', 'seen.add(state[:2])');
const traced = (source) => source.replace('    for dr', '    print("board", board)\n$&');
const stopsAtWin = (source) => source.replace(/( +)wins\.add\(board\)/, '$&\n$1continue');

async function run(page) {
  await page.getByTestId('program-run').click();
  await expect(output(page)).toBeVisible(PATIENTLY);
}

test('board lines show an extra board and a missing one, beside the code, and a failure leads on', async ({
  page,
  served,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 1366, height: 657 });
  await openDebug(page, served);
  await button(page, 'Try a buggy example').click();
  expect(await outcome(page)).toMatchObject({ rule: 'stops-at-win' });
  await expect(verdict(page)).toContainText('print("board", board)');
  const hints = page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  await expect(hints).toHaveCount(0);
  await button(page, 'Show a hint').click();

  await editor(page).fill(traced(TWO_BUGS));
  await expect(verdict(page)).toContainText('You have changed the program');
  await run(page);
  const trace = page.getByTestId('program-trace');
  await expect(trace).toHaveAttribute('data-extra', 'MOO.....M');
  await expect(trace.getByRole('listitem').last()).toHaveText('extra');
  await expect(hints).toHaveCount(1);
  for (const part of [output(page), mazeBox(page), page.getByLabel(/^The maze, \d+ by/)])
    await expect(part).toBeInViewport();
  expect((await page.locator('.editor').boundingBox()).width).toBeGreaterThanOrEqual(1366 / 2);
  expect(await axeViolations(page)).toEqual([]);

  const second = await check(page, traced(stopsAtWin(TWO_BUGS)));
  expect(second.text).toMatch(/more rules than last time/);
  await expect(trace).toHaveAttribute('data-missing', /^[.MO]{9}$/);
  await expect(page.getByRole('listitem').getByText(/Your boards run out at step/)).toBeVisible();
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-rule', second.rule);
  expect(page.url().length).toBeLessThan(400);

  const failing = await mazeBox(page).inputValue();
  const saving = page.waitForEvent('download');
  await button(page, 'Save maze').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(failing);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy report').click();
  await expectClipboard(page).toContain(failing.split('\n')[2]);
  await button(page, 'Learn why').click();
  await expect(page.getByRole('heading', { name: 'Why flood fill fails' })).toBeVisible();
  await button(page, 'Debug').click();
  await button(page, 'Play this maze').click();
  await expect(page.getByTestId('maze-input')).toHaveValue(failing);

  await button(page, 'Debug').click();
  await page.setViewportSize({ width: 300, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(300);
});

const article = (served, attributes = '') =>
  hostPage(`${SCRIPT}<div style="width:720px">
    <maze-tac-toe view="debug" compilers="${served}compilers/" ${attributes}>${CORRIDOR}</maze-tac-toe>
  </div>`);

for (const place of ['our page', 'an article'])
  test(`in ${place}, two bugs are traced and mended over two days, and the program is copied out`, async ({
    page,
    context,
    served,
    site,
  }) => {
    const address = place === 'our page' ? served : await site({ '': article(served) });
    const mend = async (tab, before, after) =>
      editor(tab).fill((await editor(tab).inputValue()).replace(before, after));
    await page.setViewportSize({ width: 1366, height: 657 });
    await openDebug(page, address);
    expect(await check(page, program('two_slips.py'))).toMatchObject({ rule: 'every-line' });
    await expect(verdict(page).getByRole('heading', { level: 2 })).toBeInViewport();
    await mend(page, '(0, 4, 8)', '$&, (2, 4, 6)');
    await page.close();

    const tab = await context.newPage();
    await tab.setViewportSize({ width: 1366, height: 657 });
    await openDebug(tab, address);
    await mend(tab, 'for board in boards:', '$&\n    print("board", board)');
    await tab.keyboard.press('Control+Enter');
    expect(await outcome(tab)).toMatchObject({ rule: 'stops-at-win' });
    await expect(tab.getByTestId('program-trace')).toBeInViewport();
    await mend(tab, '\n    print("board", board)', '');
    await mend(tab, 'wins += 1', '$&\n        continue');
    await tab.keyboard.press('Control+Enter');
    await expect(verdict(tab)).toHaveAttribute('data-verdict', 'pass', PATIENTLY);
    await expect(tab.getByRole('link', { name: 'Submit at USACO' })).toBeInViewport();
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(tab, 'Copy').click();
    await expectClipboard(tab).toBe(await editor(tab).inputValue());
  });

test("in an article, Run uses the box, a typed maze stays, the host hears each check's end, and Stop does no harm", async ({
  page,
  served,
  site,
}) => {
  test.slow();
  await page.goto(await site({ '': article(served, 'hide-answer') }));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('maze-checked', ({ detail }) => window.heard.push(detail));
  });
  const markup = '<img src=x onerror=alert(1)>';
  await editor(page).fill(
    `import sys\nfor i in range(500): print("at", i)\nprint("${markup}", input(), file=sys.stderr)\nprint(0)`,
  );
  await run(page);
  await expect(output(page)).toContainText(/at 0\s.*at 250\s.*at 499\s+0.*<img .*> 6/s);
  await expect(page.getByTestId('program-expected')).toHaveCount(0);
  await expect(verdict(page)).toHaveCount(0);

  const typed = CORRIDOR.replace('O13', 'M13');
  await mazeBox(page).fill(typed.replace('M11', 'M14'));
  await expect(page.getByText(/^Line 3, column \d+: /)).toBeVisible();
  await mazeBox(page).fill(typed);
  await run(page);
  await expect(page.getByTestId('program-expected')).toHaveText('0');

  await check(page, 'a = []\nprint(a[3])');
  await expect(verdict(page).getByRole('heading', { level: 2 })).toHaveText('It crashed');
  await expect(page.locator('.faulty')).toHaveText('print(a[3])');
  await expect(mazeBox(page)).toHaveValue(typed);
  await button(page, 'Failing').click();
  await expect(mazeBox(page)).not.toHaveValue(typed);
  await button(page, 'Mine').click();
  await expect(mazeBox(page)).toHaveValue(typed);

  await startCheck(page, 'while True:\n    pass');
  await expect(page.locator('.meter i.trying')).toBeVisible(PATIENTLY);
  await button(page, 'Stop').click();
  await expect(page.getByRole('alert')).toHaveText('Stopped.');
  await expect(verdict(page)).toHaveCount(0);
  expect(await page.evaluate(() => window.heard)).toMatchObject([{ verdict: 'crash' }]);
  expect(await check(page, 'print(0)')).toMatchObject({ rule: 'one-win' });
});

test('the editor indents as the program does, undoes after another view, and can be left @firefox', async ({
  page,
}) => {
  await openDebug(page, PAGE_URL);
  await editor(page).click();
  await page.keyboard.type('def f(a):\nif a:\nreturn [a]');
  await expect(editor(page)).toHaveValue('def f(a):\n    if a:\n        return [a]');
  await expect(page.getByLabel('Language')).toHaveValue('python');
  await page.keyboard.type('\n'.repeat(45));
  await expect(page.locator('.editor .active-line')).toBeInViewport();
  await editor(page).fill('def f():\n\tpass');
  await page.keyboard.press('Control+End');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(editor(page)).toHaveValue('def f():\n\tpass\n\t\t');

  await button(page, 'Solve').click();
  await button(page, 'Debug').click();
  await editor(page).press('Control+z');
  await expect(editor(page)).toHaveValue('def f():\n\tpass\n\t');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByTestId('program-check')).toBeFocused();
  await editor(page).press('Control+Enter');
  expect((await outcome(page)).verdict).toBe('trip');
});

test('each paste and file goes where it belongs', async ({ page }) => {
  await openDebug(page, PAGE_URL);
  const mine = 'n = int(input())';
  await paste(page, mine);
  await paste(page, 'see you at lunch');
  await expect(page.getByRole('alert')).toContainText('nothing has changed');
  await editor(page).press('Control+a');
  await paste(page, CORRIDOR);
  await expect(mazeBox(page)).toHaveValue(CORRIDOR);
  await expect(editor(page)).toHaveValue(mine);

  const open = (name, buffer) =>
    page.getByTestId('program-file').setInputFiles({ name, buffer, mimeType: '' });
  await open('maze.docx', Buffer.from([80, 75, 0, 0, 1]));
  await expect(page.getByRole('alert')).toContainText('maze.docx holds no program text');
  await open('maze.c', Buffer.from('\ufeffint main() {}\r\n', 'utf16le'));
  await expect(editor(page)).toHaveValue('int main() {}\n');
  const saving = page.waitForEvent('download');
  await button(page, 'Save').click();
  expect((await saving).suggestedFilename()).toBe('maze.c');
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe('int main() {}\n');

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['#include <set>'], 'maze.cpp'));
    return data;
  });
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await expect(editor(page)).toHaveValue('#include <set>');
  await expect(page.getByLabel('Language')).toHaveValue('cpp');
});

test('rules not yet reached stay folded, and any one opens its maze', async ({ page }) => {
  await openDebug(page, PAGE_URL);
  const rule = page.getByRole('button', { name: 'Explores a cell again with a new board' });
  await page.getByRole('button', { name: /^0 of \d+ rules/ }).click();
  await expect(rule).toHaveCount(0);
  await page.getByRole('button', { name: /not yet reached/ }).click();
  expect(await axeViolations(page)).toEqual([]);
  await rule.click();
  expect((await page.getByLabel(/^The maze, \d+ by/).boundingBox()).width).toBeGreaterThan(500);
  await expect(button(page, 'Back to the program')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(editor(page)).toBeVisible();
});

test("Java's starter code takes a trip, and comes back with its mends", async ({ page }, {
  outputDir,
}) => {
  await openDebug(page, PAGE_URL);
  await button(page, 'Starter code in C++').click();
  await page.getByLabel('Language').selectOption('java');
  await expect(editor(page)).toHaveValue(starter('Main.java'));
  await page.getByTestId('program-check').click();
  const mend = (text) => text.replace('int answer = 0;', '$& System.err.println("n is " + n);');
  const file = mend(await page.getByTestId('trip-source').inputValue());
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/Main.java`, file);
  const ide = { cwd: outputDir, input: '', encoding: 'utf8' };
  const { stdout } = spawnSync('java', ['Main.java'], ide);

  await page.getByTestId('trip-result').fill('Exit code 0');
  await expect(page.getByLabel('The trip').getByRole('alert')).toContainText('no record');
  await page.getByTestId('trip-result').fill(stdout);
  await expect(verdict(page)).toHaveAttribute('data-rule', 'one-win');
  await expect(output(page)).toContainText(/n is \d/);
  await editor(page).fill(file);
  await expect(editor(page)).toHaveValue(mend(starter('Main.java')));
  await expect(verdict(page)).toHaveAttribute('data-rule', 'one-win');
});
