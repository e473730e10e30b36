// Where the compilers come from, when they are fetched, and what is said when they do not come.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { built, button, expect, hostPage, PAGE_URL, SCRIPT } from '../support/browser.mjs';
import { test as base, check, editor, openDebug, outcome, PATIENTLY } from '../support/debug.mjs';
import { pathTo } from '../support/mazes.mjs';

const ALWAYS_ZERO = 'import sys\nsys.stdin.read()\nprint(0)\n';
const WRONG = { verdict: 'wrong-answer', rule: 'one-win' };
const FILTER_PAGE = '<h1>This site is blocked</h1>';
const LARGE_FILE = 'pyodide.asm.wasm.gz';

const debugBox = (folder) =>
  `${SCRIPT}<maze-tac-toe view="debug" compilers="${folder}"></maze-tac-toe>`;
const policy = (text) => ({ 'Content-Security-Policy': text });
const sandboxed = (address) =>
  `<iframe sandbox="allow-scripts" src="${address}" width="1200" height="700"></iframe>`;

const test = base.extend({
  /**
   * Passes on what `serve` has, from another origin, and compressed as on a published site.
   * `meddle(name, body, response)` may answer in its place, and then returns true.
   */
  mirror: async ({ served, errors: _ }, use) => {
    test.slow();
    const mirror = { asked: [], headers: { 'Access-Control-Allow-Origin': '*' } };
    const server = createServer(async ({ url }, response) => {
      const name = url.replace(/.*\//, '');
      mirror.asked.push(name);
      const original = await fetch(served + url.slice(1).replace(/\.gz$/, ''));
      let body = Buffer.from(await original.arrayBuffer());
      if (name === 'index.json') body = String(body).replaceAll('.wasm"', '.wasm.gz"');
      if (name.endsWith('.gz')) body = gzipSync(body, { level: 1 });
      const type = original.headers.get('Content-Type');
      response.writeHead(200, { ...mirror.headers, 'Content-Type': type });
      if (!mirror.meddle?.(name, body, response)) response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    mirror.address = `http://127.0.0.1:${server.address().port}/`;
    mirror.folder = `${mirror.address}compilers/`;
    await use(mirror);
    server.close().closeAllConnections();
  },
});

function expectOnly(errors, expected) {
  expect(errors.splice(0).filter((error) => !expected.test(error))).toEqual([]);
}

function expectNotChecked({ verdict, text }, cause) {
  expect([verdict, text]).toEqual(['not-checked', expect.stringMatching(cause)]);
}

async function tryAgain(page) {
  await button(page, 'Try again').click();
  return outcome(page);
}

test("a program's own compiler is fetched once it is in the editor, and Stop ends a stalled download", async ({
  page,
  mirror,
  host,
}) => {
  mirror.meddle = (name, body, response) => {
    if (name === LARGE_FILE) response.write(body.subarray(0, 2e6));
    return name === LARGE_FILE;
  };
  // These are all that the manual asks a policy to allow, for compilers on another origin.
  const { address } = mirror;
  const allowed = `script-src 'self' 'wasm-unsafe-eval' ${address}; connect-src ${address}; worker-src blob:`;
  await host(debugBox(mirror.folder), {}, policy(allowed));
  await expect(editor(page)).toBeVisible();
  expect(mirror.asked).toEqual([]);
  await editor(page).fill(ALWAYS_ZERO);
  await expect.poll(() => mirror.asked, PATIENTLY).toContain(LARGE_FILE);

  await page.getByTestId('program-check').click();
  await expect(page.getByText(/^3 of 15 MB/)).toBeVisible(PATIENTLY);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  mirror.meddle = undefined;
  expect(await check(page, ALWAYS_ZERO)).toMatchObject(WRONG);
  expect(mirror.asked.filter((name) => /llvm|clang|jar/.test(name))).toEqual([]);
});

test('a browser that saves data fetches nothing before Check, and what a filter sends is not kept', async ({
  page,
  mirror,
  host,
  errors,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await host(debugBox(mirror.folder));
  await editor(page).fill(ALWAYS_ZERO);
  await page.waitForTimeout(1000);
  expect(mirror.asked).toEqual([]);

  const answerWith = (file, answer) => {
    mirror.meddle = (name, body, response) => name === file && answer(response, body);
  };
  answerWith('index.json', (response) => response.end(FILTER_PAGE));
  expectNotChecked(await check(page, ALWAYS_ZERO), /not give the list of compilers.*web filter/);
  answerWith('checker.js', (response) => response.end());
  expectNotChecked(await tryAgain(page), /an empty file arrived in place of \S+checker.js/);
  answerWith('python.js', (response) => response.end(FILTER_PAGE));
  expectNotChecked(await tryAgain(page), /something else arrived.*python.js.*web filter/);
  answerWith(LARGE_FILE, (response, body) => response.end(body.subarray(0, 1e6)));
  expectNotChecked(await tryAgain(page), /something else arrived.*wasm.gz/);
  answerWith(LARGE_FILE, (response) => response.destroy());
  expectNotChecked(await tryAgain(page), /The download failed.*Check your connection/);

  mirror.meddle = undefined;
  expect(await tryAgain(page)).toMatchObject(WRONG);
  expect(mirror.asked.filter((name) => name === 'python.js')).toHaveLength(2);
  expectOnly(errors, /net::ERR/);
});

test('a sandboxed frame checks programs if its host allows CORS, and else says so', async ({
  page,
  mirror,
  host,
  errors,
}) => {
  const { headers } = mirror;
  mirror.headers = {};
  await host(sandboxed(mirror.address));
  const frame = page.frameLocator('iframe');
  await button(frame, 'Debug').click();
  expectNotChecked(await check(frame, ALWAYS_ZERO), /did not let this page read.*allow CORS/);
  expectOnly(errors, /CORS|net::ERR/);

  mirror.headers = headers;
  expect(await tryAgain(frame)).toMatchObject(WRONG);
  expect(await check(frame, '#include <stdio.h>\nint main() { puts("0"); }')).toMatchObject(WRONG);
});

test('a policy that allows only its own files still lets a site check programs', async ({
  page,
  mirror,
  errors,
}) => {
  mirror.headers = policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  const body = hostPage(debugBox('compilers'));
  const headers = { ...mirror.headers, 'Content-Type': 'text/html' };
  await page.route(mirror.address, (route) => route.fulfill({ body, headers }));
  await page.goto(mirror.address);
  expect(await check(page, ALWAYS_ZERO)).toMatchObject(WRONG);
  expectOnly(errors, /blob:.*Content Security Policy/s);
});

test("Java names 'unsafe-eval' where a policy reaches its worker", async ({
  page,
  served,
  host,
  errors,
}) => {
  test.skip(!existsSync(pathTo('dist/java')), 'This build has no Java.');
  test.slow();
  const allowed = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  await host(debugBox(`${served}compilers`), {}, policy(allowed));
  const source = 'public class Main { public static void main(String[] args) {} }';
  expectNotChecked(await check(page, source), /Java needs 'unsafe-eval'/);
  expectOnly(errors, /Content Security Policy/);
});

test('a copy that cannot get its compilers names the causes that fit', async ({
  page,
  served,
  site,
  host,
  errors,
}) => {
  await openDebug(page, PAGE_URL);
  expectNotChecked(await check(page, ALWAYS_ZERO), /opened as a file.*choose the folder/);
  await openDebug(page, await site({ '': built('index.html') }));
  expectNotChecked(await check(page, ALWAYS_ZERO), /has no compilers.*maze-tac-toe site/);

  const elsewhere = debugBox(`${served}compilers`);
  for (const [body, headers, cause, routes] of [
    [debugBox(''), {}, /has no compilers/],
    [debugBox('.'), {}, /published without Python/, { 'index.json': '{ "checker": [] }' }],
    [elsewhere, policy("connect-src 'self'"), /Content-Security-Policy.*connect-src/],
    [elsewhere, policy("worker-src 'none'"), /too old or short of memory.*blob: in worker-src/],
  ]) {
    await host(body, routes, headers);
    expectNotChecked(await check(page, ALWAYS_ZERO), cause);
  }
  expectOnly(errors, /404|Content Security Policy/);
});

test('with WebAssembly turned off, Check says so', async ({ page, served, host }) => {
  await page.addInitScript(() => delete self.WebAssembly);
  await host(debugBox(`${served}compilers`));
  expectNotChecked(await check(page, ALWAYS_ZERO), /no WebAssembly.*Turn it on/);
});
