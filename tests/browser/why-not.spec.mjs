import {
  expect,
  expectBessieAt,
  keyPress,
  openPage,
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
  'MOO......': /Bessie can write 2 of the 3 letters\. Every way to M11 crosses O11/,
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
