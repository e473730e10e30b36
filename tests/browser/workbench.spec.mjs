// Debug as a student works it, with Python, whose compiler starts soonest.
import { readFileSync } from 'node:fs';
import { axeViolations } from '../support/axe.mjs';
import {
  button,
  expect,
  expectClipboard,
  hostPage,
  PAGE_URL,
  paste,
  SCRIPT,
  side,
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
  const first = await hints.textContent();
  await button(page, 'Another hint').click();
  await expect(hints).toHaveText(/^Hint 2 of/);
  await button(page, 'Previous hint').click();
  await expect(hints).toHaveText(first);

  await button(page, 'Boards').click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy line').click();
  await expectClipboard(page).toBe('print("board", board)');
  await page.keyboard.press('Control+v');
  await expect(page.getByRole('alert')).toContainText('That is not a whole program');
  await expect(editor(page)).toHaveValue(starter('buggy.py'));

  await editor(page).fill(traced(TWO_BUGS));
  await expect(verdict(page)).toContainText('You have changed the program');
  await run(page);
  const trace = page.getByTestId('program-trace');
  await expect(trace).toHaveAttribute('data-extra', 'MOO.....M');
  for (const part of [output(page), mazeBox(page), page.getByLabel(/^The maze, \d+ by/)])
    await expect(part).toBeInViewport();
  expect((await page.locator('.editor').boundingBox()).width).toBeGreaterThanOrEqual(1366 / 2);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Boards').click();
  await expect(page.getByLabel('Your boards').getByRole('listitem').last()).toHaveText('extra');

  const second = await check(page, traced(stopsAtWin(TWO_BUGS)));
  expect(second.text).toMatch(/more rules than last time/);
  await expect(trace).toHaveAttribute('data-missing', /^[.MO]{9}$/);
  await expect(page.getByRole('listitem').getByText(/Your boards stop here/)).toBeVisible();
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-rule', second.rule);
  expect(page.url().length).toBeLessThan(400);

  const failing = await mazeBox(page).inputValue();
  const saving = page.waitForEvent('download');
  await button(page, 'Maze and output').click();
  await button(page, 'Save maze').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(failing);
  await button(page, 'Copy report').click();
  await expectClipboard(page).toContain(failing.split('\n')[2]);
  await button(page, 'Hints').click();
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
  test(`in ${place}, two bugs are traced and mended over two days, and the pass holds only for that text`, async ({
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

    await editor(tab).fill('print(0)');
    await expect(verdict(tab).getByRole('heading', { level: 2 })).toHaveText(
      'This version has not been checked',
    );
    await expect(verdict(tab)).not.toContainText(/pass|Submit/);
    await expect(verdict(tab)).toHaveAttribute('data-stale');
    await editor(tab).press('Control+z');
    await expect(tab.getByRole('link', { name: 'Submit at USACO' })).toBeVisible();
    if (place !== 'our page') return;

    const buffer = Buffer.from(`${await editor(tab).inputValue()}# Edited elsewhere.\n`);
    await tab.getByTestId('program-file').setInputFiles({ name: 'maze.py', buffer, mimeType: '' });
    await expect(verdict(tab)).toHaveCount(0);
    await tab.getByTestId('program-check').click();
    expect((await outcome(tab)).text, 'its time').toMatch(/last check/);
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
  await expect(verdict(page).getByRole('heading', { level: 2 })).toContainText('crashed');
  await expect(page.locator('.faulty')).toHaveText('print(a[3])');
  await expect(button(page, 'Failing')).toHaveAttribute('aria-pressed', 'true');
  await expect(mazeBox(page)).not.toHaveValue(typed);
  await button(page, 'Mine').click();
  await expect(mazeBox(page)).toHaveValue(typed);

  await startCheck(page, 'while True:\n    pass');
  await expect(page.locator('.meter i.trying')).toBeVisible(PATIENTLY);
  await expect(page.getByRole('progressbar')).toBeVisible();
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
  expect((await outcome(page)).verdict).toBe('not-checked');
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
  const rule = page.getByRole('button', {
    name: 'Tells different boards apart, even on the same cell',
  });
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

test('Enter and Tab keep to tabs, and the Enter that ends a composition adds no line', async ({
  page,
}) => {
  await openDebug(page, PAGE_URL);
  const source = program('editor/tabs-commented.py');
  await paste(page, source);
  const at = source.indexOf('todo.pop()') + 'todo.pop()'.length;
  await editor(page).evaluate((box, caret) => {
    box.focus();
    box.setSelectionRange(caret, caret);
  }, at);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  const indented = `${source.slice(0, at)}\n\t\t\t${source.slice(at)}`;
  await expect(editor(page)).toHaveValue(indented);

  // The first is how Chromium and Firefox send it, and the second how Safari does.
  for (const key of [{ isComposing: true }, { keyCode: 229 }])
    await editor(page).dispatchEvent('keydown', { key: 'Enter', ...key });
  await expect(editor(page)).toHaveValue(indented);
});

test('in high contrast, a selection shows', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openDebug(page, PAGE_URL);
  await paste(page, 'print("some words to select")');
  await editor(page).focus();
  const { x, y, width, height } = await page.locator('.editor .token.string').boundingBox();
  const shareOfPaper = async () => {
    const png = await page.screenshot({ clip: { x, y, width, height } });
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        const { data } = canvas.getImageData(0, 0, image.width, image.height);
        const reds = data.filter((_, at) => at % 4 === 0);
        return reds.filter((red) => red > 200).length / reds.length;
      },
      [...png],
    );
  };
  expect(await shareOfPaper()).toBeGreaterThan(0.6);
  await page.keyboard.press('Control+a');
  expect(await shareOfPaper()).toBeLessThan(0.4);
});

test('a file is judged by its bytes, after a reload too, until it is edited', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  const buffer = Buffer.from('# café\nprint("é" and 0)\n', 'latin1');
  await page.getByTestId('program-file').setInputFiles({ name: 'maze.py', buffer, mimeType: '' });
  await expect(editor(page)).toHaveValue(/# caf/);
  await page.reload();
  await page.getByTestId('program-check').click();
  expect(await outcome(page)).toMatchObject({ verdict: 'compile-error' });
  const saving = page.waitForEvent('download');
  await button(page, 'Save').click();
  expect(readFileSync(await (await saving).path())).toEqual(buffer);

  await editor(page).press('Control+End');
  await page.keyboard.type('#');
  await page.keyboard.press('Control+Enter');
  await expect(verdict(page)).toHaveAttribute('data-rule', 'one-win', PATIENTLY);
});

test('the compiler is fetched once a program shows its language, and a long wait shows its time', async ({
  page,
  site,
}) => {
  const asked = [];
  const address = await site({
    '': hostPage(`${SCRIPT}<maze-tac-toe view="debug"></maze-tac-toe>`),
    // It never answers.
    'compilers/index.json': () => asked.push('index'),
  });
  await page.clock.install();
  await page.goto(address);
  await button(page, 'Starter code in Python').click();
  await editor(page).fill('n');
  await page.clock.runFor(1000);
  await page.evaluate(() => fetch('favicon.ico'));
  expect(asked).toEqual([]);
  await editor(page).fill('n = int(input())');
  await expect.poll(() => asked).toEqual(['index']);

  await page.getByTestId('program-check').click();
  await page.clock.runFor(3000);
  await expect(page.getByText(/\d+ s so far/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('a check that the page cannot make says why, to the student and to the host, and can be tried again', async ({
  page,
  site,
}) => {
  let tries = 0;
  const address = await site({
    '': hostPage(`${SCRIPT}<main><h1>Debug</h1><maze-tac-toe view="debug"></maze-tac-toe></main>`),
    'compilers/index.json': (response) => response.end(`<h1>Blocked ${++tries}</h1>`),
  });
  await page.goto(address);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('maze-checked', ({ detail }) => window.heard.push(detail));
  });
  await button(page, 'Starter code in Java').click();
  await page.getByTestId('program-check').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'not-checked');
  await expect(verdict(page).locator('.not-checked p')).toContainText('compiler');
  expect(await axeViolations(page)).toEqual([]);
  const before = tries;
  await button(page, 'Try again').click();
  const heard = { verdict: 'not-checked', rule: null };
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([heard, heard]);
  expect(tries).toBeGreaterThan(before);
});

test('opened as a file, it asks for the compilers, and says when a folder has none', async ({
  page,
}) => {
  await openDebug(page, PAGE_URL);
  expect(await check(page, 'print(0)')).toMatchObject({ verdict: 'not-checked' });
  await expect(button(page, 'Try again')).toHaveCount(0);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose the compilers folder').click();
  await (await choosing).setFiles(pathTo('tests/programs/editor'));
  await expect(page.getByRole('alert')).toContainText('does not have the compilers');
  await expect(page.getByTestId('compilers-folder')).toBeAttached();
});

test('only our own page invites coaches', async ({ page, host }) => {
  await openDebug(page, PAGE_URL);
  await expect(side(page)).toContainText('Coaches:');
  const framed = `${page.url()}&frame=1`;
  await page.goto('about:blank');
  await page.goto(framed);
  await expect(side(page)).toContainText('No program yet?');
  await expect(side(page)).not.toContainText(/coach|class/i);
  await host(`${SCRIPT}<maze-tac-toe view="debug"></maze-tac-toe>`);
  await expect(side(page)).toContainText('No program yet?');
  await expect(side(page)).not.toContainText(/coach|class/i);
});
