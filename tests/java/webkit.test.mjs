// Java in Safari's engine, whose errors and stack differ from the other browsers'.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { build } from 'esbuild';
import { commonOptions } from '../../scripts/lib/bundle.mjs';
import { withServer } from '../../scripts/lib/debug-page.mjs';
import { openInWebKit } from '../compat/webkit.mjs';
import { DEEP_THEN_NULL } from '../support/java.mjs';
import { EXAMPLE } from '../support/mazes.mjs';

/** Runs in the page. The driver gives a script only half a minute, so the result is fetched later. */
function start(source, maze) {
  const { signal } = new AbortController();
  const folder = self.runners.compilersFolder('../compilers');
  self.runners
    .runHere(folder, { language: 'java', source }, maze, signal, () => {})
    .then((result) => {
      self.result = result;
    });
}

const options = {
  timeout: 300_000,
  skip: process.platform !== 'linux' && 'WebKitGTK is for Linux',
};

test('WebKit: Java recurses deeply, and an exception gives its line', options, (context) =>
  withServer(async (address) => {
    const { outputFiles } = await build({
      ...commonOptions(),
      ...{ entryPoints: ['web/runners/compilers.ts'], globalName: 'runners', format: 'iife' },
      ...{ write: false, sourcemap: false },
    });
    const inPage = await openInWebKit(context, `${address}docs/format.html`);
    await inPage(`() => { ${outputFiles[0].text}; self.runners = runners; }`);
    await inPage(start, DEEP_THEN_NULL.source, EXAMPLE);
    while (!(await inPage(() => self.result))) await pause(200, null, { signal: context.signal });
    const result = await inPage(() => self.result);
    const { stdout, fault } = result.outcome ?? assert.fail(JSON.stringify(result));
    assert.deepEqual({ stdout, line: fault.line, message: fault.message }, DEEP_THEN_NULL.expected);
  }),
);
