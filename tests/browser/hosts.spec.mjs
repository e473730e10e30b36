import {
  built,
  button,
  expect,
  expectAlive,
  hostPage,
  openSkippingSearch,
  PAGE_URL,
  SCRIPT,
  side,
  test,
  theMaze,
} from '../support/browser.mjs';
import { CLEAN } from '../support/mazes.mjs';

const PLAYING = `<maze-tac-toe autoplay>${CLEAN}</maze-tac-toe>`;
const policy = (scripts) => ({
  'Content-Security-Policy': `default-src 'self'; script-src ${scripts}`,
});

test('the page works from file:// @firefox', async ({ page }) => {
  await page.goto(PAGE_URL);
  await expectAlive(page, 8);
});

test('the script works from another origin @firefox', async ({ page, site, host }) => {
  await host(`<script src="${await site()}maze-tac-toe.js"></script>${PLAYING}`);
  await expectAlive(page, 75);
});

test('the script works in a page that is not in UTF-8', async ({ page, site }) => {
  const routes = { '': hostPage(SCRIPT + PLAYING) };
  await page.goto(await site(routes, { 'Content-Type': 'text/html; charset=windows-1252' }));
  await expect(page.getByLabel('Speed')).toContainText('1×');
});

test('both work in a sandboxed frame', async ({ page, site, host }) => {
  const other = await site({ '': built('index.html'), lesson: hostPage(SCRIPT + PLAYING) });
  const frame = (path) =>
    `<iframe sandbox="allow-scripts" width="600" height="700" src="${other}${path}"></iframe>`;
  const [whole, lesson] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  await openSkippingSearch(page, () => host(frame('') + frame('lesson')), whole);
  await expectAlive(whole, 8);
  await expectAlive(lesson, 75);
});

test('both work under a sub-path', async ({ page, site }) => {
  const url = await site({
    'maze-tac-toe.js': undefined,
    'unit/3/': built('index.html'),
    'unit/3/maze-tac-toe.js': built('maze-tac-toe.js'),
    'unit/3/clean.in': CLEAN,
    'unit/3/lesson': hostPage(`${SCRIPT}<maze-tac-toe autoplay src="clean.in"></maze-tac-toe>`),
  });
  await openSkippingSearch(page, () => page.goto(`${url}unit/3/`));
  await expectAlive(page, 8);
  await page.goto(`${url}unit/3/lesson`);
  await expectAlive(page, 75);
});

test('a strict policy sees no violation in any view @firefox', async ({ page, host }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
      window.violations.push(violatedDirective),
    );
  });
  await host(SCRIPT + PLAYING, {}, policy("'self' 'wasm-unsafe-eval'"));
  await expectAlive(page, 75);
  await expect(page.getByTestId('bessie')).toHaveCSS('position', 'absolute');
  for (const name of ['Edit', 'Play', 'Why not?', 'Debug', 'Learn', '4 Search', '5 Shortcut'])
    await button(page, name).click();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test('where WebAssembly is refused, it says what to change', async ({ page, host, errors }) => {
  await host(SCRIPT + PLAYING, {}, policy("'self'"));
  await expect(page.getByTestId('error')).toContainText("Add 'wasm-unsafe-eval' to script-src");
  expect(errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual(
    [],
  );
});

test('without WebAssembly, the page says so', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE_URL);
  await expect(page.getByTestId('error')).toContainText(
    'This browser has no WebAssembly with SIMD',
  );
});

test("a host's aggressive styles change nothing inside", async ({ host }) => {
  const look = async (styles) => {
    const element = await host(
      `<style>body { margin: 0 } ${styles}</style>${SCRIPT}<maze-tac-toe step="3">${CLEAN}</maze-tac-toe>`,
    );
    // The gallery is drawn again once it has been measured.
    for (let before; ; ) {
      const shot = await element.screenshot({ animations: 'disabled' });
      if (before?.equals(shot)) return shot;
      before = shot;
    }
  };
  const plain = await look('');
  const attacked = await look(`
    * { font: italic 40px/3 cursive !important; color: red !important; letter-spacing: 9px !important;
        text-transform: uppercase !important; text-align: right !important; white-space: pre !important;
        direction: rtl; text-indent: 3em; fill: red; stroke: lime; box-sizing: content-box; word-spacing: 1em }
    div, p, button, svg, textarea, .frame { display: none !important }
    :root { --text: red; --size: 3; --wall: blue; --pitch: 1px; --zoom: 9; --glide: 9s }`);
  expect(attacked.equals(plain)).toBe(true);
});

test('it fits its container, and takes the documented properties and parts', async ({
  page,
  host,
}) => {
  const element = await host(`<style>
      div { display: flex; width: 320px }
      maze-tac-toe { --mtt-wall: rgb(1, 2, 3) }
      maze-tac-toe::part(text) { display: none }
    </style>${SCRIPT}<div>${PLAYING}</div>`);
  await expectAlive(page, 75);
  const maze = await theMaze(page).boundingBox();
  const panel = await side(element).boundingBox();
  expect(panel.y).toBeGreaterThan(maze.y + maze.height);
  expect(await element.evaluate(({ scrollWidth }) => scrollWidth)).toBe(320);
  await expect(element.locator('.wall')).toHaveCSS('fill', 'rgb(1, 2, 3)');
  await expect(page.getByTestId('maze-input')).toBeHidden();
});
