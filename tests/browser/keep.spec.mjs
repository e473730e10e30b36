// Nothing that someone typed, drew or won is lost, and nothing hidden shows.
import { mkdirSync } from 'node:fs';
import fc from 'fast-check';
import {
  button,
  cellPosition,
  expect,
  openPage,
  paste,
  pressKeys,
  read,
  SCRIPT,
  stopClock,
  test,
  theMaze,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, field, walled } from '../support/mazes.mjs';

const SMALL = walled('BBB M11 O12', '... ... ...', 'O13 ... ...');
const BROKEN = CLEAN.replace('M33', 'M3');
const text = (page) => page.getByTestId('maze-input');
const count = (page) => page.getByTestId('count');
const element = (page) => page.locator('maze-tac-toe');

test('one history takes back a paste, a new maze and an example, wherever the focus is', async ({
  page,
}) => {
  await openPage(page);
  await text(page).selectText();
  await paste(page, CLEAN);
  await button(page, 'New maze').click();
  await text(page).press('Control+z');
  await expect(text(page)).toHaveValue(CLEAN);
  await page.getByLabel('Examples').selectOption('Every board');
  await page.getByLabel('Examples').press('Control+z');
  await expect(text(page)).toHaveValue(CLEAN);
  await text(page).press('x');
  // As the Edit menu does.
  await page.evaluate(() => document.execCommand('undo'));
  await expect(text(page)).toHaveValue(CLEAN);
  await text(page).press('Control+z');
  await expect(text(page)).toHaveValue(EXAMPLE);
  await text(page).blur();
  await page.keyboard.press('Control+Shift+z');
  await expect(text(page)).toHaveValue(CLEAN);
});

test('Ctrl+Z in Size takes back the typing, and then the resizing', async ({ page }) => {
  await openPage(page, SMALL);
  await button(page, 'Edit').click();
  const size = page.getByLabel('Size');
  await size.fill('7');
  await size.press('Enter');
  await size.fill('9');
  await size.press('Control+z');
  await expect(size).toHaveValue('7');
  await expect(text(page)).toHaveValue(/^7\n/);
  await size.press('Control+z');
  await expect(size).toHaveValue('5');
  await size.blur();
  await expect(text(page)).toHaveValue(SMALL);
});

test('while the text is wrong, nothing acts on the maze before it', async ({ page }) => {
  await openPage(page, BROKEN);
  await button(page, 'Edit').click();
  await theMaze(page).click({ position: await cellPosition(page, 7, 2, 2) });
  await theMaze(page).press('Space');
  await button(page, 'Clear').click({ force: true });
  await expect(page.getByLabel('Size')).not.toBeEditable();
  await expect(text(page)).toHaveValue(BROKEN);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('The text has a mistake');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
});

test('a dropped folder is called one, and old messages stay away', async ({ page }, info) => {
  await openPage(page, CLEAN);
  const folder = info.outputPath('tests');
  mkdirSync(folder, { recursive: true });
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await device.send('Input.dispatchDragEvent', { type, x: 4, y: 300, data });
  await expect(page.getByTestId('error')).toContainText('Cannot load tests. It is a folder.');
  await button(page, 'New maze').click();
  await button(page, 'Undo text').click();
  await expect(count(page)).toHaveText('75');
  await expect(page.getByTestId('error')).toHaveCount(0);

  await page.context().grantPermissions(['clipboard-write']);
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.getByText('Copied.')).toHaveCount(0);
});

test('a reload at once keeps a half-mended text, a large maze and the chapter @firefox', async ({
  page,
}) => {
  await openPage(page, CLEAN);
  await text(page).fill(BROKEN);
  await page.reload();
  await expect(text(page)).toHaveValue(BROKEN);
  await expect(theMaze(page), 'and the last good picture').toBeVisible();

  await text(page).fill(field(70));
  await page.reload();
  await expect(text(page)).toHaveValue(field(70));
  expect(page.url(), 'with no link to another maze').not.toContain('maze=');

  await pressKeys(page, 'Control+z Control+z');
  await button(page, 'Learn').click();
  await button(page, '2 Graph').click();
  await page.reload();
  await expect(text(page)).toHaveValue(CLEAN);
  await expect(button(page, '2 Graph')).toHaveAttribute('aria-pressed', 'true');
});

test('a reload by key keeps what is still being typed @firefox', async ({ page }) => {
  await stopClock(page);
  await openPage(page, CLEAN);
  await text(page).press('Control+End');
  await page.keyboard.type('more');
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'F5' })));
  await page.reload();
  await expect(text(page)).toHaveValue(`${CLEAN}more`);
});

test('the address changes no more often than Safari allows, and catches up', async ({ page }) => {
  await stopClock(page);
  await openPage(page);
  const writes = await element(page).evaluate(async (node) => {
    let calls = 0;
    for (const method of ['replaceState', 'pushState']) {
      const write = history[method].bind(history);
      history[method] = (...entry) => write(...entry) ?? calls++;
    }
    for (let change = 0; change <= 200; change++) {
      node.view = change % 2 ? 'edit' : 'play';
      await node.updateComplete;
    }
    node.view = 'learn';
    return calls;
  });
  // With one more every 0.4 s, that is under 100 in 30 seconds.
  expect(writes).toBeLessThan(25);
  await page.clock.runFor(400);
  await expect(page).toHaveURL(/view=learn/);
});

test('undoing shows no count that was never asked for', async ({ page, host }) => {
  await host(`${SCRIPT}<maze-tac-toe hide-answer>${CLEAN}</maze-tac-toe>`);
  await text(page).fill(EXAMPLE);
  await button(page, 'Show the answer').click();
  await expect(count(page)).toHaveText('8');
  await button(page, 'Undo text').click();
  await expect(button(page, 'Show the answer')).toBeVisible();
  expect(await element(page).ariaSnapshot()).not.toMatch(/\b75\b/);
  await button(page, 'Redo text').click();
  await expect(count(page)).toHaveText('8');
});

test('random edits, pastes, undos and reloads agree with a list of texts', async ({ page }) => {
  const actions = fc.oneof(
    fc.constantFrom('undo', 'undo', 'redo', 'reload', 'new').map((kind) => ({ kind })),
    fc.record({ kind: fc.constant('paste'), maze: fc.constantFrom(CLEAN, SMALL, BROKEN) }),
    fc.record({ kind: fc.constant('insert'), at: fc.nat(), piece: fc.constantFrom('##', 'M11') }),
    fc.record({ kind: fc.constant('delete'), at: fc.nat() }),
  );
  const undos = fc.constantFrom({ kind: 'undo' }, { kind: 'redo' }, { kind: 'reload' });
  // Or a write that waits its turn could fall in the instant between a reload and `beforeunload`.
  await stopClock(page);
  await openPage(page);
  const texts = [EXAMPLE];
  let position = 0;
  const add = (value) => {
    if (value !== texts[position]) texts.splice(++position, texts.length, value);
  };
  const select = (from, to) =>
    text(page).evaluate((box, range) => box.focus() ?? box.setSelectionRange(...range), [from, to]);

  const plan = fc.sample(fc.oneof(actions, actions, undos), { seed: 13, numRuns: 45 });
  for (const [index, { kind, maze, at, piece }] of plan.entries()) {
    const now = texts[position];
    const place = at % (now.length - 3);
    if (kind === 'undo') {
      await page.keyboard.press('Control+z');
      position = Math.max(0, position - 1);
    } else if (kind === 'redo') {
      await page.keyboard.press('Control+y');
      position = Math.min(texts.length - 1, position + 1);
    } else if (kind === 'reload') {
      await page.reload();
    } else if (kind === 'new') {
      await button(page, 'New maze').click();
      add(await read(element(page), 'maze'));
    } else if (kind === 'paste') {
      await text(page).blur();
      await paste(page, maze);
      add(maze);
    } else if (kind === 'insert') {
      await select(place, place);
      await page.keyboard.insertText(piece);
      add(now.slice(0, place) + piece + now.slice(place));
    } else {
      await select(place, place + 3);
      await page.keyboard.press('Delete');
      add(now.slice(0, place) + now.slice(place + 3));
    }
    await expect(text(page), `action ${index}, ${kind}`).toHaveValue(texts[position]);
    expect(await read(element(page), 'maze')).toBe(texts[position]);
  }
});
