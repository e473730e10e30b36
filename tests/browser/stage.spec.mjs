import { solve, walk } from 'maze-tac-toe';
import {
  button,
  expect,
  openPage,
  PHONE,
  read,
  SCRIPT,
  stopClock,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { EXAMPLE, familyMaze } from '../support/mazes.mjs';

const BOARD = 'O.M.O.MOM';

/** The cell under the middle of something drawn in a maze of this size. */
function cellOf(shape, size) {
  return shape.evaluate((node, cells) => {
    const field = node.closest('.field').getBoundingClientRect();
    const { x, y, width, height } = node.getBoundingClientRect();
    const along = (offset) => Math.floor((cells * offset) / field.width);
    return [along(y + height / 2 - field.y), along(x + width / 2 - field.x)];
  }, size);
}

test('the fence is thin except in Edit, and pointing at a paper names it @firefox', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  const { width } = await theMaze(page).boundingBox();
  const cellShare = async () => (await page.getByTestId('bessie').boundingBox()).width / width;
  expect(5 * (await cellShare())).toBeGreaterThan(0.9);
  await theMaze(page).hover({ position: { x: 0.9 * width, y: 0.1 * width } });
  await expect(theMaze(page).getByText('M13')).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('live-board').locator('.lit')).toHaveAttribute('data-square', '2');
  await button(page, 'Edit').click();
  expect(await cellShare()).toBeCloseTo(1 / 7);
});

test('small papers are letter tiles, until the maze is zoomed', async ({ page }) => {
  await openPage(page, familyMaze('mixed', 25));
  await expect(theMaze(page).locator('.tiles').first()).toBeVisible();
  await expect(theMaze(page).locator('.cards')).toHaveCount(0);
  await button(page, 'Zoom in').click();
  await expect(theMaze(page).locator('.cards').first()).toBeAttached();
  const [maze, zoom] = [
    await theMaze(page).boundingBox(),
    await button(page, 'Zoom in').boundingBox(),
  ];
  expect(zoom.y).toBeGreaterThanOrEqual(maze.y + maze.height);
});

test('a zoomed maze follows Bessie, until it is panned', async ({ page }) => {
  await stopClock(page);
  await openPage(page);
  await page.getByLabel('Examples').selectOption('A full 25×25');
  await page.getByTestId('board').first().click();
  for (const _ of [2, 4]) await button(page, 'Zoom in').click();
  const element = page.locator('maze-tac-toe');
  const position = () => theMaze(page).evaluate((node) => [node.scrollLeft, node.scrollTop]);
  const start = await position();
  await page.clock.runFor(8000);
  expect(await position()).not.toEqual(start);
  await expect(page.getByTestId('bessie')).toBeInViewport();

  const followed = await position();
  await theMaze(page).hover();
  await page.mouse.down();
  await page.mouse.move(100, 150, { steps: 4 });
  await page.mouse.up();
  const [panned, step] = [await position(), await read(element, 'step')];
  expect(panned).not.toEqual(followed);
  await page.clock.runFor(8000);
  expect(await read(element, 'step')).toBeGreaterThan(step + 15);
  expect(await position()).toEqual(panned);
  await button(page, 'Step forward').click();
  await expect(page.getByTestId('bessie')).toBeInViewport();

  await theMaze(page).evaluate((node) => node.scrollTo(9999, 0));
  await page.getByTestId('board').nth(1).click();
  await page.clock.runFor(3000);
  await expect(page.getByTestId('bessie'), 'another walk is followed again').toBeInViewport();
});

test('the gallery stays where it is while a walk plays', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  await tile(page, '..M.O.OOM').click();
  const top = () =>
    page.getByRole('listbox').evaluate((node) => node.getBoundingClientRect().top + scrollY);
  const atTheWin = await top();
  await page.getByRole('slider').fill('1');
  expect(await top()).toBe(atTheWin);
});

test('the picture has no controls, and draws its board, step and highlight, live', async ({
  host,
}) => {
  const element = await host(
    `${SCRIPT}<maze-tac-toe view="picture" highlight="2,3" board="${BOARD}"></maze-tac-toe>`,
  );
  const { cells } = walk(EXAMPLE, BOARD);
  await expect(element.getByTestId('live-board')).toHaveAttribute('data-board', BOARD);
  await expect(element.locator('button, input, select, textarea, [tabindex="0"]')).toHaveCount(0);
  await expect(element.locator('.order text')).toHaveText(['1', '2', '3', '4', '5', '6']);
  expect(await cellOf(element.locator('.ring.highlight'), 7)).toEqual([2, 3]);
  expect(await read(element, 'step')).toBe(cells.length - 1);

  await element.evaluate((node) => {
    node.setAttribute('step', '4');
    node.setAttribute('highlight', 'M13');
  });
  await expect(element.locator('.order text')).toHaveText(['1']);
  expect(await cellOf(element.locator('.ring.highlight'), 7)).toEqual([1, 5]);

  expect(solve(EXAMPLE).boards).not.toContain('..M...OOM');
  await element.evaluate((node) => node.setAttribute('board', '..M...OOM'));
  await expect(element.locator('.ring.obstacle')).toBeVisible();
  await expect(element.locator('.winning-band'), 'it never wins').toHaveCount(0);
  await element.evaluate((node) => node.removeAttribute('board'));
  await expect(element.getByTestId('live-board')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a tapped paper's name stays until the next tap", async ({ page }) => {
    await openPage(page);
    const { width } = await theMaze(page).boundingBox();
    await theMaze(page).tap({ position: { x: 0.9 * width, y: 0.1 * width } });
    await expect(theMaze(page).getByText('M13')).toBeVisible();
    await theMaze(page).tap({ position: { x: 0.1 * width, y: 0.3 * width } });
    await expect(theMaze(page).getByText('M13')).toHaveCount(0);
  });
});

test('a maze whose papers may be too small for their squares says to point at them', async ({
  page,
}) => {
  const hint = page.getByText('Point at a paper to see its square');
  await openPage(page, familyMaze('mixed', 25));
  await expect(hint).toBeInViewport();
  await page.getByTestId('maze-input').fill(EXAMPLE);
  await expect(hint).toHaveCount(0);
});
