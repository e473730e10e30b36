// npm run screenshot: the README's picture, taken from the real page.
import { join } from 'node:path';
import { setUpAndBuild } from './lib/build.mjs';
import { ROOT } from './lib/process.mjs';
import { CHROMIUM } from './lib/tools.mjs';

await setUpAndBuild([CHROMIUM]);
// Imported late, because Playwright and Chromium may have been installed only a moment ago.
const { PAGE_URL, withPage } = await import('./lib/browser.mjs');
await withPage(
  async (page) => {
    await page.goto(PAGE_URL);
    await page.getByTestId('board').last().click();
    await page.getByRole('slider').fill('12');
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(ROOT, 'docs/page.png') });
  },
  { reducedMotion: 'reduce' },
);
