import { solve, walk } from 'maze-tac-toe';
import {
  built,
  button,
  expect,
  expectAlive,
  expectBessieAt,
  keyPress,
  openPage,
  openSkippingSearch,
  PAGE_URL,
  pressKeys,
  read,
  tabTo,
  test,
  theMaze,
  tile,
  untilLaidOut,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, field, OFFICIAL, walled } from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';

const boardsShown = (page) =>
  page.getByTestId('board').evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.board));

test('paste a maze, choose a board, and Bessie walks to it @firefox', async ({ page, site }) => {
  const url = await site({ '': built('index.html') });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  await page.getByTestId('maze-input').fill(CLEAN);
  await expect(page.getByTestId('count')).toHaveText('75');

  await untilLaidOut(page);
  const board = solve(CLEAN).boards[5];
  await tile(page, board).click();
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', board);
  await expectBessieAt(page, walk(CLEAN, board).cells.at(-1));
  await expect(tile(page, board)).toHaveAttribute('aria-selected', 'true');
  await expect(page.locator('.sentence')).toContainText('That spells MOO');
  expect(requests.filter((request) => !request.startsWith('data:'))).toEqual([url]);
});

test('it opens on the worked example, and plays one board after another', async ({ page }) => {
  await openSkippingSearch(page, () => openPage(page));
  await expect(page.getByTestId('maze-input')).toHaveValue(EXAMPLE);
  await expectAlive(page, 8);
  expect(await boardsShown(page)).toEqual(solve(EXAMPLE).boards);
  for (const part of [theMaze(page), page.getByTestId('count'), page.getByLabel('Speed')])
    await expect(part).toBeInViewport({ ratio: 1 });
  const walked = await page.locator('maze-tac-toe').evaluateHandle((node) => {
    const boards = [];
    node.addEventListener('maze-step', () => boards.push(node.board));
    return boards;
  });
  await page.getByLabel('Speed').selectOption('8');
  await expect.poll(() => walked.jsonValue()).toContain(solve(EXAMPLE).boards[2]);
});

test('with reduced motion, nothing moves by itself', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  await expect(button(page, 'Start playing')).toBeVisible();
  const board = solve(EXAMPLE).boards[3];
  await tile(page, board).click();
  expect(await page.getByTestId('live-board').getAttribute('data-board')).toBe(board);
  expect(await read(page.locator('maze-tac-toe'), 'playing')).toBe(false);
});

test("the contest's tests get their answers", async ({ page }) => {
  test.skip(OFFICIAL.length === 0, "the contest's tests are not beside the project");
  await openPage(page);
  for (const { text, count } of OFFICIAL) {
    await page.getByTestId('maze-input').fill(text);
    await expect(page.getByTestId('count')).toHaveText(String(count));
  }
});

test('by keyboard: choose a board, step both ways and scrub', async ({ page }) => {
  await openPage(page);
  await tabTo(page, page.getByRole('listbox'));
  await page.keyboard.press('End');
  const board = solve(EXAMPLE).boards.at(-1);
  const { cells } = walk(EXAMPLE, board);
  await keyPress(page, 'Last step');
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', board);
  await keyPress(page, 'Step back', 2);
  await expectBessieAt(page, cells.at(-3));
  await tabTo(page, page.getByRole('slider'));
  await pressKeys(page, 'Home ArrowRight');
  await keyPress(page, 'Step forward');
  await expectBessieAt(page, cells[2]);
  await expect(page.getByRole('status')).toContainText(`Step 2 of ${cells.length - 1}`);
});

test('the gallery can be filtered by winning line, with a count, until the next maze', async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole('button', { name: /Wins on the bottom row/ }).click();
  const expected = solve(EXAMPLE).boards.filter((board) => /(MOO|OOM)$/.test(board));
  expect(await boardsShown(page)).toEqual(expected);
  const summary = page.getByText(`${expected.length} of 8 boards: the bottom row`);
  await expect(summary).toBeVisible();
  await button(page, 'All lines').click();
  await expect(page.getByTestId('board')).toHaveCount(8);
  await expect(summary).toBeHidden();

  await page.getByRole('button', { name: /Wins on the bottom row/ }).click();
  await page.getByLabel('Examples').selectOption('Every board');
  await expect(button(page, 'All lines')).toHaveAttribute('aria-pressed', 'true');
});

test('each example makes its point', async ({ page }) => {
  await openPage(page);
  const points = {
    'There and back': (boards) => boards.length === 2,
    'Order matters': (boards) => boards.join() === '...MOO...,...OOM...',
    'A paper in the way': (boards) => boards.length > 0 && boards.every(([first]) => first === 'O'),
    'No win at all': (boards) => boards.length === 0,
    'A full 25×25': (boards, text) => boards.length >= 100 && text.startsWith('25\n'),
    'Every board': (boards) => boards.length === 6996,
  };
  for (const [name, holds] of Object.entries(points)) {
    await page.getByLabel('Examples').selectOption(name);
    const text = await page.getByTestId('maze-input').inputValue();
    const { boards } = plainSearch(text);
    expect(holds(boards, text), name).toBe(true);
    await expect(page.getByTestId('count')).toHaveText(String(boards.length));
  }
});

test('the last of 6,996 boards can be scrolled to, and few are drawn', async ({ page }) => {
  await openPage(page);
  await page.getByLabel('Examples').selectOption('Every board');
  const last = solve(await page.getByTestId('maze-input').inputValue()).boards.at(-1);
  await button(page, 'Edit').click();
  // At once, before the new gallery has measured itself.
  await page.locator('maze-tac-toe').evaluate(async (node) => {
    node.view = 'solve';
    await node.updateComplete;
    const list = node.shadowRoot.querySelector('[role=listbox]');
    list.scrollTo(0, list.scrollHeight);
  });
  await untilLaidOut(page);
  await expect(tile(page, last)).toBeInViewport();
  expect(await page.getByTestId('board').count()).toBeLessThan(120);
  const thousands = page.getByTestId('count').locator('span').last();
  const comma = await thousands.evaluate((node) => getComputedStyle(node, '::before').content);
  expect([await page.getByTestId('count').textContent(), comma]).toEqual(['6996', '","']);
});

test('with no win, it says so and shows how far Bessie gets', async ({ page }) => {
  await openSkippingSearch(page, () =>
    openPage(page, walled('BBB M11 ### O12', '... ... ### O13')),
  );
  await expect(page.getByTestId('count')).toHaveText('0');
  await expect(page.getByText('No walk spells MOO. Bessie can get to 4 cells')).toBeVisible();
  await expect(theMaze(page).locator('.region')).toBeVisible();
});

test('a new maze is valid, has wins, and can be undone', async ({ page }) => {
  await openPage(page);
  await button(page, 'New maze').click();
  const { count } = solve(await page.getByTestId('maze-input').inputValue(), { strict: true });
  expect(count).toBeGreaterThan(2);
  await expect(page.getByTestId('count')).toHaveText(String(count));
  await button(page, 'Undo text').click();
  await expect(page.getByTestId('maze-input')).toHaveValue(EXAMPLE);
});

test('the largest maze is drawn, and is solved once the typing pauses', async ({ page }) => {
  await page.clock.install();
  await page.goto(PAGE_URL);
  const element = page.locator('maze-tac-toe');
  await page.locator('input[type=file]').setInputFiles({
    name: 'huge.in',
    mimeType: 'text/plain',
    buffer: Buffer.from(field(1024)),
  });
  await expect(theMaze(page).locator('canvas')).toBeVisible();
  await expect(page.getByTestId('count')).toHaveText('1');

  await page.clock.pauseAt(Date.now() + 3_600_000);
  await element.evaluate((node) => {
    window.solves = 0;
    node.addEventListener('maze-solved', () => window.solves++);
  });
  await page.getByTestId('maze-input').focus();
  await pressKeys(page, 'Control+End Enter Enter Enter');
  expect(await page.evaluate(() => window.solves)).toBe(0);
  await page.clock.runFor(500);
  expect(await page.evaluate(() => window.solves)).toBe(1);
});
