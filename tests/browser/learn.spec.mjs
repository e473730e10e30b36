import { search } from 'maze-tac-toe';
import {
  button,
  expect,
  keyPress,
  openPage,
  side,
  tabTo,
  test,
  theMaze,
} from '../support/browser.mjs';
import { EXAMPLE, familyMaze, walled } from '../support/mazes.mjs';

/** Flood fill fails here, since Bessie has to pass the start again. */
const FORK = walled('M11 BBB O12', '### O13 ###');

async function openChapter(page, maze, chapter) {
  await openPage(page, maze);
  await keyPress(page, 'Learn');
  await keyPress(page, chapter);
}

test('by keyboard: flood fill beside the right search', async ({ page }) => {
  await openChapter(page, FORK, '1 Flood');
  await expect(side(page)).toContainText('4 states, 0 wins');
  await expect(side(page)).toContainText('with 7 different boards');
  await tabTo(page, theMaze(page));
  await page.keyboard.press('ArrowLeft');
  await expect(side(page)).toContainText('with 3 different boards');
});

test('by keyboard: the graph', async ({ page }) => {
  await openChapter(page, FORK, '2 Graph');
  await expect(side(page)).toContainText(/4 nodes\s+and\s+6 edges/);
  await tabTo(page, theMaze(page));
  await page.keyboard.press('ArrowDown');
  await expect(side(page)).toContainText(/From O13, floor leads to .*M11/);
});

test('by keyboard: a board becomes a number', async ({ page }) => {
  await openChapter(page, FORK, '3 Number');
  await keyPress(page, 'top right: blank', 2);
  await expect(side(page)).toContainText('2 + 18 + 81 = 101');
});

test('by keyboard: step, go back, and run the search both ways', async ({ page }) => {
  await openChapter(page, EXAMPLE, '4 Search');
  await keyPress(page, 'Step forward', 5);
  const fifth = await side(page).innerText();
  expect(fifth).toContain('Step 5 of');
  await keyPress(page, 'Step forward', 3);
  await keyPress(page, 'Step back', 3);
  expect(await side(page).innerText()).toBe(fifth);

  await keyPress(page, 'Run to the next win');
  await expect(page.locator('[aria-current=step]')).toContainText('add the board to the wins');
  await expect(side(page)).toContainText('Wins: 1');
  await keyPress(page, 'Breadth first');
  await keyPress(page, 'Run to the end');
  const { visited } = search(EXAMPLE, { algorithm: 'bfs' }).advance();
  await expect(side(page)).toContainText(`The queue: 0 of ${visited} visited`);
  await expect(page.getByTestId('board')).toHaveCount(8);
});

test('by keyboard: filling a square grows the region', async ({ page }) => {
  await openChapter(page, FORK, '5 Shortcut');
  await expect(side(page)).toContainText('can roam 1 cell. Her next letter can be M11, O12 or O13');
  await keyPress(page, 'top left: blank');
  await expect(side(page)).toContainText('can roam 2 cells. Her next letter can be O12 or O13');
  await expect(page.getByRole('row', { name: /Board alone/ })).toContainText('7');
});

test('a heavy search shows progress, can be stopped, and ends within 128 MB', async ({ page }) => {
  await page.addInitScript(() => {
    window.memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        window.memories.push(this.exports.memory);
      }
    };
  });
  await openChapter(page, familyMaze('dense', 25), '4 Search');
  for (const order of ['Depth first', 'Breadth first']) {
    await button(page, order).click();
    // In one go, so that a quick machine cannot finish the search between the two clicks.
    const progress = await page.locator('maze-tac-toe').evaluate(async (element) => {
      element.seek(Infinity);
      await element.updateComplete;
      const { value, max } = element.shadowRoot.querySelector('progress');
      [...element.shadowRoot.querySelectorAll('button')]
        .find(({ textContent }) => textContent === 'Stop')
        .click();
      return { value, max, stoppedAt: element.step };
    });
    expect(progress.value).toBeLessThan(progress.max);
    expect(progress.stoppedAt).toBe(progress.value);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    await button(page, 'Run to the end').click();
    await expect(side(page)).toContainText('Nothing is left to try', { timeout: 100_000 });
  }
  const bytes = await page.evaluate(() =>
    window.memories.reduce(
      (sum, { buffer }) => sum + buffer.byteLength,
      performance.memory.usedJSHeapSize,
    ),
  );
  expect(bytes).toBeLessThan(128e6);
});
