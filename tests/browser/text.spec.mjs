import { readdirSync, readFileSync } from 'node:fs';
import {
  button,
  copy,
  expect,
  openPage,
  PHONE,
  paste,
  pressKeys,
  side,
  test,
  theMaze,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, familyMaze, pathTo } from '../support/mazes.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';
const filesIn = (folder) => readdirSync(pathTo(folder)).map((name) => pathTo(`${folder}/${name}`));

test('every accepted form opens as a file', async ({ page }) => {
  await openPage(page);
  for (const path of filesIn('tests/cases/accept')) {
    await page.getByTestId('maze-input').fill(EXAMPLE);
    await page.locator('input[type=file]').setInputFiles(path);
    await expect(page.getByTestId('count'), path).toHaveText('75');
  }
});

test('no refused text gets a count', async ({ page }) => {
  await openPage(page);
  for (const path of filesIn('tests/cases/refuse')) {
    await page.getByTestId('maze-input').fill(EXAMPLE);
    await page.getByTestId('maze-input').fill(readFileSync(path, 'utf8'));
    await expect(page.getByTestId('error'), path).toContainText(/Line \d+, column \d+/);
    await expect(page.getByTestId('count')).toHaveCount(0);
  }
});

test('a dropped file is solved, with its warning', async ({ page }) => {
  await openPage(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'maze.in'));
    return transfer;
  }, CLEAN.toLowerCase());
  await theMaze(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByTestId('count')).toHaveText('75');
  await expect(page.getByText('Lower-case letters were read as capitals.')).toBeVisible();
});

test('a mistake keeps the text and the picture, and leads to its place', async ({ page }) => {
  const damaged = EXAMPLE.replace('M22', 'X22');
  await openPage(page, damaged);
  await expect(page.getByTestId('error')).toContainText('Line 5, column 13: "X22" is not a cell');
  await expect(page.getByTestId('maze-input')).toHaveValue(damaged);
  await expect(page.getByText('Out of date')).toBeVisible();
  await expect(theMaze(page)).toBeVisible();
  await button(page, 'Go to the place').click();
  await page.keyboard.type('M');
  await expect(page.getByTestId('count')).toHaveText('8');
});

test('no view answers for the last good maze while the text is wrong', async ({ page }) => {
  await openPage(page);
  for (const name of ['Learn', '2 Graph']) await button(page, name).click();
  await page.getByTestId('maze-input').fill(CLEAN.replace('M33', 'M3'));
  for (const view of ['Learn', 'Why not?']) {
    await button(page, view).click();
    await expect(side(page)).toHaveText('No answer until the text is a whole maze', {
      useInnerText: true,
    });
  }
});

test("markup in a maze or a file's name stays text", async ({ page }) => {
  await openPage(page, EXAMPLE.replace('M22', MARKUP));
  await expect(page.getByTestId('error')).toContainText(MARKUP);
  await page.getByTestId('maze-input').fill(CLEAN);
  await page.locator('input[type=file]').setInputFiles({
    name: MARKUP,
    mimeType: 'text/plain',
    buffer: Buffer.alloc((16 << 20) + 1, '\n'),
  });
  await expect(page.getByTestId('error')).toContainText(
    `Cannot load ${MARKUP}. The text is longer`,
  );
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByTestId('maze-input')).toHaveValue(CLEAN);
});

test('Ctrl+V anywhere, or the Paste button, replaces the maze', async ({ page }) => {
  const box = page.getByTestId('maze-input');
  await openPage(page);
  await paste(page, CLEAN);
  await expect(page.getByTestId('count')).toHaveText('75');
  await expect(page.getByTestId('count')).toBeInViewport();
  await button(page, 'Edit').click();
  await paste(page, EXAMPLE);
  await expect(box).toHaveValue(EXAMPLE);
  await box.press('Control+End');
  await paste(page, CLEAN);
  await expect(box, 'a whole maze is not glued to another').toHaveValue(CLEAN);
  await paste(page, '75');
  await expect(box, 'anything else goes to the caret').toHaveValue(`${CLEAN}75`);
  await copy(page, EXAMPLE);
  await button(page, 'Paste').click();
  await expect(box).toHaveValue(EXAMPLE);
});

test('where the clipboard is refused, Paste makes ready for Ctrl+V', async ({ page }) => {
  await page.addInitScript(() => delete Clipboard.prototype.readText);
  await openPage(page);
  await button(page, 'Paste').click();
  await expect(page.getByRole('alert')).toContainText('Press Ctrl+V');
  await paste(page, CLEAN);
  await expect(page.getByTestId('count')).toHaveText('75');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('whoever types or pastes sees the count or the error', async ({ page }) => {
    await openPage(page);
    await paste(page, CLEAN.replace('M33', 'M3'));
    await expect(page.getByTestId('error')).toBeInViewport();
    await page.getByTestId('maze-input').fill(CLEAN);
    await expect(page.locator('[part=text]').getByText('75 boards')).toBeInViewport();
    await pressKeys(page, 'ArrowUp ArrowUp Delete');
    await expect(page.getByTestId('error')).toBeInViewport();
  });
});

test('a damaged maze replaces the old one, and an empty clipboard leaves its error', async ({
  page,
}) => {
  const damaged = CLEAN.replace('M33', 'X33');
  await openPage(page);
  await page.getByTestId('maze-input').click();
  await paste(page, damaged);
  await expect(page.getByTestId('maze-input')).toHaveValue(damaged);
  await copy(page, ' ');
  await button(page, 'Paste').click();
  await expect(page.getByTestId('error')).toContainText(/holds no text.*"X33" is not a cell/s);
});

test("a wide maze's error fits, and leads to its place among tabs", async ({ page }) => {
  const tabbed = familyMaze('mixed', 25).replace(/(###|\.\.\.|\w{3})(?!\n)/g, '$1\t');
  const at = tabbed.indexOf('\n', 1500) - 11;
  await openPage(page, `${tabbed.slice(0, at)}X${tabbed.slice(at + 1)}`);
  const [box, error] = [page.getByTestId('maze-input'), page.getByTestId('error')];
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await error.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    await expect(error.locator('mark')).toHaveText('X');
    await button(page, 'Go to the place').click();
    // Typing scrolls to the caret only if it is out of sight.
    const scrolled = await box.evaluate((node) => node.scrollLeft);
    await page.keyboard.type('X');
    expect(await box.evaluate((node) => node.scrollLeft)).toBe(scrolled);
    expect(await box.evaluate((node) => node.selectionStart)).toBe(at + 1);
  }
});

test('Go to the place finds the wrong character of a cell, or the gap for a missing one', async ({
  page,
}) => {
  await openPage(page);
  const box = page.getByTestId('maze-input');
  for (const [good, bad, selected, key] of [
    ['M22', 'M42', '4', '2'],
    ['M22', 'm2x', 'x', '2'],
    ['O22', '02?', '?', '2'],
    ['M22', 'M 2', ' ', '2'],
    ['BBB', 'B8B', '8', 'B'],
    ['###O11', '##.O11', '.', '#'],
    ['###O11', '.##O11', '.', '#'],
    ['M33', 'M3', '', '3'],
    ['M13', 'M1\u{1f404}', '\u{1f404}', '3'],
    ['M13', 'M1x3', 'x', 'Delete'],
  ]) {
    await box.fill(EXAMPLE.replace(good, bad));
    if (selected) await expect(page.getByTestId('error').locator('mark'), bad).toHaveText(selected);
    await button(page, 'Go to the place').click();
    const selection = (node) => node.value.slice(node.selectionStart, node.selectionEnd);
    expect(await box.evaluate(selection), bad).toBe(selected);
    await page.keyboard.press(key);
    await expect(page.getByTestId('count'), bad).toHaveText('8');
  }
});
