import { search } from 'maze-tac-toe';
import {
  button,
  CHAPTERS,
  expect,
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
} from '../support/browser.mjs';
import { EXAMPLE, familyMaze, field, walled } from '../support/mazes.mjs';

/** Flood fill fails here, since Bessie has to pass the start again. */
const FORK = walled('M11 BBB O12', '### O13 ###');

async function openChapter(page, maze, chapter) {
  await openPage(page, maze);
  await keyPress(page, 'Learn');
  await keyPress(page, chapter);
}

test('it opens with the problem, and leads through a question in each chapter', async ({
  page,
}) => {
  await openPage(page);
  await button(page, 'Learn').click();
  for (const fact of ['Backwards counts too', 'Filled squares stay', 'BBB', '3 ≤ N ≤ 25'])
    await expect(side(page)).toContainText(fact);
  await expect(side(page).getByRole('link')).toHaveAttribute('href', /usaco\.org.*cpid=1134$/);

  const question = page.getByRole('group', { name: 'Question' });
  for (const chapter of CHAPTERS) {
    await expect(button(page, chapter)).toHaveAttribute('aria-pressed', 'true');
    await expect(question).not.toContainText(/Right!|Not quite/);
    const replies = [];
    for (const option of await question.getByRole('button').all()) {
      await option.click();
      replies.push(await question.locator('.reply b').textContent());
    }
    expect(replies.sort()).toEqual(['Not quite.', 'Not quite.', 'Right!']);
    if (chapter === CHAPTERS.at(-1)) break;
    await button(page, 'Next').click();
    await expect(side(page).getByRole('heading', { level: 2 })).toBeFocused();
  }
  await page.reload();
  await expect(button(page, '5 Shortcut')).toHaveAttribute('aria-pressed', 'true');
});

test('the flood spreads by itself, and can be stepped', async ({ page }) => {
  await openChapter(page, FORK, '1 Flood');
  await expect(side(page)).toContainText(
    'Step 3 of 3: The flood backs up, then goes west onto M11',
  );
  await button(page, 'First step').click();
  const region = () => theMaze(page).locator('.region').getAttribute('d');
  const first = await region();
  await button(page, 'Step forward').click();
  await expect(side(page)).toContainText('Step 1 of 3: The flood goes east onto O12');
  expect(await region()).not.toBe(first);
});

test('every line of the pseudocode has its turn', async ({ host }) => {
  const element = await host(`${SCRIPT}<maze-tac-toe chapter="search"></maze-tac-toe>`);
  const unlit = await element.evaluate(async (node) => {
    await node.updateComplete;
    const lines = new Set(node.shadowRoot.querySelectorAll('.pseudocode li'));
    for (let step = 0; step < 100; step++) {
      node.seek(step);
      await node.updateComplete;
      lines.delete(node.shadowRoot.querySelector('[aria-current=step]'));
    }
    // So long a run waits until the element is seen.
    node.seek(Infinity);
    return [...lines].map(({ textContent }) => textContent);
  });
  expect(unlit).toEqual(['answer with the number of wins']);
  await expect(element.locator('[aria-current=step]')).toHaveText(unlit);
});

test('a compact element shows one chapter alone, at the step asked for', async ({ host }) => {
  const element = await host(
    `${SCRIPT}<maze-tac-toe compact views="learn" chapter="search" algorithm="bfs" step="12"></maze-tac-toe>`,
  );
  await expect(element.getByText('Step 12 of')).toBeVisible();
  await expect(side(element)).toContainText('Waiting in the queue');
  await expect(element.getByRole('button', { name: /Flood|^Next$/ })).toHaveCount(0);

  await button(element, 'Depth first').click();
  expect([await read(element, 'algorithm'), await read(element, 'step')]).toEqual(['dfs', 0]);
  await element.evaluate((node) => node.setAttribute('chapter', 'number'));
  await expect(side(element)).toContainText('A board becomes a number');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("Next brings the next chapter's title into sight", async ({ page }) => {
    await openPage(page);
    await button(page, 'Learn').tap();
    for (const _ of CHAPTERS.slice(1)) {
      await button(page, 'Next').tap();
      await expect(side(page).getByRole('heading', { level: 2 })).toBeInViewport({ ratio: 1 });
    }
  });

  test("a search step's line is in sight with the maze and its button", async ({ page }) => {
    await openPage(page);
    await button(page, 'Learn').tap();
    await button(page, '4 Search').tap();
    await page.evaluate(() => scrollTo(0, 0));
    for (const name of ['Step forward', 'Step forward', 'Run to the end']) {
      await button(page, name).tap();
      for (const part of [
        theMaze(page),
        page.locator('[aria-current=step]'),
        page.locator('.latest b'),
      ])
        await expect(part).toBeInViewport({ ratio: 0.95 });
    }
  });
});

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
  await expect(side(page)).toContainText('The start is floor too');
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
  await expect(side(page)).toContainText('Waiting in the queue: 0');
  await expect(side(page)).toContainText(`States visited so far: ${visited}`);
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
  await page.requestGC();
  const bytes = await page.evaluate(() =>
    window.memories.reduce(
      (sum, { buffer }) => sum + buffer.byteLength,
      performance.memory.usedJSHeapSize,
    ),
  );
  expect(bytes).toBeLessThan(128e6);
});

test('on a projector the pseudocode is large, and a clicker steps and turns', async ({ page }) => {
  await openChapter(page, EXAMPLE, '3 Number');
  await pressKeys(page, 'PageDown PageDown PageDown');
  await page.getByRole('slider').focus();
  await pressKeys(page, 'PageDown PageDown PageUp');
  await expect(side(page)).toContainText('Step 3 of');
  const code = page.getByRole('list', { name: 'Pseudocode' });
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(
    await code.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize)),
  ).toBeGreaterThan(15);
});

test('a maze too large for a chapter leaves the chapters, and a way to a smaller maze and back', async ({
  page,
}) => {
  await openPage(page, field(30));
  for (const name of ['Learn', '1 Flood']) await button(page, name).click();
  await expect(side(page)).toContainText('too large');
  await button(page, 'The problem').click();
  await expect(side(page)).toContainText('Backwards counts too');
  for (const name of ['Next', 'Use the worked example']) await button(page, name).click();
  await expect(side(page)).toContainText('Why flood fill fails');
  await button(page, 'Back to the earlier maze').click();
  await expect(page.getByTestId('maze-input')).toHaveValue(field(30));
});
