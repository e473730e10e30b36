import { readFileSync } from 'node:fs';
import {
  button,
  cellPosition,
  expect,
  keyPress,
  openPage,
  PHONE,
  pressKeys,
  read,
  swipe,
  tabTo,
  test,
  theMaze,
  tile,
} from '../support/browser.mjs';
import { field, walled } from '../support/mazes.mjs';

const UNFINISHED = walled('BBB M11 O12', '... ... ...', '... ... ...');
const SWEEP = [0, 20, 40, 60, 80, 100, 120];
const text = (page) => page.getByTestId('maze-input');

test('by keyboard: paint a paper and a line of wall, undo, redo and save', async ({ page }) => {
  await openPage(page, UNFINISHED);
  for (const name of ['Edit', 'O', 'top right: blank']) await keyPress(page, name);
  await tabTo(page, theMaze(page));
  await pressKeys(page, 'ArrowDown ArrowDown Space');
  await expect(text(page)).toHaveValue(walled('BBB M11 O12', '... ... ...', 'O13 ... ...'));
  await expect(page.getByTestId('count')).toHaveText('1');
  await expect(tile(page, 'MOO......')).toBeVisible();

  await keyPress(page, 'Wall');
  await tabTo(page, theMaze(page));
  await pressKeys(page, 'ArrowUp Shift+ArrowRight Shift+ArrowRight');
  await expect(page.getByTestId('count')).toHaveText('0');
  await page.keyboard.press('Control+z');
  await expect(page.getByTestId('count')).toHaveText('1');
  await keyPress(page, 'Redo edit');

  const download = page.waitForEvent('download');
  await keyPress(page, 'Save as .in');
  expect((await download).suggestedFilename()).toBe('maze.in');
  const saved = readFileSync(await (await download).path(), 'utf8');
  expect(saved).toBe(walled('BBB M11 O12', '### ### ###', 'O13 ... ...'));
});

test('by mouse: the count follows a stroke, which is undone as one', async ({ page }) => {
  const maze = walled('BBB M11 O12', '... ... ...', 'O13 ... ...');
  await openPage(page, maze);
  await button(page, 'Edit').click();
  await theMaze(page).hover({ position: await cellPosition(page, 5, 2, 1) });
  await page.mouse.down();
  await theMaze(page).hover({ position: await cellPosition(page, 5, 2, 3) });
  await expect(page.getByTestId('count')).toHaveText('0');
  await page.mouse.up();
  await button(page, 'Undo edit').click();
  await expect(text(page)).toHaveValue(maze);
});

test('resizing and clearing can be undone', async ({ page }) => {
  await openPage(page, UNFINISHED);
  await button(page, 'Edit').click();
  await page.getByLabel('Size').fill('4');
  await page.keyboard.press('Enter');
  await expect(text(page)).toHaveValue(walled('BBB M11', '... ...'));
  await expect(page.getByRole('alert')).toContainText('Shrinking removed 1 paper (O12).');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await button(page, 'Clear').click();
  await expect(text(page)).toHaveValue(walled('BBB ...', '... ...'));
  await button(page, 'Undo edit').click({ clickCount: 2 });
  await expect(text(page)).toHaveValue(UNFINISHED);
});

test('a dragged start leaves what it crosses, and Escape takes a stroke back', async ({ page }) => {
  await openPage(page, walled('BBB M11 ...', '... ### ...', 'O13 O12 ...'));
  const drag = async (...cells) => {
    for (const [index, cell] of cells.entries()) {
      await theMaze(page).hover({ position: await cellPosition(page, 5, ...cell) });
      if (index === 0) await page.mouse.down();
    }
  };
  const moved = walled('... M11 ...', '... ### ...', 'O13 O12 BBB');
  await button(page, 'Edit').click();
  await button(page, 'Start').click();
  await drag([1, 1], [1, 2], [2, 2], [3, 2], [3, 3]);
  await page.mouse.up();
  await expect(text(page)).toHaveValue(moved);

  await button(page, 'Wall').click();
  await drag([1, 1], [1, 3]);
  await expect(text(page)).not.toHaveValue(moved);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(text(page)).toHaveValue(moved);
  await expect(button(page, 'Redo edit')).toBeDisabled();
});

test('a click after typing a size only resizes, and growing keeps every cell', async ({ page }) => {
  await openPage(page, UNFINISHED);
  await button(page, 'Edit').click();
  await page.getByLabel('Size').fill('7');
  await theMaze(page).hover({ position: await cellPosition(page, 5, 3, 3) });
  await page.mouse.down();
  await theMaze(page).hover({ position: await cellPosition(page, 7, 2, 2) });
  await page.mouse.up();
  await expect(text(page)).toHaveValue(
    walled(
      'BBB M11 O12 ### ...',
      '... ... ... ### ...',
      '... ... ... ### ...',
      '### ### ### ### ...',
      '... ... ... ... ...',
    ),
  );
});

test('each view says when a maze is too large for it', async ({ page }) => {
  await openPage(page);
  for (const [view, limit] of Object.entries({ Edit: 64, Play: 64, 'Why not?': 64, Learn: 25 })) {
    await button(page, view).click();
    if (view === 'Learn') await button(page, '2 Graph').click();
    await text(page).fill(field(limit + 1));
    await expect(page.getByText(`It takes mazes up to ${limit}×${limit}`)).toBeVisible();
    await text(page).fill(field(limit));
    await expect(page.getByText('too large')).toHaveCount(0);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: paint a wall, a paper and the start', async ({ page }) => {
    await openPage(page, UNFINISHED);
    const paint = async (row, column) =>
      theMaze(page).tap({ position: await cellPosition(page, 5, row, column) });
    await button(page, 'Edit').tap();
    await paint(2, 2);
    await button(page, 'O').tap();
    await button(page, 'top right: blank').tap();
    await paint(3, 1);
    await button(page, 'Start').tap();
    await paint(3, 3);
    await expect(text(page)).toHaveValue(walled('... M11 O12', '... ### ...', 'O13 ... BBB'));
    await expect(page.getByTestId('count')).toHaveText('1');
  });

  test('a cancelled stroke is none, and a finger pans a zoomed maze', async ({ page }) => {
    await openPage(page, field(20));
    await button(page, 'Edit').tap();
    const sweep = async (ending) => {
      await theMaze(page).scrollIntoViewIfNeeded();
      const { x, y, width } = await theMaze(page).boundingBox();
      const points = SWEEP.map((run) => ({ x: x + 0.8 * width - run, y: y + width / 2 }));
      await swipe(page, points, ending);
    };
    await sweep();
    await expect(text(page)).not.toHaveValue(field(20));
    await button(page, 'Undo edit').tap();
    await expect(text(page)).toHaveValue(field(20));
    await sweep('touchCancel');
    await expect(text(page)).toHaveValue(field(20));

    await button(page, 'Zoom in').tap();
    const before = await read(theMaze(page), 'scrollLeft');
    await sweep();
    await expect.poll(() => read(theMaze(page), 'scrollLeft')).toBeGreaterThan(before);
    await expect(text(page)).toHaveValue(field(20));
  });

  test('a swipe up the maze scrolls the page, and paints nothing', async ({ page }) => {
    await openPage(page, UNFINISHED);
    await button(page, 'Edit').tap();
    const { x, y, width } = await theMaze(page).boundingBox();
    const before = await page.evaluate(() => scrollY);
    await swipe(
      page,
      SWEEP.map((rise) => ({ x: x + width / 2, y: y + 0.7 * width - rise })),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    await expect(text(page)).toHaveValue(UNFINISHED);
  });
});

test("Size's arrows end where typing does, and keep the words around the maze", async ({
  page,
}) => {
  await openPage(page, `My maze\n${UNFINISHED}`);
  await button(page, 'Edit').click();
  await page.getByLabel('Size').fill('8');
  await page.keyboard.press('Enter');
  const typed = await text(page).inputValue();
  expect(typed).toMatch(/^My maze\n8\n/);
  await pressKeys(page, 'Control+z ArrowUp ArrowUp ArrowUp');
  await expect(text(page)).toHaveValue(typed);
});
