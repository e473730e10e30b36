import { solve } from 'maze-tac-toe';
import {
  built,
  button,
  expect,
  hostPage,
  openPage,
  PAGE_URL,
  PHONE,
  SCRIPT,
  side,
  test,
  theMaze,
  tile,
  untilLaidOut,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, familyMaze, walled } from '../support/mazes.mjs';

const column = (width, attributes) =>
  `${SCRIPT}<div style="width:${width}px"><maze-tac-toe ${attributes}></maze-tac-toe></div>`;
const style = (locator, name, pseudo) =>
  locator.evaluate((node, [key, part]) => getComputedStyle(node, part)[key], [name, pseudo]);

test.use({ reducedMotion: 'reduce' });

test('the maze, its controls, the boards and the text share the screen, and grow with it', async ({
  page,
}) => {
  await openPage(page);
  const textSizes = [];
  for (const [width, height] of [
    [1366, 657],
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    for (const maze of [walled('BBB M11 O12', '... ... O13'), familyMaze('mixed', 25), EXAMPLE]) {
      await page.getByTestId('maze-input').fill(maze);
      const parts = ['maze', 'controls', 'count', 'gallery', 'text'];
      for (const part of parts)
        await expect(page.locator(`[part=${part}]`), `${part} at ${width}`).toBeInViewport({
          ratio: 0.99,
        });
      expect((await theMaze(page).boundingBox()).height).toBeGreaterThan(0.75 * height);
    }
    textSizes.push(Number.parseFloat(await style(side(page), 'fontSize')));
  }
  expect(textSizes[2]).toBeGreaterThan(1.3 * textSizes[1]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a tapped board's walk is in sight", async ({ page }) => {
    await openPage(page, CLEAN);
    await page.getByTestId('maze-input').blur();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(theMaze(page)).not.toBeInViewport({ ratio: 1 });
    await tile(page, solve(CLEAN).boards[2]).tap();
    for (const part of ['maze', 'controls', 'board'])
      await expect(page.locator(`[part=${part}]`)).toBeInViewport({ ratio: 0.99 });
  });
});

test('compact stays side by side down to 480 px, and is playable in 400 px at 640', async ({
  page,
  host,
}) => {
  for (const attributes of [
    'view="play"',
    'views="play"',
    'views="play" hide-answer',
    'views="solve"',
  ]) {
    const element = await host(column(640, `compact ${attributes}`));
    await expect(element.getByTestId('bessie')).toBeVisible();
    await untilLaidOut(page);
    expect((await element.boundingBox()).height, attributes).toBeLessThanOrEqual(400);
  }
  for (const [width, beside] of [
    [480, true],
    [479, false],
  ]) {
    const element = await host(column(width, 'compact views="play"'));
    const [maze, panel] = [await theMaze(element).boundingBox(), await side(element).boundingBox()];
    expect(panel.x >= maze.x + maze.width).toBe(beside);
  }
});

test('in a flex row it takes the room that there is, and no more @firefox', async ({
  page,
  host,
}) => {
  const element = await host(
    `${SCRIPT}<div style="display:flex"><main><h2>Lesson</h2><maze-tac-toe></maze-tac-toe></main><aside>Notes</aside></div>`,
  );
  expect((await element.boundingBox()).width).toBeGreaterThan(660);
  await page.setViewportSize({ width: 400, height: 700 });
  expect((await element.boundingBox()).width).toBeGreaterThan(300);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(
    0,
  );
});

test('a frame fits the height that it is given, or gets the height that it asks for', async ({
  page,
  site,
}) => {
  await openPage(page);
  await expect(page).toHaveURL(/#v=1/);
  const link = `index.html${new URL(page.url()).hash.replace('#v=1', '#v=1&frame=1&compact=1&views=play')}`;
  const url = await site({
    '': hostPage(`<iframe title="Maze" src="${link}" style="border:0"></iframe>`),
    'index.html': built('index.html'),
  });
  await page.goto(url);
  const [iframe, frame] = [page.locator('iframe'), page.frameLocator('iframe')];
  const resize = (width, height) =>
    iframe.evaluate((node, size) => Object.assign(node, size) && 0, { width, height });
  const overflow = () => frame.locator('html').evaluate((root) => root.scrollHeight - innerHeight);
  for (const [width, height] of [
    [640, 260],
    [1000, 400],
    [300, 300],
  ]) {
    await resize(width, height);
    await expect.poll(() => frame.locator('html').evaluate(() => innerWidth)).toBe(width);
    await expect.poll(overflow).toBe(0);
    for (const part of [theMaze(frame), button(frame, 'Go north'), button(frame, 'Hint')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }

  await iframe.evaluate((node) =>
    addEventListener('message', ({ data }) => {
      node.height = data.height;
    }),
  );
  await resize(400, 300);
  await expect.poll(async () => (await theMaze(frame).boundingBox()).width).toBeGreaterThan(370);
  await expect.poll(overflow).toBe(0);
});

test('with forced colours, what is chosen still stands out', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openPage(page);
  const pairs = [
    ['Solve', 'Edit'],
    ['All lines', 'Watch the search'],
  ];
  for (const names of pairs) {
    const [chosen, other] = await Promise.all(
      names.map((name) => style(button(page, name), 'backgroundColor')),
    );
    expect(chosen.match(/\d+/g).slice(0, 3)).not.toEqual(other.match(/\d+/g).slice(0, 3));
  }
  const ring = (index) => style(page.getByTestId('board').nth(index), 'borderTopWidth', '::before');
  expect([await ring(0), await ring(1)]).toEqual(['4px', '0px']);
});

test('printing shows every board, in the light colours', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPage(page, CLEAN);
  const boards = page.getByTestId('board');
  expect(await boards.count()).toBeLessThan(75);
  const printed = await page.locator('maze-tac-toe').evaluate(({ shadowRoot }) => {
    dispatchEvent(new Event('beforeprint'));
    const { length } = shadowRoot.querySelectorAll('[data-testid=board]');
    dispatchEvent(new Event('afterprint'));
    return length;
  });
  expect(printed).toBe(75);

  await page.emulateMedia({ media: 'print' });
  await expect(boards).toHaveCount(75);
  const [last, gallery] = [
    await boards.last().boundingBox(),
    await page.getByRole('listbox').boundingBox(),
  ];
  expect(last.y + last.height).toBeLessThanOrEqual(gallery.y + gallery.height + 1);
  expect(await style(side(page), 'colorScheme')).toBe('light');
});

test("the theme follows the system or the attribute, and the host's colours win", async ({
  page,
  host,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const elements = await host(
    `${SCRIPT}<maze-tac-toe></maze-tac-toe><maze-tac-toe theme="light"></maze-tac-toe>
    <maze-tac-toe style="--mtt-wall:rgb(1,2,3)"></maze-tac-toe>`,
  );
  const hay = (index) => style(elements.nth(index).locator('.wall'), 'fill');
  const [dark, light] = [await hay(0), await hay(1)];
  expect(dark).not.toBe(light);
  expect(await hay(2)).toBe('rgb(1, 2, 3)');
  await page.emulateMedia({ colorScheme: 'light' });
  await elements.nth(1).evaluate((node) => node.setAttribute('theme', 'dark'));
  expect([await hay(0), await hay(1)]).toEqual([light, dark]);
});

test('in a narrow compact frame, the guess and its outcome are in sight', async ({ page }) => {
  for (const [view, height] of [
    ['play', 420],
    ['solve', 420],
    ['play', 300],
  ]) {
    await page.setViewportSize({ width: 300, height });
    await page.goto('about:blank');
    await page.goto(
      `${PAGE_URL}#v=1&frame=1&compact=1&hide-answer=1&views=${view}&maze=5-11111100011SeA11gi1111111-pwd9`,
    );
    for (const part of [
      theMaze(page),
      page.getByLabel('Your guess'),
      button(page, 'Show the answer'),
    ])
      await expect(part, view).toBeInViewport({ ratio: 0.99 });
    await page.getByLabel('Your guess').fill('9');
    await button(page, 'Check').click();
    await expect(page.locator('.guess-outcome')).toBeInViewport({ ratio: 0.99 });
  }
});

test("a view's styles reach only that view", async ({ host }) => {
  const element = await host(`${SCRIPT}<maze-tac-toe view="learn"></maze-tac-toe>`);
  const styled = await element.evaluate(async (node) => {
    await node.updateComplete;
    return ['.side', '.toolbar'].map((box) => {
      const probe = node.shadowRoot.querySelector(box).appendChild(document.createElement('div'));
      probe.className = 'quiz';
      return getComputedStyle(probe).display === 'grid';
    });
  });
  expect(styled).toEqual([true, false]);
});

test('in a small compact frame, papers show their squares and the board is whole', async ({
  page,
}) => {
  const maze = 'maze=7-11111111a101C1100e0011011E111S1G1A110h0Ig11111111-xcep';
  for (const [width, height] of [
    [300, 300],
    [360, 360],
    [300, 420],
  ]) {
    await page.setViewportSize({ width, height });
    for (const place of [
      'view=solve',
      'view=play',
      'view=play&hide-answer=1',
      'view=why-not',
      'chapter=number',
      'chapter=shortcut',
    ]) {
      await page.goto(`${PAGE_URL}#v=1&frame=1&compact=1&${place}&${maze}`);
      const name = `${place} at ${width} by ${height}`;
      for (const part of [theMaze(page), page.locator('[part=board]')])
        await expect(part, name).toBeInViewport({ ratio: 0.99 });
      await untilLaidOut(page);
      await expect(theMaze(page).locator('.tiles'), name).toHaveCount(0);
      await expect(theMaze(page).locator('.cards'), name).not.toHaveCount(0);
    }
  }
});
