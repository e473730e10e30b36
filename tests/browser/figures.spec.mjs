// The attributes and events with which a lesson makes figures.
import { walk } from 'maze-tac-toe';
import { button, expect, expectBessieAt, read, SCRIPT, test } from '../support/browser.mjs';
import { EXAMPLE } from '../support/mazes.mjs';

const WIN = '..M.O.OOM';
const tag = (attributes) => `<maze-tac-toe ${attributes}>${EXAMPLE}</maze-tac-toe>`;
const set = (element, attributes) =>
  element.evaluate((node, all) => {
    for (const [name, value] of Object.entries(all)) node.setAttribute(name, value);
  }, attributes);
const record = (name) =>
  `<script>window.details = []; addEventListener('${name}', ({ detail }) => details.push(detail))</script>`;

test('board and step preset a walk in any order, wait for src, and are live', async ({ host }) => {
  const elements = await host(
    `${SCRIPT}${tag(`step="4" board="${WIN}"`)}<maze-tac-toe board="${WIN}" step="4" src="a.in"></maze-tac-toe>
    ${tag('board="MOO......" view="why-not"')}`,
    { 'a.in': EXAMPLE },
  );
  const { cells } = walk(EXAMPLE, WIN);
  for (const index of [0, 1]) await expectBessieAt(elements.nth(index), cells[4]);
  expect(await read(elements.last(), 'board')).toBe('MOO......');
  await set(elements.first(), { step: 6 });
  await expectBessieAt(elements.first(), cells[6]);
  await set(elements.last(), { board: WIN });
  await expect(elements.last().getByText('Yes: here is the walk')).toBeVisible();
});

test('chapter and algorithm open a chapter, which compact shows alone', async ({ page, host }) => {
  const element = await host(SCRIPT + tag('compact views="learn" algorithm="bfs" step="3"'));
  const place = () =>
    element.evaluate((node) => [node.view, node.chapter, node.algorithm, node.step]);
  expect(await place()).toEqual(['learn', 'search', 'bfs', 3]);
  for (const absent of [
    page.getByTestId('maze-input'),
    button(page, 'New maze'),
    button(page, '1 Flood'),
  ])
    await expect(absent).toHaveCount(0);
  await set(element, { chapter: 'graph' });
  expect((await place()).slice(0, 2)).toEqual(['learn', 'graph']);
});

test('a picture has no controls, is offered only when named, and still shows an error', async ({
  host,
}) => {
  const elements = await host(
    `${SCRIPT}${tag('view="picture" highlight="1,1 M13 99,1"')}${tag('')}<maze-tac-toe view="picture">moo</maze-tac-toe>`,
  );
  const marks = elements.first().locator('.highlight');
  await expect(marks).toBeAttached();
  const before = await marks.getAttribute('d');
  await set(elements.first(), { highlight: '1,5 O11' });
  expect((await marks.getAttribute('d')).split('M').sort()).toEqual(before.split('M').sort());
  await set(elements.first(), { highlight: '2,2' });
  await expect(marks).not.toHaveAttribute('d', before);
  await expect(elements.first().locator('button, textarea, select')).toHaveCount(0);
  await expect(button(elements.nth(1), 'Picture')).toHaveCount(0);
  await expect(elements.last().getByTestId('error')).toBeVisible();
});

test('every guess gets a verdict and an event, in every view', async ({ page, host }) => {
  const views = ['view="solve"', 'view="edit"', 'view="play"', 'chapter="search"'];
  const elements = await host(
    record('maze-guessed') + SCRIPT + views.map((view) => tag(`hide-answer ${view}`)).join(''),
  );
  for (const element of await elements.all()) {
    await element.getByLabel('Your guess').fill('6,996');
    await page.keyboard.press('Enter');
    await expect(element.locator('[part=side]')).toContainText(
      'You guessed 6,996: 6,988 too many.',
    );
  }
  expect(await page.evaluate('details')).toEqual(
    views.map(() => ({ guess: 6996, count: 8, correct: false })),
  );
});

test('maze-step reports each step of a walk or a game', async ({ page, host }) => {
  const elements = await host(
    record('maze-step') + SCRIPT + tag(`board="${WIN}" step="2"`) + tag('view="play"'),
  );
  await button(elements.first(), 'Step forward').click();
  await button(elements.last(), 'Go north').click();
  expect(await page.evaluate('details')).toMatchObject([
    { view: 'solve', step: 3, cell: walk(EXAMPLE, WIN).cells[3] },
    { view: 'play', step: 1, board: '.........', cell: { row: 3, column: 1 } },
  ]);
});
