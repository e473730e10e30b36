// npm run screenshot: the README's pictures, from the real page. The recording is made a frame at a time.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setUpAndBuild } from './lib/build.mjs';
import { findProgram, ROOT, run } from './lib/process.mjs';
import { CHROMIUM } from './lib/tools.mjs';

/** @typedef {import('playwright-core').Page} Page */

const FRAME_MILLISECONDS = 100;
/** The worked example's discovery, and the first walk. */
const FRAMES = 88;
const FOLDER = join(ROOT, 'build/recording');
const CHROMEBOOK = { width: 1366, height: 657 };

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

/** The buggy example with a board line added, and its report. @param {Page} page @returns {Promise<void>} */
async function photographReport(page) {
  const example = readFileSync(join(ROOT, 'web/views/debug/program/starters/buggy.py'), 'utf8');
  const boardLine = '\n            print("board", board)';
  await page
    .getByTestId('program-input')
    .fill(example.replace(/board = board.*/, `$&${boardLine}`));
  await page.getByTestId('program-check').click();
  await page.getByRole('button', { name: 'Show a hint' }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, 'docs/debug.png') });
}

await setUpAndBuild([CHROMIUM, { packages: ['webp'], present: () => findProgram('img2webp') }]);
// Imported late, because Playwright and Chromium may have been installed only a moment ago.
const { PAGE_URL, withPage } = await import('./lib/browser.mjs');
const { withDebugView } = await import('./lib/debug-page.mjs');
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const frames = Array.from({ length: FRAMES }, (_, frame) => join(FOLDER, `${frame}.png`));
await withPage(
  async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(PAGE_URL);
    await page.getByTestId('found').waitFor();
    for (const path of frames) {
      await nextFrame(page);
      await page.screenshot({ path });
    }
  },
  { viewport: CHROMEBOOK },
);
const quality = ['-lossy', '-q', '50', '-d', String(FRAME_MILLISECONDS)];
run('img2webp', ['-kmax', '0', ...quality, ...frames, '-o', join(ROOT, 'docs/discovery.webp')]);
await withDebugView(photographReport, { reducedMotion: 'reduce', viewport: CHROMEBOOK });
