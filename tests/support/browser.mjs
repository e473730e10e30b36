// Playwright's `test`, with web sites on loopback, and ways to work the page as a student does.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import { PAGE_URL } from '../../scripts/lib/browser.mjs';
import { errorsOf } from './errors.mjs';
import { pathTo } from './mazes.mjs';
import { WORKER_FIXTURES } from './worker-fixtures.mjs';

export { expect, PAGE_URL };

export const SCRIPT = '<script src="maze-tac-toe.js"></script>';
export const VIEW_LABELS = ['Solve', 'Edit', 'Play', 'Why not?', 'Learn', 'Debug'];
export const CHAPTERS = ['The problem', '1 Flood', '2 Graph', '3 Number', '4 Search', '5 Shortcut'];
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

export const built = (name) => readFileSync(pathTo(`dist/${name}`), 'utf8');

export const hostPage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}`;

/** A route is a file's text, or a function that answers the request itself. */
function answer(routes, headers, request, response) {
  const path = request.url.split('?')[0].slice(1);
  const route = { 'favicon.ico': '', 'maze-tac-toe.js': built('maze-tac-toe.js'), ...routes }[path];
  const type = path.endsWith('.js') ? 'javascript' : path.endsWith('.css') ? 'css' : 'html';
  response.writeHead(route === undefined ? 404 : 200, {
    'Content-Type': `text/${type}; charset=utf-8`,
    ...headers,
  });
  if (typeof route === 'function') route(response);
  else response.end(route);
}

export const test = base.extend({
  ...WORKER_FIXTURES,

  /** Whatever the page logs as an error fails the test, unless the test takes it from here. */
  errors: [
    async ({ page }, use) => {
      const errors = errorsOf(page);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  /** Serves these routes, and the element's script, from an origin of their own. */
  site: async ({ errors: _ }, use) => {
    const servers = [];
    await use(async (routes = {}, headers = {}) => {
      const server = createServer((...exchange) => answer(routes, headers, ...exchange));
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** Opens a host page with this body, and returns its elements. */
  host: ({ page, site }, use) =>
    use(async (body, routes, headers) => {
      await page.goto(await site({ '': hostPage(body), ...routes }, headers));
      return page.locator('maze-tac-toe');
    }),
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const theMaze = (scope) => scope.getByLabel(/^The maze, \d+ by/);
export const side = (scope) => scope.locator('[part=side]');
export const tile = (scope, board) => scope.locator(`[data-testid=board][data-board="${board}"]`);
export const read = (element, name) => element.evaluate((node, key) => node[key], name);

export async function openPage(page, maze) {
  await page.goto(PAGE_URL);
  if (maze) await page.getByTestId('maze-input').fill(maze);
}

/** Timers run only when the test says. */
export async function stopClock(page) {
  expect(page.url(), 'a timer set before the swap could not be called off').toBe('about:blank');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** The search ends by itself, so the clock stands still until the click. */
export async function openSkippingSearch(page, open, scope = page) {
  await stopClock(page);
  await open();
  await button(scope, 'Skip the search').click();
  await page.clock.resume();
}

/** The gallery and the maze measure themselves over a few frames, and are then laid out again. */
export const untilLaidOut = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 6; frames++) await new Promise(requestAnimationFrame);
  });

/** A copy is not instant, so this is an `expect.poll`. */
export const expectClipboard = (page) =>
  expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

export async function copy(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
}

/** Presses Ctrl+V wherever the focus is. */
export async function paste(page, text) {
  await copy(page, text);
  await page.keyboard.press('Control+v');
}

/** A finger that comes down at the first point, passes the others, and then lifts or is cancelled. */
export async function swipe(page, points, ending = 'touchEnd') {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [index, point] of points.entries())
    await touch(index === 0 ? 'touchStart' : 'touchMove', point);
  // The finger rests before it lifts: after a fling, the browser swallows the next tap.
  await page.waitForTimeout(150);
  await touch(ending);
}

export async function expectBessieAt(scope, { row, column }) {
  await expect(
    scope.locator(`[data-testid=bessie][data-row="${row}"][data-column="${column}"]`),
  ).toBeVisible();
}

/** The count is right, and Bessie walks by herself until she has written a letter. */
export async function expectAlive(scope, count) {
  await expect(scope.getByTestId('count')).toHaveText(String(count));
  await expect(scope.getByTestId('live-board')).toHaveAttribute('data-board', /[MO]/);
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  for (let presses = 0; presses < 120; presses++) {
    if (await control.evaluate((node) => node.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

/** Presses a button by keyboard alone. */
export async function keyPress(page, name, times = 1) {
  await tabTo(page, button(page, name));
  for (let i = 0; i < times; i++) await page.keyboard.press('Enter');
}

export async function pressKeys(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** The middle of a cell, as a position within `theMaze`. */
export async function cellPosition(page, size, row, column) {
  const { width } = await theMaze(page).boundingBox();
  return { x: ((column + 0.5) * width) / size, y: ((row + 0.5) * width) / size };
}
