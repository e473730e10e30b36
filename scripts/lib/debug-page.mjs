// The Debug view with its compilers, for the benchmark and the README's picture.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { withPage } from './browser.mjs';
import { ROOT } from './process.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @template T @param {(address: string) => Promise<T>} use @returns {Promise<T>} */
export async function withServer(use) {
  const server = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const address = String(await once(server.stdout, 'data')).trim();
    // The index waits for the precompiled files, and nothing that we time should.
    await fetch(`${address}compilers/index.json`);
    return await use(address);
  } finally {
    server.kill();
  }
}

/**
 * @template T
 * @param {(page: Page) => Promise<T>} use
 * @param {import('playwright-core').BrowserContextOptions} [options]
 * @returns {Promise<T>}
 */
export function withDebugView(use, options) {
  return withServer((address) =>
    withPage(async (page) => {
      page.setDefaultTimeout(120_000);
      await page.goto(address);
      await page.getByRole('button', { name: 'Debug', exact: true }).click();
      return use(page);
    }, options),
  );
}
