import { axeViolations } from '../support/axe.mjs';
import { button, CHAPTERS, expect, openPage, test, VIEW_LABELS } from '../support/browser.mjs';
import { EXAMPLE } from '../support/mazes.mjs';

/** Calls `inspect` on every view, with something in it. */
async function tour(page, inspect) {
  const visit = async (...names) => {
    for (const name of names) await button(page, name).click();
    await inspect(names.join(', '));
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  for (const view of VIEW_LABELS) await visit(view);
  await visit('Try a buggy example');
  await visit('Why not?', 'top left: blank', 'centre: blank', 'bottom right: blank', 'top left: O');
  await visit('bottom right: O', 'top left: M', 'top left: blank');
  await visit('Play', 'Go south', 'Hint', 'Hide the count and guess');
  await visit('Learn', '1 Flood');
  await button(page, 'Show the answer').click();
  for (const chapter of CHAPTERS) await visit(chapter);
  await visit('4 Search', 'Run to the next win');
  await visit('Share');
  await visit('Close', 'Solve', 'Watch the search', 'Last step');
  for (const example of ['A full 25×25', 'Every board', 'No win at all']) {
    await page.getByLabel('Examples').selectOption(example);
    await inspect(example);
  }
  for (const text of [EXAMPLE.toLowerCase(), EXAMPLE.replace('M22', 'X22')]) {
    await page.getByTestId('maze-input').fill(text);
    await inspect('a warning or an error');
  }
  for (const figure of [
    { compact: true },
    { view: 'picture', board: 'O.M.O.MOM', highlight: 'M13' },
  ]) {
    await page
      .locator('maze-tac-toe')
      .evaluate((node, settings) => Object.assign(node, settings) && undefined, {
        maze: EXAMPLE,
        ...figure,
      });
    await inspect(JSON.stringify(figure));
  }
}

test('axe finds nothing in any view, light or dark', async ({ page }) => {
  test.slow();
  await tour(page, async (place) => expect.soft(await axeViolations(page), place).toEqual([]));
});

test('axe does see poor contrast inside the element, in dark colours alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  await page.locator('[part=count]').evaluate((headline) => {
    headline.style.color = 'black';
  });
  expect(await axeViolations(page)).toEqual([expect.stringMatching(/^dark, color-contrast/)]);
});

test('nothing overflows at 300 px', async ({ page }) => {
  await page.setViewportSize({ width: 300, height: 600 });
  await tour(page, async (place) => {
    const outside = await page
      .locator('button, input, select, textarea, p, li, h1, h2, h3, table, [part]')
      .evaluateAll((nodes) =>
        nodes
          .filter((node) => {
            // The editor's text box is as wide as the longest line, and scrolls within the editor.
            const { left, right } = (node.closest('.editor') ?? node).getBoundingClientRect();
            return left < 0 || right > 300;
          })
          .map(({ outerHTML }) => outerHTML.slice(0, 100)),
      );
    expect.soft(outside, place).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(300);
  });
});
