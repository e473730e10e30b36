import { solve, walk } from 'maze-tac-toe';
import {
  button,
  CHAPTERS,
  expect,
  expectAlive,
  expectBessieAt,
  read,
  SCRIPT,
  test,
  theMaze,
  VIEW_LABELS,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, familyMaze, walled } from '../support/mazes.mjs';

const tag = (attributes = '', maze = CLEAN) =>
  `<maze-tac-toe ${attributes}>\n${maze.replace(/^/gm, '    ')}</maze-tac-toe>`;

const RECORD_EVENTS = `<script>
  window.events = [];
  for (const name of ['solved', 'error', 'edited', 'won'])
    addEventListener('maze-' + name, ({ detail }) =>
      events.push([name, detail.count ?? detail.code ?? detail.board ?? detail.maze]));
</script>`;
const events = (page) => page.evaluate(() => window.events);

test('the maze comes from the text, an attribute, a property or src', async ({ host }) => {
  const elements = await host(
    `${tag()}<maze-tac-toe maze="${CLEAN}"></maze-tac-toe>${tag('src="clean.in"', EXAMPLE)}
    ${tag('id="early"', EXAMPLE)}<script>early.maze = ${JSON.stringify(CLEAN)}</script>${SCRIPT}`,
    { 'clean.in': CLEAN },
  );
  await expect(elements.getByTestId('count')).toHaveText(['75', '75', '75', '75']);
  await elements.last().evaluate((element, maze) => Object.assign(element, { maze }), EXAMPLE);
  await expect(elements.last().getByTestId('count')).toHaveText('8');
});

test('text that is still arriving is not taken for a damaged maze', async ({ page, site }) => {
  let response;
  const url = await site({
    '': (begun) => {
      response = begun;
      begun.write(`<!doctype html>${RECORD_EVENTS}${SCRIPT}<maze-tac-toe>${CLEAN.slice(0, 50)}`);
    },
  });
  await page.goto(url, { waitUntil: 'commit' });
  await expect(page.getByTestId('maze-input')).toBeAttached();
  response.end(`${CLEAN.slice(50)}</maze-tac-toe>`);
  await expect(page.getByTestId('count')).toHaveText('75');
  expect(await events(page)).toEqual([['solved', 75]]);
});

test('a failed src is a visible error', async ({ page, host, errors }) => {
  await host(`${RECORD_EVENTS}${SCRIPT}<maze-tac-toe src="gone.in"></maze-tac-toe>`);
  await expect(page.getByTestId('error')).toHaveText(
    'Cannot load gone.in. The server answered 404.',
  );
  expect(await events(page)).toEqual([['error', 'cannot-load']]);
  expect(errors.splice(0).join()).toContain('404');
});

for (const [who, change] of Object.entries({
  'the host': (element) => element.evaluate((node, maze) => Object.assign(node, { maze }), EXAMPLE),
  'the user': (element) => element.getByTestId('maze-input').fill(EXAMPLE),
})) {
  test(`a slow src never overwrites a maze from ${who}`, async ({ page, host }) => {
    let response;
    const element = await host(`${SCRIPT}<maze-tac-toe src="slow.in"></maze-tac-toe>`, {
      'slow.in': (begun) => {
        response = begun;
      },
    });
    await expect.poll(() => response).toBeDefined();
    await change(element);
    await expect(page.getByTestId('count')).toHaveText('8');
    response.end(CLEAN);
    // A later request's round trip gives the first one time to land.
    await page.evaluate(() => fetch('maze-tac-toe.js').then((later) => later.text()));
    expect(await read(element, 'maze')).toBe(EXAMPLE);
  });
}

test('attributes choose the views, the lock and the theme', async ({ page, host }) => {
  const element = await host(
    SCRIPT + tag('views="play edit learn" view="learn" readonly theme="dark"'),
  );
  await expect(page.getByRole('group', { name: 'Views' }).getByRole('button')).toHaveText([
    'Play',
    'Learn',
  ]);
  await expect(button(page, 'Learn')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByTestId('maze-input')).not.toBeEditable();
  await expect(button(page, 'New maze')).toHaveCount(0);
  await expect(element.locator('[part=frame]')).toHaveCSS('color-scheme', 'dark');
});

test('it starts paused, unless it has autoplay', async ({ host }) => {
  const elements = await host(SCRIPT + tag('autoplay') + tag());
  await expectAlive(elements.first(), 75);
  expect(await read(elements.last(), 'playing')).toBe(false);
});

test('hide-answer keeps the answer out of every view until asked', async ({ page, host }) => {
  const element = await host(SCRIPT + tag('hide-answer autoplay'));
  for (const name of [...VIEW_LABELS, 'Learn', ...CHAPTERS, 'Solve']) {
    await button(page, name).click();
    await expect(page.getByTestId('board')).toHaveCount(0);
    expect(await element.ariaSnapshot(), name).not.toMatch(/\b75\b/);
  }
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', '.........');
  await button(page, 'Show the answer').click();
  await expect(page.getByTestId('count')).toHaveText('75');

  for (const key of ['Control+a', 'Control+x', 'Control+v'])
    await page.getByTestId('maze-input').press(key);
  await expect(button(page, 'Show the answer'), 'a pasted maze hides it again').toBeVisible();
});

test('a test can choose, seek, play and pause without sleeping', async ({ page, host }) => {
  const element = await host(SCRIPT + tag());
  const { count, boards } = solve(CLEAN);
  const board = boards.at(-1);
  const { cells } = walk(CLEAN, board);
  const seen = await element.evaluate((node, chosen) => {
    Reflect.set(node, 'result', null);
    const choices = [node.choose('MMMMMMMMM'), node.choose(chosen)];
    node.play();
    const playing = node.playing;
    node.pause();
    node.seek(3);
    return [{ ...node.result }, choices, playing, node.playing, node.board, node.step];
  }, board);
  expect(seen).toEqual([{ count, boards, warnings: [] }, [false, true], true, false, board, 3]);
  await expectBessieAt(page, cells[3]);
  await element.evaluate((node) => node.seek(Infinity));
  await expect(page.getByTestId('live-board')).toHaveAttribute('data-board', board);
});

test('events tell of solving, editing, errors and wins', async ({ page, host }) => {
  const maze = walled('BBB M11', 'O13 O12');
  await host(RECORD_EVENTS + SCRIPT + tag('view="play"'));
  await page.getByTestId('maze-input').fill('moo');
  await page.getByTestId('maze-input').fill(maze);
  for (const key of 'dsa') await theMaze(page).press(key);
  expect(await events(page)).toEqual([
    ['solved', 75],
    ['edited', 'moo'],
    ['error', 'no-maze'],
    ['edited', maze],
    ['solved', 1],
    ['won', 'MOO......'],
  ]);
});

test('twenty are independent, and share one compiled module', async ({ page, host }) => {
  const mazes = Array.from({ length: 20 }, (_, seed) => familyMaze('walled', 8, seed + 1));
  const elements = await host(`<script>
      window.compiles = 0;
      WebAssembly.Module = class extends WebAssembly.Module {
        constructor(bytes) { super(bytes); compiles++; }
      };
    </script>${RECORD_EVENTS}${SCRIPT}${mazes.map((maze) => tag('', maze)).join('')}${SCRIPT}`);
  const counts = mazes.map((maze) => solve(maze).count);
  expect((await events(page)).sort()).toEqual(counts.map((count) => ['solved', count]).sort());
  await elements.first().getByTestId('maze-input').fill(CLEAN);
  await expect(elements.getByTestId('count')).toHaveText(counts.with(0, 75).map(String));
  expect(await page.evaluate(() => window.compiles)).toBe(1);
});

test('off screen or removed it rests, and goes on when it is back', async ({ page, host }) => {
  await page.clock.install();
  const element = await host(`${SCRIPT}<div style="height: 3000px"></div>${tag('autoplay')}`);
  const node = await element.elementHandle();
  const stepsIn = async (milliseconds) => {
    const before = await node.evaluate(({ board, step }) => board + step);
    await page.clock.runFor(milliseconds);
    return before !== (await node.evaluate(({ board, step }) => board + step));
  };
  await expect(page.getByTestId('count')).toHaveText('75');
  expect(await stepsIn(2000)).toBe(false);
  await element.scrollIntoViewIfNeeded();
  await expect.poll(() => stepsIn(400)).toBe(true);
  await node.evaluate((self) => self.remove());
  expect(await stepsIn(2000)).toBe(false);
  await node.evaluate((self) => {
    document.body.replaceChildren(self);
  });
  await expect.poll(() => stepsIn(400)).toBe(true);
});

test('off screen, it does not search', async ({ page, host }) => {
  await page.clock.install();
  const element = await host(`${SCRIPT}${tag('view="learn"')}<div style="height: 3000px"></div>`);
  await button(page, '4 Search').click();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        scrollTo(0, 3000);
        new IntersectionObserver(resolve).observe(document.querySelector('maze-tac-toe'));
      }),
  );
  await element.evaluate((node) => node.seek(Infinity));
  await page.clock.runFor(2000);
  await expect(element.getByText('Wins: 0')).toBeAttached();
  await element.scrollIntoViewIfNeeded();
  await expect(element.getByText('Wins: 75')).toBeVisible();
});

test('it leaks no globals, styles or keys', async ({ page, host }) => {
  const element = await host(`<button>Host</button><p class="frame error">Text</p>
    <script>const before = Object.keys(window), look = () => JSON.stringify({ ...getComputedStyle(document.querySelector('p')) }), plain = look();</script>
    ${SCRIPT}${tag('view="play"')}`);
  await expect(theMaze(page)).toBeVisible();
  const leaked = await page.evaluate('Object.keys(window).filter((key) => !before.includes(key))');
  // These are Lit's, and every copy of it on a page shares them.
  expect(leaked.sort()).toEqual([
    'litElementVersions',
    'litHtmlVersions',
    'litPropertyMetadata',
    'reactiveElementVersions',
  ]);
  expect(await page.evaluate('look() === plain')).toBe(true);
  const start = await element.getByTestId('bessie').getAttribute('style');
  for (const key of 'wasd') {
    await button(page, 'Host').press(key);
    await expect(element.getByTestId('bessie')).toHaveAttribute('style', start);
  }
});
