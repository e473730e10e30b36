// What is on show survives a reload and Back and is in Share's link, and a hidden answer stays hidden.
import {
  button,
  expect,
  expectBessieAt,
  openPage,
  PAGE_URL,
  pressKeys,
  read,
  SCRIPT,
  side,
  test,
  theMaze,
  untilLaidOut,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, field } from '../support/mazes.mjs';

const WORKED = 'maze=7-11111111a101C1100e0011011E111S1G1A110h0Ig11111111-xcep';
const SMALL = 'maze=5-11111100011SeA11gi1111111-pwd9';
const element = (page) => page.locator('maze-tac-toe');
const count = (page) => page.getByTestId('count');

async function sharedLink(page) {
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await button(page, 'Close').click();
  return link;
}

async function follow(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
}

/** Buttons to click, and keys to press on the maze. */
const PLACES = {
  'a game': [['Play'], 's d'],
  "the flood's cell and its first step": [['Learn', '1 Flood', 'First step'], 'ArrowUp'],
  "the graph's node": [['Learn', '2 Graph', 'Next node']],
  "a number's board": [['Learn', '3 Number', 'top right: blank']],
  'a step of the search': [['Learn', '4 Search', 'Breadth first', 'Run to the next win']],
  "the shortcut's squares": [['Learn', '5 Shortcut', 'bottom middle: blank']],
  'the line filter': [['Wins on the bottom row (4)']],
  'a paused discovery': [['Watch the search', 'Step forward', 'Step forward']],
};

test.describe('with nothing moving', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const [name, [buttons, keys]] of Object.entries(PLACES)) {
    test(`a reload and a link keep ${name}`, async ({ page }) => {
      await openPage(page);
      let before;
      for (const label of buttons) {
        before = await side(page).ariaSnapshot();
        await button(page, label).click();
      }
      if (keys) await theMaze(page).focus();
      if (keys) await pressKeys(page, keys);
      await untilLaidOut(page);
      const shown = await side(page).ariaSnapshot();
      expect(shown).not.toBe(before);
      const link = await sharedLink(page);
      await page.reload();
      await expect.poll(() => side(page).ariaSnapshot()).toBe(shown);
      await follow(page, link);
      await expect.poll(() => side(page).ariaSnapshot()).toBe(shown);
    });
  }
});

test('Back returns to the view before, with the newest maze and every place @firefox', async ({
  page,
}) => {
  await page.goto(`${PAGE_URL}#v=1&view=edit&${SMALL}`);
  await button(page, 'Play').click();
  await page.getByTestId('maze-input').fill(EXAMPLE);
  await button(page, 'Go south').click();
  await button(page, 'Rules').click();
  await page.getByRole('group', { name: 'Question' }).getByRole('button').nth(1).click();
  await page.reload();
  await expect(side(page)).toContainText('Right!');
  await page.evaluate(() => history.back());
  await expectBessieAt(page, { row: 5, column: 1 });
  await page.evaluate(() => history.back());
  await expect(button(page, 'Edit')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByTestId('maze-input')).toHaveValue(EXAMPLE);
});

test('Rules opens our own rules: with a mistake, a large maze, or no Learn', async ({ page }) => {
  const rule = page.getByText('Backwards counts too');
  for (const text of ['moo', field(70)]) {
    await follow(page, PAGE_URL);
    await page.getByTestId('maze-input').fill(text);
    await button(page, 'Rules').click();
    await expect(rule).toBeVisible();
  }
  await follow(page, `${PAGE_URL}#v=1&views=play&${SMALL}`);
  await button(page, 'Rules').click();
  await expect(rule).toBeVisible();
});

test('a game too long for a link is left out, and Share says so', async ({ page }) => {
  await page.goto(`${PAGE_URL}#v=1&view=play&moves=${'NS'.repeat(4050)}&${WORKED}`);
  await pressKeys(page, 'w s w s w s w s w s w s w');
  expect(await sharedLink(page)).toBe(`${PAGE_URL}#v=1&view=play&${WORKED}`);
  await page.reload();
  await expectBessieAt(page, { row: 3, column: 1 });
  await button(page, 'Share').click();
  await expect(page.getByText('This game is too long for a link')).toBeVisible();
});

test('a count hidden in Play is hidden in the link, and for no other maze', async ({ page }) => {
  await openPage(page, CLEAN);
  for (const name of ['Play', 'Hide the count and guess', 'Solve'])
    await button(page, name).click();
  const link = await sharedLink(page);
  await page.getByLabel('Examples').selectOption('There and back');
  await expect(count(page)).toHaveText('2');
  await button(page, 'Undo text').click();
  await expect(button(page, 'Show the answer')).toBeVisible();
  await follow(page, link);
  await expect(button(page, 'Show the answer')).toBeVisible();
  expect(await element(page).ariaSnapshot()).not.toMatch(/\b75\b|No win at all|Every board/);
});

test('hiding does not pass between links in one tab, by Undo or by Back', async ({ page }) => {
  const expectHidden = () => expect(button(page, 'Show the answer')).toBeVisible();
  await page.goto(`${PAGE_URL}#v=1&hide-answer=1&${SMALL}`);
  await page.goto(`${PAGE_URL}#v=1&${WORKED}`);
  await expect(count(page)).toHaveText('8');
  await page.keyboard.press('Control+z');
  await expectHidden();
  await page.keyboard.press('Control+y');
  await page.goBack();
  await expectHidden();
  await page.goForward();
  await page.goto(`${PAGE_URL}#v=1&view=edit&hide-answer=1&${SMALL}`);
  await expectHidden();
  await page.keyboard.press('Control+z');
  await expect(count(page)).toHaveText('8');
});

test('with the answer hidden, Why not tells no win from a block, and shares its board', async ({
  page,
}) => {
  const replies = [];
  for (const board of ['......OOM', '..M...OOM']) {
    await follow(page, `${PAGE_URL}#v=1&hide-answer=1&view=why-not&board=${board}&${WORKED}`);
    replies.push([await side(page).innerText(), await read(element(page), 'step')]);
    await expect(theMaze(page).locator('.trail, .obstacle, .region')).toHaveCount(0);
    expect(await sharedLink(page)).toContain(`board=${board}`);
  }
  expect(replies[0]).toEqual(replies[1]);
  await button(page, 'Show the answer').click();
  await expect(side(page)).toContainText('No: Bessie is blocked');
});

test('board and step wait for the answer, whichever view is first', async ({ page, host }) => {
  const figure = await host(
    `${SCRIPT}<maze-tac-toe views="play solve" hide-answer board="..M.O.OOM" step="5"></maze-tac-toe>`,
  );
  for (const name of ['Show the answer', 'Solve']) await button(page, name).click();
  expect([await read(figure, 'board'), await read(figure, 'step')]).toEqual(['..M.O.OOM', 5]);
});
