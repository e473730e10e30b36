import { pathToFileURL } from 'node:url';
import { axeViolations } from '../support/axe.mjs';
import { built, button, expect, pressKeys, test, theMaze } from '../support/browser.mjs';
import { pathTo } from '../support/mazes.mjs';

test('opened from the clone, the article answers its reader', async ({ page }) => {
  await page.goto(pathToFileURL(pathTo('examples/lesson.html')).href);
  const [game, search] = [page.locator('#game'), page.locator('#search')];
  await theMaze(game).focus();
  await pressKeys(page, 'w w s s a a d d d d');
  await expect(page.locator('#praise')).toHaveText('Moo! Boards so far: 1.');
  await game.getByLabel('Your guess').fill('2');
  await button(game, 'Check').click();
  await expect(page.locator('#praise')).toContainText('Yes');

  await button(search, 'Step forward').click({ clickCount: 7 });
  await expect(search.getByText('Step 7 of 15:').locator('..')).toContainText('visited already');
  await expect(page.locator('#aside')).toContainText('skips it');
});

test('served on a phone, every figure is drawn, fits and is accessible', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(await site({ '': built('lesson.html') }));
  await expect(theMaze(page)).toHaveCount(await page.locator('figure').count());
  await page.getByText('A whole solution').click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
});
