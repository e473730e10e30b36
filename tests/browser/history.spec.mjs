// Back, Forward, reloads and undo lose nothing, whatever order they come in.
import fc from 'fast-check';
import {
  built,
  button,
  expect,
  hostPage,
  openPage,
  openSkippingSearch,
  PAGE_URL,
  paste,
  pressKeys,
  read,
  side,
  stopClock,
  test,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, walled } from '../support/mazes.mjs';

/** In both, Bessie can go north and south again for ever. */
const LINKS = [
  { text: EXAMPLE, packed: '7-11111111a101C1100e0011011E111S1G1A110h0Ig11111111-xcep' },
  {
    text: walled('... ... ...', 'BBB O22 M11', 'O31 O33 ###'),
    packed: '5-11111100011SeA11gi1111111-pwd9',
  },
];
const [WORKED, SMALL] = LINKS.map(({ packed }) => `maze=${packed}`);
const LABELS = { solve: 'Solve', edit: 'Edit', play: 'Play' };
const element = (page) => page.locator('maze-tac-toe');
const text = (page) => page.getByTestId('maze-input');

const go = (page, delta) =>
  page.evaluate(
    (by) =>
      new Promise((arrived) => {
        addEventListener('popstate', () => arrived(), { once: true });
        history.go(by);
      }),
    delta,
  );

/** Each opened link has its own list of texts and its own games. An entry only points at them. */
class Model {
  entries = [];
  position = -1;

  get entry() {
    return this.entries[this.position];
  }

  get version() {
    const { versions, at } = this.entry.work;
    return versions[at];
  }

  get moves() {
    return this.entry.work.games[JSON.stringify(this.version)] ?? '';
  }

  set moves(moves) {
    this.entry.work.games[JSON.stringify(this.version)] = moves;
  }

  push(changes) {
    const entry = { ...this.entry, ...changes };
    this.entries.splice(++this.position, this.entries.length, entry);
  }

  write(version) {
    const { work } = this.entry;
    if (version.text === this.version?.text) work.versions[work.at] = version;
    else work.versions.splice(++work.at, work.versions.length, version);
  }

  open(maze, view, origin) {
    const work = structuredClone(this.entry?.work ?? { versions: [], at: -1, games: {} });
    this.push({ work, view, damaged: false });
    this.write({ text: maze, origin });
  }
}

/** Each does one thing to the page and to the model. `pick` is a random whole number. */
const ACTIONS = {
  async view({ page, model, pick }, view = Object.keys(LABELS)[pick % 3]) {
    if (view === model.entry.view) return;
    await button(page, LABELS[view]).dispatchEvent('click');
    model.push({ view });
  },
  async move(context) {
    const { page, model } = context;
    await ACTIONS.view(context, 'play');
    const north = model.moves.length % 2 === 0;
    await page.keyboard.press(north ? 'ArrowUp' : 'ArrowDown');
    model.moves += north ? 'N' : 'S';
  },
  async edit({ page, model, pick }) {
    const corner = ['M11', 'O23', '###'][pick % 3];
    const edited = `${model.version.text.slice(0, 2)}${corner}${model.version.text.slice(5)}`;
    if (edited === model.version.text) return;
    await text(page).evaluate((box) => box.focus() ?? box.setSelectionRange(2, 5));
    await page.keyboard.insertText(corner);
    await text(page).blur();
    model.write({ ...model.version, text: edited });
    model.entry.damaged = false;
  },
  async undo({ page, model, pick }) {
    const { work } = model.entry;
    const by = pick % 3 ? -1 : 1;
    if (!work.versions[work.at + by]) return;
    await button(page, by < 0 ? 'Undo text' : 'Redo text').dispatchEvent('click');
    work.at += by;
    model.entry.damaged = false;
  },
  async link({ page, model, pick, url, turn }) {
    const [link, view] = [LINKS[pick % 2], Object.keys(LABELS)[pick % 3]];
    await page.goto(`${url}#v=1&view=${view}&turn=${turn}&maze=${link.packed}`);
    model.open(link.text, view, turn);
  },
  async damagedLink({ page, model, url, turn }) {
    await page.goto(`${url}#v=1&maze=${turn}`);
    model.push({ damaged: true });
  },
  async reload({ page }) {
    await page.reload();
  },
  async jump({ page, model, pick }) {
    const to = pick % model.entries.length;
    if (to !== model.position) await go(page, to - model.position);
    model.position = to;
  },
  async leaveAndReturn({ page, model, pick, url }) {
    model.entries.length = model.position + 1;
    model.position = pick % model.entries.length;
    await page.goto(`${url}elsewhere`);
    const loaded = page.waitForEvent('load');
    // The page may be gone before it can answer. The load shows that the jump was made.
    await page
      .evaluate((by) => history.go(by), model.position - model.entries.length)
      .catch(() => {});
    await loaded;
  },
};
const MIX = [
  ...Object.keys(ACTIONS),
  'move',
  'move',
  'edit',
  'edit',
  'undo',
  'jump',
  'jump',
  'jump',
];

test.describe('with nothing moving', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const seed of [1, 2]) {
    test(`random edits, moves, links, reloads and jumps agree with a model: seed ${seed}`, async ({
      page,
      site,
    }) => {
      const url = await site({ '': built('index.html'), elsewhere: hostPage('') });
      const model = new Model();
      await stopClock(page);
      const steps = fc.tuple(fc.constantFrom(...MIX), fc.nat(9999));
      const plan = [['link', 0], ...fc.sample(steps, { seed, numRuns: 60, unbiased: true })];
      for (const [turn, [name, pick]] of plan.entries()) {
        await ACTIONS[name]({ page, model, pick, url, turn });
        // A write that waits its turn takes no longer than this.
        await page.clock.runFor(400);
        const shown = await element(page).evaluate((node) => ({
          text: node.maze,
          view: node.view,
          damaged: document.querySelector('main > .error') !== null,
          row: node.shadowRoot.querySelector('[data-testid=bessie]')?.dataset.row,
          address: Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
        }));
        const [{ view, damaged }, { text }] = [model.entry, model.version];
        const startRow = text.split('\n').findIndex((line) => line.includes('BBB')) - 1;
        const moves = (view === 'play' && model.moves) || undefined;
        const now = `turn ${turn}, ${name}`;
        expect(shown, now).toMatchObject({ text, view, damaged });
        if (view === 'play')
          expect(Number(shown.row), now).toBe(startRow - (model.moves.length % 2));
        if (damaged) continue;
        const { address } = shown;
        expect([address.view, address.moves, address.maze[0]], now).toEqual([view, moves, text[0]]);
      }
    });
  }

  test('with no storage, a jump over entries and a reload still lose no game @firefox', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error('refused');
      };
    });
    await page.goto(`${PAGE_URL}#v=1&view=edit&${SMALL}`);
    await page.evaluate((link) => location.assign(link), `#v=1&view=edit&${WORKED}`);
    await expect(text(page)).toHaveValue(EXAMPLE);
    await button(page, 'Play').click();
    await pressKeys(page, 's d');
    await expect(page).toHaveURL(/moves=SE/);
    await go(page, -2);
    await page.reload();
    await expect(text(page)).toHaveValue(LINKS[1].text);
    await page.evaluate(() => history.forward());
    await expect(text(page)).toHaveValue(EXAMPLE);
    await button(page, 'Play').click();
    await expect(page).toHaveURL(/moves=SE/);
    expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test('a game comes back with its maze, after an edit, a reload and an undo', async ({ page }) => {
    await page.goto(`${PAGE_URL}#v=1&view=play&moves=SE&${WORKED}`);
    await text(page).fill(CLEAN);
    await page.reload();
    await button(page, 'Undo text').click();
    await expect(page).toHaveURL(/moves=SE&maze=7-/);
    expect(await page.evaluate(() => sessionStorage.length), 'nothing is left there').toBe(0);
  });

  for (const [name, fields] of [
    ['Why not', 'view=why-not'],
    ['Learn 3', 'chapter=number'],
    ['Learn 5', 'chapter=shortcut'],
  ]) {
    test(`Ctrl+Z in ${name} takes back clicks, and a maze only if that came last`, async ({
      page,
    }) => {
      await page.goto(`${PAGE_URL}#v=1&${SMALL}`);
      await page.goto(`${PAGE_URL}#v=1&${fields}&${WORKED}`);
      const blank = button(page, 'top right: blank');
      await blank.click();
      await expect(blank).toHaveCount(0);
      await pressKeys(page, 'Control+z Control+z Control+z');
      await expect(blank).toBeVisible();
      await expect(text(page)).toHaveValue(EXAMPLE);
      await page.keyboard.press('Control+y');
      await expect(blank).toHaveCount(0);
      await paste(page, CLEAN);
      await expect(text(page)).toHaveValue(CLEAN);
      await pressKeys(page, 'Control+z Control+z Control+z');
      await expect(text(page)).toHaveValue(EXAMPLE);
      await expect(blank).toBeVisible();
    });
  }

  test("a link with the answer hidden holds no game, but the sharer's tab keeps it", async ({
    page,
  }) => {
    await page.goto(`${PAGE_URL}#v=1&view=play&moves=ESWNEE&${SMALL}`);
    const link = page.getByRole('textbox', { name: 'Link', exact: true });
    await button(page, 'Share').click();
    await expect(link).toHaveValue(/moves=/);
    await page.getByLabel('Hide the answer').check();
    await expect(link).toHaveValue(`${PAGE_URL}#v=1&hide-answer=1&view=play&${SMALL}`);
    await button(page, 'Close').click();
    await button(page, 'Hide the count and guess').click();
    await expect(page).not.toHaveURL(/moves=/);
    const game = await side(page).innerText();
    await page.reload();
    await expect(side(page)).toHaveText(game, { useInnerText: true });
  });

  test('a page with its answer hidden links to no page that gives it', async ({ page, site }) => {
    const help = '<link rel="help" href="docs/lesson-plan.html" title="Lesson plan">';
    const url = await site({ '': built('index.html').replace('</head>', `${help}</head>`) });
    const plan = page.getByRole('link', { name: 'Lesson plan' });
    await page.goto(`${url}#v=1&hide-answer=1&${WORKED}`);
    await expect(button(page, 'Show the answer')).toBeVisible();
    await expect(plan).toHaveCount(0);
    await button(page, 'Show the answer').click();
    await expect(plan).toBeVisible();
  });
});

test('a reload does not play a search that was skipped, or that an edit ended', async ({
  page,
}) => {
  await openSkippingSearch(page, () => openPage(page));
  await page.reload();
  await expect(button(page, 'Replay the search')).toBeVisible();
  await text(page).evaluate((box) => box.focus() ?? box.setSelectionRange(2, 5));
  await page.keyboard.insertText('M11');
  await page.reload();
  await expect(button(page, 'Watch the search')).toBeVisible();
  expect(await read(element(page), 'maze')).toContain('7\nM11');
});
