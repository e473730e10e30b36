// The Debug view, on the page that `serve` offers with its compilers.
import { readFileSync } from 'node:fs';
import { withServer } from '../../scripts/lib/debug-page.mjs';
import { test as base, button, expect, side } from './browser.mjs';
import { pathTo } from './mazes.mjs';

/** A compiler is slow to start on a busy machine. */
export const PATIENTLY = { timeout: 150_000 };

export const test = base.extend({
  served: [({ playwright: _ }, use) => withServer(use), { scope: 'worker' }],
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
  const ended = verdict(scope).or(scope.getByTestId('trip-source')).first();
  await expect(ended).toBeVisible(PATIENTLY);
  const said = side(scope);
  return {
    verdict: (await said.getAttribute('data-verdict')) ?? 'trip',
    rule: (await said.getAttribute('data-rule')) || null,
    text: (await said.textContent()).replace(/\s+/g, ' '),
  };
}
