// How the page feels in Chromium: the first call, typing, the discovery, and playback.
import { build } from 'esbuild';
import { PAGE_URL, withPage } from '../lib/browser.mjs';
import { commonOptions } from '../lib/bundle.mjs';
import { familyMazes, referenceMaze } from './mazes.mjs';
import { median, showTime } from './timing.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** A frame is due every 16.7 ms. */
const LATE_MILLISECONDS = 25;

/** @param {Page} page @param {number} rate @returns {Promise<void>} */
async function slowDown(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

/** In a new browser each time, so that nothing is compiled yet. @param {number} rate @returns {Promise<string>} */
async function firstCall(rate) {
  const { outputFiles } = await build({
    ...commonOptions(),
    entryPoints: ['dist/index.js'],
    format: 'iife',
    globalName: 'api',
    write: false,
  });
  const times = [];
  for (let run = 0; run < 5; run++) {
    const took = await withPage(async (page) => {
      await page.addScriptTag({ content: outputFiles?.[0]?.text ?? '' });
      await page.waitForTimeout(500);
      await slowDown(page, rate);
      return page.evaluate((text) => {
        const start = performance.now();
        Reflect.get(window, 'api').solve(text);
        return performance.now() - start;
      }, referenceMaze().text);
    });
    times.push(took);
  }
  return showTime(median(times));
}

/**
 * Types over one character again and again, and times each key until the page has drawn its outcome.
 * @param {string} text @param {number} rate @returns {Promise<string>}
 */
function keystroke(text, rate) {
  return withPage(async (page) => {
    await page.goto(PAGE_URL);
    const box = page.getByTestId('maze-input');
    await page
      .locator('maze-tac-toe')
      .evaluate(
        (element, maze) =>
          Object.assign(element, { autoplay: false, discover: false, maze }) && undefined,
        text,
      );
    await box.click();
    await slowDown(page, rate);
    const times = [];
    for (let key = 0; key < 15; key++) {
      const timer = await box.evaluateHandle(
        (/** @type {HTMLTextAreaElement} */ element, at) => {
          element.setSelectionRange(at, at + 1);
          const took = new Promise((resolve) => {
            const stop = (/** @type {number} */ start) => () =>
              resolve(element.offsetHeight && performance.now() - start);
            element.addEventListener(
              'keydown',
              () => {
                const done = stop(performance.now());
                element.addEventListener('input', () => queueMicrotask(done), { once: true });
              },
              { once: true },
            );
          });
          return { took };
        },
        text.search(/[MO]\d/),
      );
      await page.waitForTimeout(60);
      await page.keyboard.press(key % 2 ? 'M' : 'O');
      times.push(await timer.evaluate(({ took }) => took));
    }
    return showTime(median(times));
  });
}

/**
 * Plays with every board in the gallery, which scrolls by so many pixels a frame.
 * @param {{ speed: string, scroll: number }} load @param {number} rate @returns {Promise<string>}
 */
function droppedFrames({ speed, scroll }, rate) {
  return withPage(async (page) => {
    await page.goto(PAGE_URL);
    await page.getByLabel('Examples').selectOption('Every board');
    await page.getByRole('button', { name: 'Skip the search' }).click();
    await page.getByLabel('Speed').selectOption(speed);
    await page.waitForTimeout(1000);
    await slowDown(page, rate);
    const gaps = await page.getByRole('listbox').evaluate(async (gallery, pixels) => {
      /** @type {number[]} */
      const times = [];
      while (times.length <= 300) {
        times.push(await new Promise(requestAnimationFrame));
        if (pixels) gallery.scrollTop += pixels;
      }
      return times.slice(1).map((time, i) => time - (times[i] ?? 0));
    }, scroll);
    return `${gaps.filter((gap) => gap > LATE_MILLISECONDS).length} of ${gaps.length}`;
  });
}

/**
 * Watches a whole discovery, from the frame after the one that shows the new maze.
 * @param {number} rate @returns {Promise<string>}
 */
function discovery(rate) {
  return withPage(async (page) => {
    await page.goto(PAGE_URL);
    await page.waitForTimeout(1000);
    await slowDown(page, rate);
    const times = await page.locator('maze-tac-toe').evaluate(async (element, maze) => {
      Object.assign(element, { maze });
      await new Promise(requestAnimationFrame);
      /** @type {number[]} */
      const frames = [];
      while (!Reflect.get(element, 'playing'))
        frames.push(await new Promise(requestAnimationFrame));
      return frames;
    }, referenceMaze().text);
    const late = times.filter((time, i) => time - (times[i - 1] ?? time) > LATE_MILLISECONDS);
    const seconds = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
    return `${late.length} of ${times.length}, in ${seconds.toFixed(1)} s`;
  });
}

/** @param {number} seed @returns {Promise<void>} */
export async function benchPage(seed) {
  const huge = familyMazes(1001, seed)[0]?.text ?? '';
  /** @type {Record<string, (rate: number) => Promise<string>>} */
  const measures = {
    'First call': firstCall,
    [`Key to count, ${referenceMaze().name}`]: (rate) => keystroke(referenceMaze().text, rate),
    'A key at 1001×1001': (rate) => keystroke(huge, rate),
    [`Late frames, discovering ${referenceMaze().name}`]: discovery,
    'Late frames, 6,996 boards': (rate) => droppedFrames({ speed: '1', scroll: 0 }, rate),
    'The same at 8×, scrolling': (rate) => droppedFrames({ speed: '8', scroll: 12 }, rate),
  };
  /** @type {Record<string, object>} */
  const rows = {};
  for (const [name, measure] of Object.entries(measures)) {
    rows[name] = { 'full speed': await measure(1), 'CPU slowed 4×': await measure(4) };
  }
  console.table(rows);
}
