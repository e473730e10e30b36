// The element among a host's own scripts.
import { solve } from 'maze-tac-toe';
import {
  button,
  expect,
  expectAlive,
  expectBessieAt,
  paste,
  read,
  SCRIPT,
  test,
  theMaze,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE } from '../support/mazes.mjs';

const tag = (attributes = '', maze = EXAMPLE) =>
  `<maze-tac-toe ${attributes}>${maze}</maze-tac-toe>`;

test('the keys that it uses stay from the host, and the others reach it', async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}${tag('view="play"')}<script>
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, (event) => {
        heard.push(event.key);
        event.preventDefault();
      });
  </script>`);
  await theMaze(page).press('ArrowUp');
  await expectBessieAt(page, { row: 3, column: 1 });
  await button(page, 'Go north').press('Space');
  await expectBessieAt(page, { row: 2, column: 1 });
  await page.getByTestId('maze-input').fill('');
  await page.keyboard.type('###...BBBO12M11');
  await expect(page.getByTestId('maze-input')).toHaveValue('###...BBBO12M11');
  await theMaze(page).press('n');
  expect(await page.evaluate('heard')).toEqual(['n', 'n']);
});

test('it takes a paste only while it has the focus', async ({ page, host }) => {
  const elements = await host(`${SCRIPT}<button>Host</button>${tag()}${tag()}${tag('readonly')}`);
  for (const focused of [
    button(page, 'Host'),
    theMaze(elements.last()),
    theMaze(elements.nth(1)),
  ]) {
    await focused.focus();
    await paste(page, CLEAN);
  }
  await expect(elements.getByTestId('count')).toHaveText(['8', '75', '8']);
});

test('a script right after it has the result, and hears of it too @firefox', async ({
  page,
  host,
}) => {
  const probe = (id) => `{
    const element = document.getElementById('${id}');
    const seen = (found.${id} = [element.result?.count, element.choose('..M.O.OOM')]);
    element.addEventListener('maze-solved', ({ detail }) => seen.push(detail.count));
  }`;
  await host(`<script>const found = {}</script>${tag('id="before"')}${SCRIPT}<script>${probe('before')}</script>
    ${tag('id="parsed"')}<script>${probe('parsed')}</script>
    <script>
      document.body.appendChild(document.createElement('div')).innerHTML = ${JSON.stringify(tag('id="inserted"'))};
      ${probe('inserted')}
    </script>`);
  await page.evaluate(
    `document.querySelector('div').innerHTML = ${JSON.stringify(tag('id="later"'))}; ${probe('later')}`,
  );
  const seen = [8, true, 8];
  await expect
    .poll(() => page.evaluate('found'))
    .toEqual({ before: seen, parsed: seen, inserted: seen, later: seen });
});

test('autoplay is live', async ({ page, host }) => {
  const element = await host(SCRIPT + tag());
  await element.evaluate((node) => node.toggleAttribute('autoplay'));
  await expectAlive(page, 8);
  await element.evaluate((node) => node.toggleAttribute('autoplay'));
  expect(await read(element, 'playing')).toBe(false);
});

test('choose is true only for a board that wins in this maze', async ({ host }) => {
  const element = await host(SCRIPT + tag('view="why-not"'));
  const seen = await element.evaluate((node) => {
    const [win] = node.result.boards;
    const inWhyNot = [node.choose(win), node.choose('MOO......'), node.board];
    node.view = 'solve';
    node.maze = 'moo';
    return [...inWhyNot, node.choose(win)];
  });
  expect(seen).toEqual([true, false, 'MOO......', false]);
});

test('a locked element offers no view that was not named', async ({ page, host }) => {
  await host(SCRIPT + tag('views="edit" readonly'));
  await expect(page.getByTestId('count')).toHaveText('8');
  await expect(page.getByRole('group', { name: 'Views' })).toHaveCount(0);
});

test("a listener's changes to the boards are its own", async ({ page, host }) => {
  await host(`<script>
    addEventListener('maze-solved', ({ detail }) => detail.boards.reverse().splice(2));
  </script>${SCRIPT}${tag()}`);
  await button(page, 'Edit').click();
  const boards = await page
    .getByTestId('board')
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.board));
  expect(boards.sort()).toEqual(solve(EXAMPLE).boards);
});

test('moved to another document, it keeps its styles and plays on', async ({ page, host }) => {
  const element = await host(
    `${SCRIPT}<iframe width="900" height="700"></iframe>${tag('autoplay')}`,
  );
  await element.evaluate((node) =>
    document.querySelector('iframe').contentDocument.body.append(node),
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.getByTestId('bessie')).toHaveCSS('position', 'absolute');
  await expectAlive(frame, 8);
});

test('a translator freezes neither the sentence nor the count', async ({ page, host }) => {
  const element = await host(SCRIPT + tag());
  await element.evaluate(async (node) => {
    await node.updateComplete;
    const walker = document.createTreeWalker(node.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data }) => data.trim())) {
      const font = document.createElement('font');
      font.append(text.data);
      text.replaceWith(font);
    }
  });
  await button(page, 'Step forward').click();
  await expect(page.locator('.sentence').first()).toContainText('Step 1 of');
  await page.getByTestId('maze-input').fill(CLEAN);
  await expect(page.getByTestId('count')).toHaveText('75');
});
