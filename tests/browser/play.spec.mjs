import {
  button,
  cellPosition,
  expect,
  expectBessieAt,
  keyPress,
  openPage,
  PHONE,
  pressKeys,
  read,
  SCRIPT,
  side,
  tabTo,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { walled } from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';

/** Its two wins are east along the top, with or without M22 first. O11 spoils both. */
const MAZE = walled('BBB M11 O12', 'M22 ### O13', 'O11');

const emptySlots = (scope) => scope.locator('.vacant');

test('by keyboard: win, lose, undo, restart and follow hints', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await expect(emptySlots(page)).toHaveCount(2);
  await pressKeys(page, 'ArrowRight ArrowRight ArrowDown');
  await expect(emptySlots(page)).toHaveCount(1);
  await expect(button(page, 'Try a harder maze')).toHaveCount(0);
  await expect(side(page)).toContainText('1 of 2 found');
  await expect(tile(page, 'MOO......')).toBeVisible();

  await keyPress(page, 'Restart');
  await pressKeys(page, 'd Control+z s s');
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

  await keyPress(page, 'Try a harder maze');
  const { length } = plainSearch(await read(page.locator('maze-tac-toe'), 'maze')).boards;
  expect(length).toBeGreaterThan(2);
  await expect(side(page)).toContainText(`0 of ${length} found`);
  await keyPress(page, 'Back to the earlier maze');
  await expect(side(page)).toContainText('2 of 2 found');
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

test('a hidden count leaks through no slot, hint or remark', async ({ host, page }) => {
  // They have 0, 1 and 2 wins, and differ only beyond the cells that she walks.
  const mazes = [
    walled('BBB M11 O12 ###'),
    walled('BBB M11 O12 O13'),
    walled('BBB M11 O12 O13', '### ### M33'),
  ];
  expect(mazes.map((maze) => plainSearch(maze).boards.length)).toEqual([0, 1, 2]);
  const tag = (maze) => `<maze-tac-toe views="play" hide-answer>${maze}</maze-tac-toe>`;
  const elements = await (await host(SCRIPT + mazes.map(tag).join(''))).all();

  async function heardAfter(element, keys) {
    await theMaze(element).focus();
    if (keys) await pressKeys(page, keys);
    const step = await side(element).textContent();
    await button(element, 'Hint').click();
    await expect(emptySlots(element)).toHaveCount(0);
    return [
      step,
      await side(element).textContent(),
      await element.getByRole('status').textContent(),
    ];
  }
  async function expectAlike([one, other], keys) {
    expect(await heardAfter(one, keys)).toEqual(await heardAfter(other, keys));
  }
  await expectAlike([elements[0], elements[1]], '');
  await expectAlike([elements[1], elements[2]], 'd');
  await expectAlike([elements[1], elements[2]], 'd d');
  for (const element of elements) await button(element, 'Restart').click({ force: true });
  await expectAlike([elements[1], elements[2]], '');
  await expect(side(elements[1])).toContainText('Hint: her next letter can be M11.');
});

test('the keys work at once on a link, and after Examples or Share', async ({ page }) => {
  await openPage(page, MAZE);
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/view=play/);
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  await page.keyboard.press('ArrowRight');
  await expectBessieAt(page, { row: 1, column: 2 });

  await button(page, 'Share').click();
  await pressKeys(page, 'Escape ArrowRight');
  await expectBessieAt(page, { row: 1, column: 3 });

  await page.getByLabel('Examples').click();
  await pressKeys(page, 'T h Enter');
  await expectBessieAt(page, { row: 3, column: 3 });
  await pressKeys(page, 'ArrowDown w w');
  await expectBessieAt(page, { row: 2, column: 3 });
  await expect(page.getByLabel('Examples')).toHaveValue('There and back');
});

test('a compact game fits a column, and reports its steps', async ({ host, page }) => {
  const element = await host(
    `${SCRIPT}<div style="width:640px"><maze-tac-toe compact views="play"></maze-tac-toe></div>`,
  );
  await element.evaluate((node) => {
    node.steps = [];
    node.addEventListener('maze-step', ({ detail }) => node.steps.push(detail.step));
  });
  await theMaze(element).focus();
  await pressKeys(page, 's d d d d');
  await expect(side(element)).toContainText('1 of 8 found');
  expect((await element.boundingBox()).height).toBeLessThanOrEqual(400);
  expect(await read(element, 'steps')).toEqual([1, 2, 3, 4, 5]);
});

test('the boards found outlive a reload, and belong to their maze', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await pressKeys(page, 'd d s');
  await page.reload();
  await expect(side(page)).toContainText('1 of 2 found');
  await expect(tile(page, 'MOO......')).toBeVisible();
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

  test('a tapped paper is lit only until Undo or Restart', async ({ page }) => {
    await openPage(page, MAZE);
    await button(page, 'Play').tap();
    for (const name of ['Undo', 'Restart']) {
      await theMaze(page).tap({ position: await cellPosition(page, 5, 1, 2) });
      await expect(page.locator('.papers.lit')).not.toHaveCount(0);
      await button(page, name).tap();
      await expect(page.locator('.lit, .name-tag')).toHaveCount(0);
    }
  });
});

test('Undo takes back moves only, however often it is pressed', async ({ page }) => {
  await openPage(page, MAZE);
  await keyPress(page, 'Play');
  await pressKeys(page, 'd Control+z Control+z Control+z');
  await expectBessieAt(page, { row: 1, column: 1 });
  await expect(page.getByTestId('maze-input')).toHaveValue(MAZE);
});
