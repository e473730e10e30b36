// Where the compilers come from, and what happens without them.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { built, button, expect, hostPage, PAGE_URL, SCRIPT } from '../support/browser.mjs';
import { check, openDebug, outcome, PATIENTLY, test } from '../support/debug.mjs';

const ALWAYS_ZERO = 'print(0)';

test('a compiler on another origin is fetched only on Check, with its size, and again after a failure', async ({
  page,
  served,
  host,
  errors,
}) => {
  test.slow();
  const asked = [];
  let cut;
  // Passes on what `serve` has, compressed as on the published site. The first large file stalls.
  const mirror = createServer(async ({ url }, response) => {
    asked.push(url);
    const original = await fetch(`${served}compilers${url.replace(/\.gz$/, '')}`);
    let body = Buffer.from(await original.arrayBuffer());
    if (url === '/index.json') body = String(body).replaceAll('.wasm"', '.wasm.gz"');
    if (url.endsWith('.gz')) body = gzipSync(body, { level: 1 });
    response.writeHead(200, {
      'Access-Control-Allow-Origin': '*',
      'Content-Type': original.headers.get('Content-Type'),
    });
    if (cut || !url.endsWith('.gz')) return response.end(body);
    response.write(body.subarray(0, 2e6));
    cut = () => response.destroy();
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  try {
    const folder = `http://127.0.0.1:${mirror.address().port}`;
    await host(`${SCRIPT}<maze-tac-toe view="debug" compilers="${folder}"></maze-tac-toe>`);
    await page.getByTestId('program-input').fill(ALWAYS_ZERO);
    expect(asked).toEqual([]);

    await page.getByTestId('program-check').click();
    await expect(page.getByText(/^3 of 14 MB/)).toBeVisible(PATIENTLY);
    await expect(page.getByRole('progressbar')).toBeVisible();
    cut();
    expect((await outcome(page)).text).toContain('The download failed');

    await button(page, 'Try again').click();
    expect(await outcome(page)).toMatchObject({ rule: 'one-win' });
    expect(asked.filter((url) => url.includes('clang'))).toEqual([]);
    expect(errors.splice(0).filter((error) => !error.includes('net::ERR'))).toEqual([]);
  } finally {
    mirror.close().closeAllConnections();
  }
});

test('a file, a host without compilers, a sandbox and a ban on workers all lead to the trip', async ({
  page,
  served,
  site,
  errors,
}) => {
  const bare = await site({
    '': built('index.html'),
    framed: hostPage(`<iframe sandbox="allow-scripts" src="${served}" width="1200" height="700">`),
  });
  const noWorkers = await site(
    {
      '': hostPage(`${SCRIPT}<maze-tac-toe compilers="${served}compilers/">1\nBBB</maze-tac-toe>`),
    },
    { 'Content-Security-Policy': "worker-src 'none'" },
  );
  for (const address of [PAGE_URL, bare, noWorkers]) {
    await openDebug(page, address);
    expect((await check(page, ALWAYS_ZERO)).verdict, address).toBe('trip');
    await expect(page.getByTestId('trip-source')).toHaveValue(/print/);
  }
  await page.goto(`${bare}framed`);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Debug').click();
  expect((await check(frame, ALWAYS_ZERO)).verdict).toBe('trip');
  expect(errors.splice(0).filter((error) => !/404|worker-src/.test(error))).toEqual([]);
});
