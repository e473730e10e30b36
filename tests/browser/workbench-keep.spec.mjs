// A student's programs outlast the tab, and nothing replaces one for good.
import { readFileSync } from 'node:fs';
import {
  built,
  button,
  expect,
  expectClipboard,
  hostPage,
  paste,
  SCRIPT,
} from '../support/browser.mjs';
import { editor, openDebug, test, verdict } from '../support/debug.mjs';
import { pathTo } from '../support/mazes.mjs';

const DEBUG = '<maze-tac-toe view="debug" compilers=""></maze-tac-toe>';
const MAZE = '4\n############\n###BBBM11###\n###O13O12###\n############\n';
/** Three tabs, with the browser's storage, as release 9dabb65 left them. Never change it. */
const SAVED = JSON.parse(readFileSync(pathTo('tests/cases/saved-debug-tabs.json'), 'utf8'));
const mazeBox = (page) => page.getByTestId('program-maze');
/** Nothing here is checked, so the page has no compilers to warm up. */
const ourPage = (site) => site({ '': built('index.html'), 'compilers/index.json': '{}' });
const numbered = (number) => `print("program ${number}.")`;

async function earlier(page) {
  await button(page, 'Earlier').click();
  await expect(button(page, 'Forget them all')).toBeVisible();
  return page.getByRole('list', { name: 'Earlier programs' }).getByRole('button');
}

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

test('a program is there the next day, whatever is added to the link, to copy out, and the ten before it until they are forgotten', async ({
  page,
  site,
}) => {
  const address = await ourPage(site);
  await openDebug(page, address);
  for (let number = 1; number <= 9; number++) await editor(page).fill(numbered(number));
  await page.keyboard.press('Escape');
  for (let number = 10; number <= 12; number++) await paste(page, numbered(number));
  await expect(editor(page)).toHaveValue(numbered(12));

  const nextDay = await newTab(page, `${address}?fbclid=abc`);
  await button(nextDay, 'Debug').click();
  await page.close();
  await button(nextDay, 'Copy').click();
  await expectClipboard(nextDay).toBe(numbered(12));
  const kept = await earlier(nextDay);
  await expect(kept).toContainText([11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map(numbered));
  await kept.last().click();
  await expect(editor(nextDay)).toHaveValue(numbered(2));
  await expect((await earlier(nextDay)).first()).toContainText(numbered(12));

  await button(nextDay, 'Forget them all').click();
  await button(nextDay, 'Yes, forget them all').click();
  await editor(nextDay).press('Control+z');
  await nextDay.reload();
  await expect(editor(nextDay)).toHaveValue('');
  expect(await nextDay.evaluate(() => localStorage.length)).toBe(0);
});

test("two tabs lose neither's work", async ({ page, site }) => {
  await openDebug(page, await ourPage(site));
  await editor(page).fill('n = int(input())\n');
  const other = await newTab(page, page.url());
  for (const [tab, line] of [
    [other, 'second = 2'],
    [page, 'first = 1'],
  ]) {
    await editor(tab).press('Control+End');
    await tab.keyboard.type(line);
  }
  await other.reload();
  await expect(editor(other)).toHaveValue(/second = 2/);
  await expect(await earlier(other)).toContainText(['first = 1']);
});

test('each page and each element keeps its own, and one stored in version 1 still opens', async ({
  page,
  site,
}) => {
  const address = await site({
    one: hostPage(SCRIPT + DEBUG + DEBUG),
    two: hostPage(SCRIPT + DEBUG),
  });
  await page.goto(`${address}one`);
  await editor(page).last().fill(numbered(1));
  await page.goto(`${address}two`);
  await expect(editor(page)).toHaveValue('');
  await page.evaluate(() => {
    const program = '{"version":1,"source":"int x;","language":"c","savedAt":1800000000000}';
    localStorage.setItem('maze-tac-toe program "/two#0" 1800000000000-abc', program);
  });
  await page.reload();
  await expect(editor(page)).toHaveValue('int x;');
  await expect(page.getByLabel('Language')).toHaveValue('c');
  await page.goBack();
  await expect(editor(page).last()).toHaveValue(numbered(1));
  await expect(editor(page).first()).toHaveValue('');
});

test('without storage or a clipboard, leaving asks until the program has been taken away', async ({
  page,
  host,
}) => {
  await host(SCRIPT + DEBUG, {}, { 'Content-Security-Policy': 'sandbox allow-scripts' });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  const asks = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asks()).toBe(false);
  await editor(page).fill(numbered(1));
  await editor(page).fill(MAZE);
  await expect(page.getByRole('alert')).toContainText(['will not keep your program', 'maze box']);
  expect(await asks()).toBe(true);
  await button(page, 'Copy').click();
  await expect(page.getByLabel('Selected: press Ctrl+C')).toBeFocused();
  await page.keyboard.press('Control+c');
  expect(await asks()).toBe(false);
});

for (const opener of ['wrote', 'only opened'])
  test(`many pastes in one tab spare the program that another ${opener}`, async ({
    page,
    site,
  }) => {
    await page.goto(await site({ '': hostPage(SCRIPT + DEBUG) }));
    await editor(page).fill(numbered(0));
    const second = await newTab(page, page.url());
    await expect(editor(second)).toHaveValue(numbered(0));
    const [idle, busy] = opener === 'wrote' ? [page, second] : [second, page];
    for (let number = 1; number <= 13; number++) await editor(busy).fill(numbered(number));
    await idle.reload();
    await expect(editor(idle)).toHaveValue(numbered(0));
  });

test('a typed maze outlasts its tab, and typing in another maze does not lose it', async ({
  page,
  site,
}) => {
  const address = await ourPage(site);
  await openDebug(page, address);
  await mazeBox(page).fill(MAZE);
  const nextDay = await newTab(page, address);
  await page.close();
  await button(nextDay, 'Debug').click();
  await expect(mazeBox(nextDay)).toHaveValue(MAZE);
  await button(nextDay, "Page's").click();
  await mazeBox(nextDay).press('Backspace');
  await mazeBox(nextDay).press('Delete');
  await button(nextDay, 'Mine, before').click();
  await expect(mazeBox(nextDay)).toHaveValue(MAZE);
});

test('in a frame of another site, it promises nothing and puts Save forward', async ({
  page,
  site,
  host,
}) => {
  const other = await site({ '': hostPage(SCRIPT + DEBUG) });
  await host(`<iframe title="Debug" src="${other}" width="900" height="700"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expect(button(frame, 'Save')).not.toHaveClass(/primary/);
  await editor(frame).fill(numbered(1));
  await expect(frame.getByRole('alert')).toContainText('Press Save to keep your program');
  await expect(button(frame, 'Save')).toHaveClass(/primary/);
  await button(frame, 'Save').click();
  await expect(frame.getByRole('alert')).toHaveCount(0);
});

test('too long a text is refused wherever it comes from, and one that is stored can be saved', async ({
  page,
  site,
}) => {
  await openDebug(page, await ourPage(site));
  const huge = 'print(1)\n'.repeat(120_000);
  const buffer = Buffer.from(huge);
  const pasteAt = (target) => async () => {
    await target.click();
    await paste(page, huge);
  };
  const ways = [
    pasteAt(editor(page)),
    pasteAt(page.getByRole('heading', { level: 2 })),
    () => page.keyboard.insertText(huge),
    () => page.getByTestId('program-file').setInputFiles({ name: 'a.py', buffer, mimeType: '' }),
  ];
  for (const [number, bring] of ways.entries()) {
    await editor(page).fill(numbered(number));
    await expect(page.getByRole('alert')).toHaveCount(0);
    await bring();
    await expect(page.getByRole('alert')).toContainText('at most 100,000 characters');
    await expect(editor(page)).toHaveValue(numbered(number));
  }

  await page.evaluate((source) => {
    const program = { version: 1, source, language: 'python', savedAt: 2 * Date.now() };
    localStorage.setItem('maze-tac-toe program "/#0" huge', JSON.stringify(program));
  }, huge);
  const tab = await newTab(page, page.url());
  await expect(tab.getByRole('alert')).toContainText('too long to show or check');
  await expect(editor(tab)).toHaveValue('');
  const saving = tab.waitForEvent('download');
  await button(tab, 'Save').click();
  expect(readFileSync(await (await saving).path()).equals(buffer)).toBe(true);
  await editor(tab).fill(numbered(5));
  await expect((await earlier(tab)).first()).toContainText('120,000 lines');
});

test('tabs that an earlier release saved open whole: after a check, after a run, and on a trip', async ({
  page,
  site,
}) => {
  async function reopen({ tab, storage }) {
    let served = hostPage('');
    const routes = { '': (response) => response.end(served), 'compilers/index.json': '{}' };
    await page.goto(`${await site(routes)}?utm_source=mail`);
    await page.evaluate(
      ([saved, stored]) => {
        history.replaceState(saved, '', saved.fragment);
        Object.assign(localStorage, stored);
      },
      [tab, storage],
    );
    served = built('index.html');
    // The second reload opens what the newer page saved.
    await page.reload();
    await page.reload();
  }
  const { checked } = SAVED.checked.tab.state['debug.results'];

  await reopen(SAVED.checked);
  await expect(editor(page)).toHaveValue(checked.source);
  await expect(verdict(page)).toHaveAttribute('data-rule', 'stops-at-win');
  await expect(page.getByText(checked.report.failure.hints[0])).toBeVisible();
  await expect(mazeBox(page), 'Run takes the maze in the picture').toHaveValue(
    checked.report.failure.maze,
  );
  await button(page, 'Mine').click();
  await expect(mazeBox(page)).toHaveValue(MAZE);

  await reopen(SAVED.ran);
  await expect(page.getByTestId('program-output')).toContainText('board .OO......');
  await button(page, 'Back to the check').click();
  await expect(page.getByTestId('program-trace')).toHaveAttribute('data-extra', 'MOO.....M');

  await reopen(SAVED.onATrip);
  await expect(editor(page)).toHaveValue(/^public class Main/);
  await expect(page.getByLabel('Language')).toHaveValue('java');
  await expect(mazeBox(page)).toHaveValue(MAZE);
  await expect(await earlier(page)).toContainText(['Python, 32 lines']);
});
