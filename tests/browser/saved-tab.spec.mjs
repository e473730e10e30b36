// A reload may bring a newer page, which opens what an older one saved.
import { readFileSync } from 'node:fs';
import {
  built,
  button,
  expect,
  expectBessieAt,
  hostPage,
  side,
  test,
} from '../support/browser.mjs';
import { EXAMPLE, pathTo } from '../support/mazes.mjs';

/** `history.state` as release 8bb2c71 wrote it, with its one Map as a list. Never change it. */
const FORMAT_1 = JSON.parse(readFileSync(pathTo('tests/cases/saved-tab-1.json'), 'utf8'));
/** The same, as release 9dabb65 wrote it. */
const FORMAT_2 = JSON.parse(readFileSync(pathTo('tests/cases/saved-tab-2.json'), 'utf8'));

test('a tab saved in format 1 gives its maze, its boards and its program', async ({
  page,
  site,
}) => {
  let served = hostPage('');
  // Debug asks which compilers there are, once it has a program.
  const routes = { '': (response) => response.end(served), 'compilers/index.json': '{}' };
  await page.goto(await site(routes));
  await page.evaluate((saved) => {
    saved.session.kept = new Map(saved.session.kept);
    history.replaceState(saved, '', saved.fragment);
  }, FORMAT_1);
  served = built('index.html');
  // The second reload opens what the newer page saved.
  await page.reload();
  await page.reload();

  const { workspace, kept } = FORMAT_1.session;
  await expect(page.getByTestId('maze-input')).toHaveValue(workspace.current.text);
  await expect(side(page), 'with its count still hidden').toContainText('1 found');
  await button(page, 'Learn').click();
  await expect(button(page, '2 Graph')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Undo text').click();
  await expect(page.getByTestId('maze-input')).toHaveValue(EXAMPLE);
  await button(page, 'Debug').click();
  await expect(page.getByTestId('program-input')).toHaveValue(new Map(kept).get('debug').source);
});

test('a tab saved in format 2 gives its game, its chapter and its undo', async ({ page, site }) => {
  let served = hostPage('');
  await page.goto(await site({ '': (response) => response.end(served) }));
  await page.evaluate((saved) => history.replaceState(saved, '', saved.fragment), FORMAT_2);
  served = built('index.html');
  await page.reload();
  await page.reload();

  await expectBessieAt(page, { row: 5, column: 2 });
  await expect(button(page, 'Show the answer')).toBeVisible();
  await button(page, 'Learn').click();
  await expect(button(page, '2 Graph')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Undo text').click();
  await expect(page.getByTestId('maze-input')).toHaveValue(FORMAT_2.workspace.past[0].text);
});
