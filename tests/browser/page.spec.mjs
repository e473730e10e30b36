// What our own page does beyond the element.
import { button, expect, expectBessieAt, openPage, PAGE_URL, test } from '../support/browser.mjs';

const PLAY = '#v=1&view=play&maze=5-11111100011SeA11gi1111111-pwd9';

test('the first screen states the task, and leads to the rules', async ({ page }) => {
  await openPage(page);
  const task = page.getByText('MOO in a line, forwards or backwards');
  await expect(task).toBeInViewport({ ratio: 1 });
  await expect(task).toContainText(/How many different boards.*stay.*ends the game/s);
  await button(page, 'Rules').click();
  await expect(button(page, 'The problem')).toHaveAttribute('aria-pressed', 'true');
});

test('keys steer at once: on a link, after Share, and after Examples', async ({ page }) => {
  await page.goto(PAGE_URL + PLAY);
  await page.keyboard.press('ArrowUp');
  await expectBessieAt(page, { row: 1, column: 1 });
  await button(page, 'Share').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await expectBessieAt(page, { row: 1, column: 2 });

  const examples = page.getByLabel('Examples');
  await examples.focus();
  await examples.selectOption('There and back');
  await page.keyboard.press('ArrowDown');
  await expectBessieAt(page, { row: 4, column: 3 });
  await page.keyboard.press('w');
  await expectBessieAt(page, { row: 3, column: 3 });
  await expect(examples).toHaveValue('There and back');
});

test('the first screen invites a stuck student to Debug', async ({ page }) => {
  await openPage(page);
  await expect(button(page, 'Stuck? Find your bug')).toBeInViewport({ ratio: 1 });
  await button(page, 'Stuck? Find your bug').click();
  await expect(button(page, 'Debug')).toHaveAttribute('aria-pressed', 'true');
});
