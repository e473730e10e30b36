// Headless Chromium on the built page, for the benchmark and the README's picture.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ROOT } from './process.mjs';
import { findChromium } from './tools.mjs';

export const PAGE_URL = pathToFileURL(join(ROOT, 'dist/index.html')).href;

/** Nothing here needs the network. @type {import('playwright-core').LaunchOptions} */
export const CHROMIUM_OPTIONS = {
  executablePath: findChromium(),
  args: [
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
};

/**
 * @template T
 * @param {(page: import('playwright-core').Page) => Promise<T>} use
 * @param {import('playwright-core').BrowserContextOptions} [options]
 * @returns {Promise<T>}
 */
export async function withPage(use, options = {}) {
  const browser = await chromium.launch(CHROMIUM_OPTIONS);
  try {
    return await use(await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options }));
  } finally {
    await browser.close();
  }
}
