// The report's layout, with real reports that have many parts, and what its mazes do.
import { readFileSync } from 'node:fs';
import { axeViolations } from '../support/axe.mjs';
import { button, expect, theMaze, untilLaidOut } from '../support/browser.mjs';
import { check, editor, openDebug, PATIENTLY, program, test, verdict } from '../support/debug.mjs';
import { pathTo } from '../support/mazes.mjs';

const CHROMEBOOK = { width: 1366, height: 657 };
const BUGGY = readFileSync(pathTo('web/views/debug/program/starters/buggy.py'), 'utf8');
const traced = (source) => source.replace('    for dr', '    print("board", board)\n$&');

const PROGRAMS = {
  'an extra board': traced(BUGGY),
  'a missing board': traced(BUGGY)
    .replace(/( +)wins\.add\(board\)/, '$&\n$1continue')
    .replace('seen = set(todo)', 'seen = {(r, c)}')
    .replaceAll(/state(?= not in seen|\)\n +todo)/g, 'state[:2]'),
  'a crash': `${BUGGY}print([][3])`,
  'an experiment': program('cases/wins-too-soon.py'),
};

/** In a smaller cell, a paper is drawn without the grid that marks its square. */
const LEAST_CELL_WITH_A_GRID = 32;
const cellPixels = async (page) => (await page.getByTestId('bessie').first().boundingBox()).width;

/** The parts of the report that scroll, or that are cut off. */
const scrollers = (page) =>
  verdict(page).evaluate((report) =>
    [report, ...report.querySelectorAll(':not(svg *, .window, .window *)')]
      .filter((part) => getComputedStyle(part).overflowY !== 'visible')
      .filter((part) => part.scrollHeight > part.clientHeight + 1)
      .map((part) => part.className),
  );

/** Each part of the report ends before the next begins. */
const overlaps = (page) =>
  verdict(page).evaluate((report) => {
    const bottomOf = (part) =>
      Math.max(
        ...[part, ...part.querySelectorAll('p, .tally, .traced, .numbered, button')].map(
          (inner) => inner.getBoundingClientRect().bottom,
        ),
      );
    const parts = [...report.children].filter((part) => part.offsetHeight > 0);
    return parts
      .filter((part, at) => bottomOf(part) > parts[at + 1]?.getBoundingClientRect().top + 1)
      .map((part) => part.className);
  });

test('what happened, the maze, what we saw and the next step are in sight together', async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  const heading = verdict(page).getByRole('heading', { level: 2 });
  const nextStep = page.locator('[data-tab=hints] .hints');
  const parts = [heading, page.locator('.pictures'), page.locator('.seen'), nextStep];

  for (const [name, source] of Object.entries(PROGRAMS)) {
    await page.setViewportSize(CHROMEBOOK);
    await check(page, source);
    await nextStep.getByRole('button', { name: /^(Show a|Another) hint$/ }).click();
    for (const size of [CHROMEBOOK, { width: 1920, height: 1080 }]) {
      await page.setViewportSize(size);
      await page.evaluate(() => scrollTo(0, 0));
      await untilLaidOut(page);
      for (const part of [...parts, page.locator('.editor'), page.getByTestId('program-check')])
        await expect(part, `${name} at ${size.width}`).toBeInViewport({ ratio: 0.99 });
      expect(await scrollers(page), name).toEqual([]);
      expect(await overlaps(page), name).toEqual([]);
      expect(await cellPixels(page), name).toBeGreaterThanOrEqual(LEAST_CELL_WITH_A_GRID);
    }
    // In the first of these the words leave the maze no spare room at all.
    for (const [width, height] of [
      [1100, 400],
      [720, 657],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await untilLaidOut(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      expect(await overlaps(page), `${name} at ${width}`).toEqual([]);
      expect(await cellPixels(page), name).toBeGreaterThan(20);
    }
  }

  await page.setViewportSize({ width: 720, height: 657 });
  await check(page, PROGRAMS['a crash']);
  for (const part of [heading, theMaze(page), page.locator('.faulty')])
    await expect(part, 'under the editor').toBeInViewport({ ratio: 0.5 });
  await button(page, 'Back to the code').click();
  await expect(editor(page)).toBeFocused();
});

test("Run takes the maze in the picture, or an experiment's, and the student's own is one click away", async ({
  page,
  served,
}) => {
  await openDebug(page, served);
  const mazeBox = page.getByTestId('program-maze');
  const own = '3\n#########\n###BBB###\n#########\n';
  await mazeBox.fill(own);
  await check(page, PROGRAMS['an experiment']);
  await expect(theMaze(page)).toHaveCount(2);
  await expect(verdict(page)).toContainText('Rows and columns count from 0');
  expect(await axeViolations(page)).toEqual([]);
  const [onFailing, onChanged] = await page.locator('.pictures figcaption b').allTextContents();
  expect(onChanged).not.toBe(onFailing);
  const printed = page.getByRole('group', { name: 'Your output' });

  await page.getByTestId('program-run').click();
  await expect(printed).toHaveText(onFailing, PATIENTLY);
  await expect(printed).toBeVisible();
  await button(page, 'Back to the check').click();
  await button(page, 'Run the changed maze').click();
  await expect(printed).toHaveText(onChanged, PATIENTLY);
  await button(page, 'Mine').click();
  await expect(mazeBox).toHaveValue(own);
  await expect(theMaze(page)).toHaveAccessibleName(/3 by 3/);

  await button(page, 'Back to the check').click();
  await button(page, 'See the whole search').click();
  await expect(button(page, '4 Search')).toHaveAttribute('aria-pressed', 'true');
});
