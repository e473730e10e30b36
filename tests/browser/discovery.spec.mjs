import { solve } from 'maze-tac-toe';
import {
  button,
  expect,
  expectBessieAt,
  openPage,
  PAGE_URL,
  read,
  SCRIPT,
  stopClock,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE } from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';

const skip = (scope) => button(scope, 'Skip the search');
const filledBoards = (page) =>
  page
    .locator('[data-testid=board]:not(.vacant)')
    .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.board));

/** An element wakes when it is seen, which no clock of ours controls. */
async function runUntil(page, holds, milliseconds) {
  const runAndAsk = () => page.clock.runFor(milliseconds).then(holds);
  await expect.poll(runAndAsk, { intervals: [20] }).toBe(true);
}

const runUntilRecorded = (page) =>
  runUntil(page, async () => (await page.getByRole('slider').getAttribute('max')) !== '0', 20);

test('the page opens on the search, with the answer final, and then Bessie walks', async ({
  page,
}) => {
  await stopClock(page);
  await openPage(page);
  const element = page.locator('maze-tac-toe');
  await runUntilRecorded(page);
  await expect(page.getByTestId('found')).toHaveText('0');
  await expect(page.getByTestId('count')).toHaveText('8');
  await expect(page.getByTestId('board')).toHaveCount(8);
  expect(await filledBoards(page)).toEqual([]);

  await page.evaluate(() => {
    window.flights = 0;
    const gallery = document.querySelector('maze-tac-toe').shadowRoot.querySelector('.flights');
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) window.flights += addedNodes.length;
    }).observe(gallery, { childList: true });
  });
  await page.clock.runFor(2500);
  await expect(page.getByTestId('found')).toHaveText(/^[1-7]$/);
  await expect(theMaze(page).locator('.wave')).toBeVisible();
  await page.clock.runFor(2400);
  await expect(skip(page)).toBeVisible();
  expect(await page.evaluate(() => window.flights)).toBe(8);
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', '.........');
  await expectBessieAt(page, { row: 4, column: 1 });
  expect(await element.evaluate(({ board, step, playing }) => [board, step, playing])).toEqual([
    solve(EXAMPLE).boards[0],
    0,
    false,
  ]);

  await page.clock.runFor(2000);
  await expect(skip(page)).toBeHidden();
  await expect(page.getByTestId('found')).toHaveText('8');
  expect(await read(element, 'playing')).toBe(true);
});

test("scrubbed either way, it shows the boards within the oracle's distance @firefox", async ({
  page,
}) => {
  await stopClock(page);
  await openPage(page);
  await runUntilRecorded(page);
  await button(page, 'Pause').click();
  await page.clock.runFor(20_000);
  const { boards, distances } = plainSearch(EXAMPLE);
  for (const depth of [22, 4, 5, 21, 11, 14, 0]) {
    await page.getByRole('slider').fill(String(depth));
    const due = boards.filter((board) => distances.get(board) <= depth);
    await expect(page.getByTestId('found')).toHaveText(String(due.length));
    await expect.poll(() => filledBoards(page)).toEqual(due);
  }
  await button(page, 'Step forward').click();
  await expect(page.getByRole('status')).toHaveText('Found 0 so far, within 1 step.');
  await expect(theMaze(page).locator('text')).toHaveText(['1', '1']);
});

test('it can be skipped and replayed, a board ends it, and only a whole new maze starts it', async ({
  page,
}) => {
  await stopClock(page);
  await openPage(page);
  await skip(page).click();
  expect(await filledBoards(page)).toHaveLength(8);
  await button(page, 'Replay the search').click();
  await expect(page.getByTestId('found')).toHaveText('0');
  const board = solve(EXAMPLE).boards[3];
  await tile(page, board).click();
  await expect(skip(page)).toBeHidden();
  await expect(tile(page, board)).toHaveAttribute('aria-selected', 'true');

  await page.getByLabel('Examples').selectOption('There and back');
  await expect(skip(page)).toBeVisible();
  await page.getByTestId('maze-input').press('Enter');
  await expect(page.getByTestId('count')).toHaveText('2');
  await expect(skip(page)).toBeHidden();
});

test('it does not play with reduced motion, a hidden answer or a link to a board', async ({
  page,
  host,
}) => {
  const { boards } = solve(EXAMPLE);
  const elements = await host(
    `${SCRIPT}<maze-tac-toe discover hide-answer></maze-tac-toe>
    <maze-tac-toe discover board="${boards[2]}"></maze-tac-toe>`,
  );
  await button(elements.first(), 'Show the answer').click();
  await expect(button(page, 'Watch the search')).toHaveCount(2);

  // On screen already, it has the maze for an instant without the board.
  const search = button(elements.last(), 'Watch the search');
  await search.hover();
  await elements.last().evaluate((node, maze) => Object.assign(node, { maze }), `${EXAMPLE}\n`);
  await expect(search).toBeVisible();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(PAGE_URL);
  await expect(button(page, 'Watch the search')).toBeVisible();
  await tile(page, boards[2]).click();
  await expect(page).toHaveURL(/board=/);
  const link = page.url();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('about:blank');
  await page.goto(link);
  await expect(button(page, 'Watch the search')).toBeVisible();
});

test('an element shows it with `discover` or when asked, and each method ends it', async ({
  page,
  host,
}) => {
  await stopClock(page);
  const elements = await host(
    `${SCRIPT}<maze-tac-toe autoplay></maze-tac-toe><maze-tac-toe discover></maze-tac-toe>`,
  );
  const [plain, discovering] = [elements.first(), elements.last()];
  await expect(plain.getByTestId('count')).toHaveText('8');
  await runUntil(page, async () => (await read(plain, 'step')) > 2, 400);
  await expect(plain.getByTestId('live-board')).toHaveAttribute('data-board', /[MO]/);
  await expect(plain.getByTestId('found')).toHaveCount(0);
  await button(plain, 'Watch the search').click();
  // Longer than a footstep: one that the walk still owed would end the search.
  await page.clock.runFor(1000);
  await expect(skip(plain)).toBeVisible();

  const calls = [['choose', solve(CLEAN).boards[1]], ['play'], ['pause'], ['seek', 2]];
  for (const [method, ...args] of calls) {
    await discovering.evaluate(
      (node, maze) => {
        node.maze = maze;
      },
      CLEAN + '\n'.repeat(method.length + args.length),
    );
    await expect(skip(discovering)).toBeVisible();
    await discovering.evaluate((node, [name, values]) => node[name](...values), [method, args]);
    await expect(skip(discovering), method).toBeHidden();
    expect(await read(discovering, 'playing'), method).toBe(method === 'play');
  }
});

test('its counts keep off the papers and are explained, and its speed carries over', async ({
  page,
}) => {
  await stopClock(page);
  await openPage(page);
  await runUntilRecorded(page);
  await page.getByLabel('Speed').selectOption('0.5');
  await button(page, 'Pause').click();
  await button(page, 'Last step').click();
  const floorCells = EXAMPLE.match(/\.\.\./g).length;
  await expect(theMaze(page).locator('text')).toHaveCount(floorCells);
  await expect(theMaze(page).locator('.stars')).toBeVisible();
  await expect(page.getByText('Different boards that have reached a cell')).toBeInViewport();
  for (const name of ['Skip the search', 'Replay the search']) {
    await button(page, name).click();
    await expect(page.getByLabel('Speed')).toHaveValue('0.5');
  }
});
