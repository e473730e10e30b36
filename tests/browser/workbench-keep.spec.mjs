// A student's programs outlast the tab, and nothing replaces one for good.
import { button, expect, expectClipboard, hostPage, paste, SCRIPT } from '../support/browser.mjs';
import { editor, openDebug, test } from '../support/debug.mjs';

const DEBUG = '<maze-tac-toe view="debug"></maze-tac-toe>';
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

test('a program is there the next day, to copy out, and the ten before it until they are forgotten', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  for (let number = 1; number <= 9; number++) await editor(page).fill(numbered(number));
  await page.keyboard.press('Escape');
  for (let number = 10; number <= 12; number++) await paste(page, numbered(number));
  await expect(editor(page)).toHaveValue(numbered(12));

  const nextDay = await newTab(page, served);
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

test("two tabs lose neither's work", async ({ page, served }) => {
  await openDebug(page, served);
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
  await expect(page.getByRole('alert')).toContainText('will not keep your program');
  expect(await asks()).toBe(true);
  await button(page, 'Copy').click();
  await expect(page.getByLabel('Selected: press Ctrl+C')).toBeFocused();
  await page.keyboard.press('Control+c');
  expect(await asks()).toBe(false);
});
