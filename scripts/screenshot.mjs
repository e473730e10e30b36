// npm run screenshot: the README's pictures, from the real page. The recording is made a frame at a time.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setUpAndBuild } from './lib/build.mjs';
import { findProgram, ROOT, run } from './lib/process.mjs';
import { CHROMIUM } from './lib/tools.mjs';

/** @typedef {import('playwright-core').Page} Page */

const FRAME_MILLISECONDS = 100;
const FOLDER = join(ROOT, 'build/recording');

/** The clock does not reach animations, so they are moved on by hand. @param {Page} page @returns {Promise<void>} */
async function nextFrame(page) {
  await page.clock.runFor(FRAME_MILLISECONDS);
  await page.locator('maze-tac-toe').evaluate((element, milliseconds) => {
    for (const animation of element.shadowRoot?.getAnimations() ?? []) {
      const time =
        (animation.playState === 'paused' ? Number(animation.currentTime) : 0) + milliseconds;
      animation.pause();
      if (time < Number(animation.effect?.getComputedTiming().endTime))
        animation.currentTime = time;
      else animation.finish();
    }
  }, FRAME_MILLISECONDS);
}

/** @param {Page} page @param {number} seconds @param {string[]} frames the files so far @returns {Promise<void>} */
async function record(page, seconds, frames) {
  for (let time = 0; time < 1000 * seconds; time += FRAME_MILLISECONDS) {
    await nextFrame(page);
    const path = join(FOLDER, `${frames.length}.png`);
    await page.screenshot({ path });
    frames.push(path);
  }
}

await setUpAndBuild([CHROMIUM, { packages: ['webp'], present: () => findProgram('img2webp') }]);
// Imported late, because Playwright and Chromium may have been installed only a moment ago.
const { PAGE_URL, withPage } = await import('./lib/browser.mjs');
const { photographReport } = await import('./lib/debug-page.mjs');
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
/** @type {string[]} */
const frames = [];
await withPage(
  async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(PAGE_URL);
    await page.getByTestId('found').waitFor();
    await nextFrame(page);
    await record(page, 8.6, frames);
    await page.getByLabel('Examples').selectOption('A full 25×25');
    await record(page, 7.6, frames);
  },
  { viewport: { width: 1100, height: 620 } },
);
const quality = ['-lossy', '-q', '60', '-d', String(FRAME_MILLISECONDS)];
run('img2webp', ['-min_size', ...quality, ...frames, '-o', join(ROOT, 'docs/discovery.webp')]);
await photographReport(join(ROOT, 'docs/debug.png'));
