import { readFileSync } from 'node:fs';
import {
  button,
  cellPosition,
  expect,
  keyPress,
  openPage,
  PHONE,
  pressKeys,
  tabTo,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { field, walled } from '../support/mazes.mjs';

const UNFINISHED = walled('BBB M11 O12', '... ... ...', '... ... ...');
const text = (page) => page.getByTestId('maze-input');

test('by keyboard: paint a paper and a line of wall, undo, redo and save', async ({ page }) => {
  await openPage(page, UNFINISHED);
  for (const name of ['Edit', 'O', 'top right: blank']) await keyPress(page, name);
  await tabTo(page, theMaze(page));
  await pressKeys(page, 'ArrowDown ArrowDown Space');
  await expect(text(page)).toHaveValue(walled('BBB M11 O12', '... ... ...', 'O13 ... ...'));
  await expect(page.getByTestId('count')).toHaveText('1');
  await expect(tile(page, 'MOO......')).toBeVisible();

  await keyPress(page, 'Wall');
  await tabTo(page, theMaze(page));
  await pressKeys(page, 'ArrowUp Shift+ArrowRight Shift+ArrowRight');
  await expect(page.getByTestId('count')).toHaveText('0');
  await page.keyboard.press('Control+z');
  await expect(page.getByTestId('count')).toHaveText('1');
  await keyPress(page, 'Redo edit');

  const download = page.waitForEvent('download');
  await keyPress(page, 'Save as .in');
  expect((await download).suggestedFilename()).toBe('maze.in');
  const saved = readFileSync(await (await download).path(), 'utf8');
  expect(saved).toBe(walled('BBB M11 O12', '### ### ###', 'O13 ... ...'));
});

test('by mouse: the count follows a stroke, which is undone as one', async ({ page }) => {
  const maze = walled('BBB M11 O12', '... ... ...', 'O13 ... ...');
  await openPage(page, maze);
  await button(page, 'Edit').click();
  await theMaze(page).hover({ position: await cellPosition(page, 5, 2, 1) });
  await page.mouse.down();
  await theMaze(page).hover({ position: await cellPosition(page, 5, 2, 3) });
  await expect(page.getByTestId('count')).toHaveText('0');
  await page.mouse.up();
  await button(page, 'Undo edit').click();
  await expect(text(page)).toHaveValue(maze);
});

test('resizing and clearing can be undone', async ({ page }) => {
  await openPage(page, UNFINISHED);
  await button(page, 'Edit').click();
  await page.getByLabel('Size').fill('4');
  await page.keyboard.press('Enter');
  await expect(text(page)).toHaveValue(walled('BBB M11', '... ...'));
  await button(page, 'Clear').click();
  await expect(text(page)).toHaveValue(walled('BBB ...', '... ...'));
  await button(page, 'Undo edit').click({ clickCount: 2 });
  await expect(text(page)).toHaveValue(UNFINISHED);
});

test('each view says when a maze is too large for it', async ({ page }) => {
  await openPage(page);
  for (const [view, limit] of Object.entries({ Edit: 64, Play: 64, 'Why not?': 64, Learn: 25 })) {
    await button(page, view).click();
    await text(page).fill(field(limit + 1));
    await expect(page.getByText(`It takes mazes up to ${limit}×${limit}`)).toBeVisible();
    await text(page).fill(field(limit));
    await expect(page.getByText('too large')).toHaveCount(0);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: paint a wall, a paper and the start', async ({ page }) => {
    await openPage(page, UNFINISHED);
    const paint = async (row, column) =>
      theMaze(page).tap({ position: await cellPosition(page, 5, row, column) });
    await button(page, 'Edit').tap();
    await paint(2, 2);
    await button(page, 'O').tap();
    await button(page, 'top right: blank').tap();
    await paint(3, 1);
    await button(page, 'Start').tap();
    await paint(3, 3);
    await expect(text(page)).toHaveValue(walled('... M11 O12', '... ### ...', 'O13 ... BBB'));
    await expect(page.getByTestId('count')).toHaveText('1');
  });

  test('a swipe up the maze scrolls the page, and paints nothing', async ({ page }) => {
    await openPage(page, UNFINISHED);
    await button(page, 'Edit').tap();
    const { x, y, width } = await theMaze(page).boundingBox();
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const finger = (rise) => ({ x: x + width / 2, y: y + 0.7 * width - rise });
    const before = await page.evaluate(() => scrollY);
    await touch('touchStart', finger(0));
    for (let rise = 20; rise <= 120; rise += 20) await touch('touchMove', finger(rise));
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    await expect(text(page)).toHaveValue(UNFINISHED);
  });
});
