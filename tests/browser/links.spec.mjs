import { readFileSync } from 'node:fs';
import { solve, walk } from 'maze-tac-toe';
import {
  built,
  button,
  expect,
  expectBessieAt,
  hostPage,
  openPage,
  PAGE_URL,
  read,
  test,
} from '../support/browser.mjs';
import { CLEAN, EXAMPLE, familyMaze, field, pathTo } from '../support/mazes.mjs';

/** Links that people may have stored. Add to them, and never change one. */
const SAMPLES = JSON.parse(readFileSync(pathTo('tests/cases/links.json'), 'utf8'));
const LINK = SAMPLES[0].fragment;

const element = (page) => page.locator('maze-tac-toe');
const snippet = (page, name) => page.getByRole('textbox', { name, exact: true }).inputValue();

const unfold = (page) => page.getByText('Embed it in a site').click();

/** A new document, as when a link is opened in another tab. */
async function follow(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
}

for (const { name, fragment, opens, bessie } of SAMPLES) {
  test(`a stored link opens: ${name}`, async ({ page }) => {
    await page.goto(PAGE_URL + fragment);
    for (const [property, value] of Object.entries(opens))
      expect(await read(element(page), property), property).toBe(value);
    if (bessie) await expectBessieAt(page, bessie);
  });
}

test('reloading keeps the maze, the view, the board and the step', async ({ page }) => {
  await openPage(page, CLEAN);
  const board = solve(CLEAN).boards[9];
  await element(page).evaluate((node, chosen) => node.choose(chosen) && node.seek(4), board);
  await expect(page).toHaveURL(/step=4/);
  await page.reload();
  await expect(page.getByTestId('maze-input')).toHaveValue(CLEAN);
  await expectBessieAt(page, walk(CLEAN, board).cells[4]);
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/view=play/);
  await page.reload();
  expect([await read(element(page), 'view'), await read(element(page), 'maze')]).toEqual([
    'play',
    CLEAN,
  ]);
});

test('a link is short at 25×25, holds 64×64, and gives way to a file above', async ({ page }) => {
  await openPage(page, familyMaze('dense', 25));
  await expect(page).toHaveURL(/maze=25-/);
  expect(new URL(page.url()).hash.length).toBeLessThan(1500);
  await page.getByTestId('maze-input').fill(familyMaze('dense', 64));
  await expect(page).toHaveURL(/maze=64-/);
  await page.reload();
  await expect(page.getByTestId('maze-input')).toHaveValue(familyMaze('dense', 64));

  await page.getByTestId('maze-input').fill(field(65));
  await button(page, 'Share').click();
  const download = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Save as .in').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(field(65));
});

for (const [name, [fragment, message]] of Object.entries({
  'cut short': [LINK.slice(0, -9), 'This link is damaged'],
  'with one cell changed': [LINK.replace('Se', 'Sf'), 'This link is damaged'],
  'with markup for a board': [`${LINK}&board=<b>`, 'This link is damaged'],
  oversized: [LINK + '0'.repeat(9000), 'This link is too long'],
  newer: [LINK.replace('v=1', 'v=2'), 'made by a newer version'],
})) {
  test(`a link ${name} gets a message, and stays in the address bar`, async ({ page }) => {
    await page.goto(PAGE_URL + fragment);
    await expect(page.getByTestId('error')).toContainText(message);
    await button(page, 'Play').click();
    expect(decodeURI(new URL(page.url()).hash)).toBe(fragment);
  });
}

test("Share's link, iframe and element each open the maze", async ({ page, site }) => {
  await page.goto(await site({ '': built('index.html') }));
  await page.getByTestId('maze-input').fill(CLEAN);
  await button(page, 'Share').click();
  await expect(page.getByText("This page's address is a local one")).toBeVisible();
  await page.getByLabel('Lock the maze').check();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(1);
  await unfold(page);
  const link = await snippet(page, 'Link');
  const lms = await site({
    iframe: hostPage(await snippet(page, 'Iframe')),
    element: hostPage(await snippet(page, 'Element')),
  });
  for (const [url, scope] of [
    [link, page],
    [`${lms}iframe`, page.frameLocator('iframe')],
    [`${lms}element`, page],
  ]) {
    await follow(page, url);
    await expect(scope.getByTestId('count')).toHaveText('75');
    await expect(scope.getByTestId('maze-input')).not.toBeEditable();
  }
});

test('links and snippets carry a figure: its place, marks, views and theme', async ({
  page,
  site,
}) => {
  const url = await site({ '': built('index.html') });
  const common = { views: 'solve learn', theme: 'dark', highlight: '1,1 "M13"', compact: true };
  for (const place of [
    { view: 'solve', board: '..M.O.OOM', step: 5 },
    { view: 'learn', chapter: 'search', algorithm: 'bfs', step: 7 },
  ]) {
    const settings = { ...common, ...place };
    await follow(page, url);
    await element(page).evaluate((node, all) => void Object.assign(node, all), settings);
    await button(page, 'Share').click();
    await unfold(page);
    const link = await snippet(page, 'Link');
    const lms = await site({
      iframe: hostPage(await snippet(page, 'Iframe')),
      element: hostPage(await snippet(page, 'Element')),
    });
    for (const [address, scope] of [
      [link, page],
      [`${lms}iframe`, page.frameLocator('iframe')],
      [`${lms}element`, page],
    ]) {
      await follow(page, address);
      for (const [name, value] of Object.entries({ ...settings, playing: false }))
        expect(await read(element(scope), name), `${name} at ${address}`).toBe(value);
    }
  }
});

test('a link cannot choose where compilers come from', async ({ page }) => {
  await page.goto(`${PAGE_URL}${LINK}&compilers=elsewhere/`);
  expect(await read(element(page), 'compilers')).toBe(null);
});

test('Share saves the picture as SVG and as PNG', async ({ page }) => {
  await page.goto(PAGE_URL + SAMPLES[1].fragment);
  await button(page, 'Share').click();
  const save = async (name) => {
    const download = page.waitForEvent('download');
    await button(page, name).click();
    return readFileSync(await (await download).path());
  };
  expect(String(await save('Save as SVG'))).toMatch(/^<svg xmlns=.*<\/svg>\s*$/s);
  const png = await save('Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1920]);
});

test('the page links to the pages that its head names, once each', async ({ page, site }) => {
  const help = '<link rel="help" href="lesson.html" title="Article">';
  await page.goto(await site({ '': built('index.html').replace('</head>', `${help}</head>`) }));
  await expect(page.getByRole('link', { name: 'Article' })).toHaveAttribute('href', 'lesson.html');
  await openPage(page);
  await expect(button(page, 'Rules')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
});

test('a public address gets no warning', async ({ page }) => {
  await page.route('**/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: built('index.html') }),
  );
  await page.goto('https://school.example/maze/');
  await button(page, 'Share').click();
  await unfold(page);
  expect(await snippet(page, 'Element')).toContain('"https://school.example/maze/maze-tac-toe.js"');
  expect(await snippet(page, 'Element')).toContain(
    'compilers="https://school.example/maze/compilers/"',
  );
  await expect(page.getByText('a local one')).toHaveCount(0);
});

test('Share says that Debug on another site needs CORS', async ({ page }) => {
  for (const [views, notes] of [
    ['debug%20solve', 1],
    ['solve', 0],
  ]) {
    await follow(page, `${PAGE_URL}${LINK}&views=${views}&view=solve`);
    await button(page, 'Share').click();
    await unfold(page);
    await expect(page.getByText('CORS')).toHaveCount(notes);
  }
});

test('the page links to the notices where they lie beside it, and else says where they are', async ({
  page,
  site,
}) => {
  const licence = '<link rel="license" href="NOTICES.txt">';
  await page.goto(await site({ '': built('index.html').replace('</head>', `${licence}</head>`) }));
  await expect(page.getByRole('link', { name: 'Licences' })).toHaveAttribute('href', 'NOTICES.txt');
  await openPage(page);
  await expect(page.locator('main > footer')).toContainText('NOTICES.txt');
});

test('where the clipboard is refused, the text is shown selected', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await openPage(page);
  await button(page, 'Share').click();
  await unfold(page);
  await button(page, 'Copy element').click();
  await expect(page.getByText('Selected: press Ctrl+C')).toBeVisible();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  expect(selected).toContain(EXAMPLE);
});

test('frame mode has no header, and reports its height', async ({ page, site, host }) => {
  const url = await site({ '': built('index.html') });
  await host(`<script>
      addEventListener('message', ({ data }) => {
        if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
      });
    </script><iframe sandbox="allow-scripts" width="300" height="300" src="${url}${LINK}&frame=1"></iframe>`);
  const frame = page.frameLocator('iframe');
  const slack = () =>
    frame.locator('body').evaluate((body) => Math.abs(innerHeight - body.scrollHeight));
  await expect(frame.getByTestId('count')).toBeAttached();
  await expect(frame.getByRole('heading', { level: 1 })).toHaveCount(0);
  await expect.poll(slack).toBeLessThanOrEqual(1);
  await button(frame, 'Learn').click();
  await expect.poll(slack).toBeLessThanOrEqual(1);
});
