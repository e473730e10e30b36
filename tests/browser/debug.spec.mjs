import { mkdirSync } from 'node:fs';
import { button, expect, keyPress, openPage, tabTo, test } from '../support/browser.mjs';
import { EXAMPLE } from '../support/mazes.mjs';
import { buildStudent, studentPrints } from '../support/student.mjs';

const TITLES = {
  'shared-board': 'All branches share one board',
  'capped-visits': 'A limit on walking stands in for the state',
  'cell-only-visited': '"Visited" knows only the cell',
  'counts-arrivals': 'Wins are counted, not boards',
  'plays-on': 'Bessie plays on after a win',
  'centre-m': 'A board with M in the centre is ruled out',
  overwrites: 'A paper overwrites a filled square',
  'no-middle-lines': 'The middle row or column is not checked',
  'no-anti-diagonal': 'One diagonal is not checked',
  'no-reverse': 'MOO is not read backwards',
};

let student;
test.beforeAll(() => {
  const folder = test.info().outputPath(`worker-${test.info().workerIndex}`);
  mkdirSync(folder, { recursive: true });
  student = buildStudent(folder);
});

const withBugs =
  (...bugs) =>
  (maze) =>
    studentPrints(student, maze, ...bugs);

/** Answers each probe as the program would, by keyboard alone. Returns the conclusion. */
async function interview(page, program) {
  await openPage(page);
  await keyPress(page, 'Debug');
  const probe = page.getByLabel('Test maze');
  await expect(probe).toBeVisible();
  while (await probe.isVisible()) {
    await tabTo(page, page.getByLabel('My program prints'));
    await page.keyboard.type(`${program(await probe.inputValue())}\n`);
  }
  return page.getByRole('heading', { level: 2 });
}

for (const [id, title] of Object.entries(TITLES)) {
  test(`the probes find ${id}, and replay it`, async ({ page }) => {
    await expect(await interview(page, withBugs(id))).toHaveText(`Likely mistake: ${title}`);
    await expect(page.getByText(/They part ways at step \d+/)).toBeVisible();
    await button(page, 'First step').click();
    await expect(page.locator('.sentence')).toContainText('Bessie starts with an empty board.');
  });
}

test('a correct program is cleared, and one with two bugs is not misnamed', async ({ page }) => {
  await expect(await interview(page, withBugs())).toHaveText('Every answer is right');
  await expect(await interview(page, withBugs('plays-on', 'no-reverse'))).toHaveText(
    'No known mistake matches',
  );
});

for (const printed of [0, 1]) {
  test(`a program that always prints ${printed} is not misnamed`, async ({ page }) => {
    await expect(await interview(page, () => printed)).toHaveText('No known mistake matches');
  });
}

test('by keyboard: a number is explained by the mistakes that give it', async ({ page }) => {
  await openPage(page);
  await keyPress(page, 'Debug');
  await keyPress(page, 'Explain a number');
  await tabTo(page, page.getByLabel('On this maze, my program prints'));
  await page.keyboard.type(`${studentPrints(student, EXAMPLE, 'plays-on')}\n`);
  const match = page.locator('.match', { hasText: TITLES['plays-on'] });
  await button(match, 'Replay').press('Enter');
  await expect(page.getByText('ends the game. Your program walks on.')).toBeVisible();
  await page.getByLabel('On this maze, my program prints').fill('5000');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No known mistake gives 5000 here.')).toBeVisible();
});
