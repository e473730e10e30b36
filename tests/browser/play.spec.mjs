import {
  button,
  cellPosition,
  expect,
  expectBessieAt,
  keyPress,
  openPage,
  PHONE,
  pressKeys,
  side,
  tabTo,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { walled } from '../support/mazes.mjs';

/** Its two wins are east along the top, with or without M22 first. O11 spoils both. */
const MAZE = walled('BBB M11 O12', 'M22 ### O13', 'O11');

test('by keyboard: win, lose, undo, restart and follow hints', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await pressKeys(page, 'ArrowRight ArrowRight ArrowDown');
  await expect(side(page)).toContainText('1 of 2 found');
  await expect(tile(page, 'MOO......')).toBeVisible();

  await keyPress(page, 'Restart');
  await pressKeys(page, 's s');
  await expect(side(page)).toContainText('No win is left from here.');
  await keyPress(page, 'Undo');
  await expectBessieAt(page, { row: 2, column: 1 });
  for (const [direction, key] of [
    ['north', 'w'],
    ['east', 'd'],
    ['east', 'd'],
    ['south', 's'],
  ]) {
    await keyPress(page, 'Hint');
    await expect(side(page)).toContainText(`Hint: go ${direction}.`);
    await page.keyboard.press(key);
  }
  await expect(side(page)).toContainText('2 of 2 found');
  await expect(side(page)).toContainText('You have found every board!');
});

test('by keyboard: guess the count', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await keyPress(page, 'Hide the count and guess');
  await keyPress(page, 'Why not?');
  await keyPress(page, 'Play');
  await expect(side(page)).not.toContainText('of 2');
  await tabTo(page, page.getByLabel('Your guess'));
  await pressKeys(page, '5 Enter');
  await expect(side(page)).toContainText('You guessed 5: 3 too many.');
});

test('the boards found stay for as long as the cells are the same', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await pressKeys(page, 'd d s');
  await page.getByTestId('maze-input').fill(`My maze\n${MAZE}`);
  await expect(side(page)).toContainText('1 of 2 found');
  await page.getByTestId('maze-input').fill(MAZE.replace('M22', 'M33'));
  await expect(side(page)).toContainText('0 of 2 found');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: tap the maze or the arrows', async ({ page }) => {
    await openPage(page, MAZE);
    await button(page, 'Play').tap();
    await theMaze(page).tap({ position: await cellPosition(page, 5, 1, 2) });
    await theMaze(page).tap({ position: await cellPosition(page, 5, 1, 3) });
    await button(page, 'Go south').tap();
    await expect(side(page)).toContainText('1 of 2 found');
  });
});
