import { defineConfig } from '@playwright/test';
import { CHROMIUM_OPTIONS } from '../../scripts/lib/browser.mjs';
import { findFirefox } from '../../scripts/lib/tools.mjs';

/** It keeps one worker busy for minutes, so it starts first, as Firefox does. */
const LONGEST = 'runners-cpp.spec.mjs';

/** Without this flag, Chromium's headless shell cannot catch a bad address in WebAssembly, and loses the tab. */
const CHROMIUM = {
  ...CHROMIUM_OPTIONS,
  args: [...(CHROMIUM_OPTIONS.args ?? []), '--enable-crash-reporter'],
};

export default defineConfig({
  testMatch: '*.spec.mjs',
  outputDir: '../../build/playwright',
  reporter: 'list',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1280, height: 720 } },
  projects: [
    { name: 'chromium C++', testMatch: LONGEST, use: { launchOptions: CHROMIUM } },
    {
      name: 'firefox',
      grep: /@firefox/,
      // Firefox takes seconds to start, so it starts once.
      workers: 1,
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: findFirefox() },
      },
    },
    { name: 'chromium', testIgnore: LONGEST, use: { launchOptions: CHROMIUM } },
  ],
});
