import {
  button,
  expect,
  expectBessieAt,
  keyPress,
  openPage,
  PHONE,
  SCRIPT,
  side,
  test,
  theMaze,
} from '../support/browser.mjs';
import { walled } from '../support/mazes.mjs';

const SQUARES = ['top', 'middle', 'bottom'].flatMap((row) =>
  ['left', 'middle', 'right'].map((column) =>
    `${row} ${column}`.replace('middle middle', 'centre'),
  ),
);

const CASES = {
  'OOM......': /Yes: here is the walk/,
  'OO.......': /No: it does not spell MOO/,
  'MOOMOO...': /No: the game ends sooner/,
  '...MOO...': /The maze has no paper O22, O23 or M21/,
  'MOO......':
    /Bessie can write 2 of the 3 letters\. Every way to M11 crosses O11.*takes the top left, where M is needed/,
};

for (const [board, verdict] of Object.entries(CASES)) {
  test(`by keyboard: why not ${board}?`, async ({ page }) => {
    await openPage(page, walled('O12 BBB O11 M11', 'O13 M13'));
    await keyPress(page, 'Why not?');
    for (const [square, letter] of [...board].entries()) {
      if (letter !== '.') await keyPress(page, `${SQUARES[square]}: blank`, '.OM'.indexOf(letter));
    }
    await expect(side(page)).toContainText(verdict);
    if (board === 'MOO......') await expect(theMaze(page).locator('.ring.obstacle')).toBeVisible();
    if (board !== 'OOM......') return;
    await keyPress(page, 'First step');
    await expectBessieAt(page, { row: 1, column: 2 });
  });
}

test('`board` and `step` preset it, and stay live', async ({ host }) => {
  const element = await host(
    `${SCRIPT}<maze-tac-toe view="why-not" board="......OOM" step="2"></maze-tac-toe>`,
  );
  await expect(side(element)).toContainText('Step 2 of 5');
  await expectBessieAt(element, { row: 5, column: 2 });

  await element.evaluate((node) => node.setAttribute('board', '..M...OOM'));
  await expect(side(element)).toContainText(/Every way to M13 crosses O22.*takes the centre/);
  await expect(side(element)).not.toContainText('O31');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the squares stay where they are, whatever the verdict', async ({ page }) => {
    await openPage(page);
    await button(page, 'Why not?').tap();
    const tops = new Set();
    for (const board of ['O........', '......OOM', '..M...OOM']) {
      await page.locator('maze-tac-toe').evaluate((node, text) => node.choose(text), board);
      tops.add(Math.round((await page.getByLabel('Your board').boundingBox()).y));
    }
    expect(tops.size).toBe(1);
  });
});
