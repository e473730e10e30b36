// The Debug view, on the page that `serve` offers with its compilers.
import { readFileSync } from 'node:fs';
import { test as base, button, expect, side } from './browser.mjs';
import { pathTo } from './mazes.mjs';

/** A compiler is slow to start on a busy machine. */
export const PATIENTLY = { timeout: 150_000 };

export const test = base.extend({
  // With no graphics card, drawing the busy cow would take a fifth of a check's processor time.
  reducedMotion: 'reduce',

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
