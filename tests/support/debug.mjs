// The Debug view, on the page that `serve` offers with its compilers.
import { readFileSync } from 'node:fs';
import { withServer } from '../../scripts/lib/debug-page.mjs';
import { test as base, button, errorsOf, expect, side } from './browser.mjs';
import { pathTo } from './mazes.mjs';
import { openRunners } from './runners.mjs';

/** A compiler is slow to start on a busy machine. */
export const PATIENTLY = { timeout: 150_000 };

export const test = base.extend({
  // With no graphics card, drawing the busy cow would take a fifth of a check's processor time.
  reducedMotion: 'reduce',

  served: [({ playwright: _ }, use) => withServer(use), { scope: 'worker' }],

  /** One page serves many tests, since a compiler is slow to start and to warm up. */
  sharedRunners: [
    async ({ browser, served }, use) => {
      const page = await browser.newPage();
      const errors = errorsOf(page);
      const isOurs = (url) => url.replace(/^blob:/, '').startsWith(served);
      page.on('request', (asked) => isOurs(asked.url()) || errors.push(asked.url()));
      await use({ ...(await openRunners(page, served)), errors });
      await page.close();
    },
    { scope: 'worker' },
  ],

  /** An error, or a request to another site, fails the test. */
  runners: async ({ sharedRunners }, use) => {
    test.setTimeout(900_000);
    await use(sharedRunners);
    expect(sharedRunners.errors.splice(0)).toEqual([]);
  },
});

export const program = (name) => readFileSync(pathTo(`tests/programs/${name}`), 'utf8');
export const editor = (scope) => scope.getByTestId('program-input');
export const verdict = (scope) => scope.getByTestId('program-verdict');

export async function openDebug(page, address) {
  test.slow();
  await page.goto(address);
  await button(page, 'Debug').click();
}

export async function startCheck(scope, source) {
  await scope.getByTestId('program-input').fill(source);
  await scope.getByTestId('program-check').click();
}

/** Returns what the report says, or the reason that there is none. */
export async function check(scope, source) {
  await startCheck(scope, source);
  return outcome(scope);
}

export async function outcome(scope) {
  await expect(verdict(scope).first()).toBeVisible(PATIENTLY);
  const said = side(scope);
  return {
    verdict: await said.getAttribute('data-verdict'),
    rule: (await said.getAttribute('data-rule')) || null,
    text: (await said.textContent()).replace(/\s+/g, ' '),
  };
}
