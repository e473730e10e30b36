// The element in a host's own tools: jsdom, a server that renders React, and TypeScript's JSX.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { JSDOM, VirtualConsole } from 'jsdom';
import { CLEAN, pathTo } from '../support/mazes.mjs';

const RECIPE = /```tsx\n(.*?)```/s.exec(readFileSync(pathTo('docs/embedding.md'), 'utf8'))[1];

test('in jsdom, every view can be shown and a walk can be chosen', async () => {
  const errors = [];
  const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error));
  const { window } = new JSDOM('<!doctype html>', { runScripts: 'outside-only', virtualConsole });
  window.eval(readFileSync(pathTo('dist/maze-tac-toe.js'), 'utf8'));
  const element = window.document.createElement('maze-tac-toe');
  Object.assign(element, { maze: CLEAN, autoplay: true, discover: true });
  window.document.body.append(element);
  for (const view of ['solve', 'edit', 'play', 'why-not', 'learn', 'debug', 'picture']) {
    element.view = view;
    await element.updateComplete;
  }
  element.view = 'solve';
  const [board] = element.result.boards;
  assert.equal(element.choose(board), true);
  for (let step = 0; step < 40; step++) {
    element.seek(step);
    await element.updateComplete;
  }
  const part = (id) => element.shadowRoot.querySelector(`[data-testid=${id}]`);
  assert.deepEqual([part('count').textContent, part('live-board').dataset.board], ['75', board]);
  window.close();
  assert.deepEqual(errors, []);
});

test('the React recipe is a client component, and its JSX is typed', (context) => {
  assert.match(RECIPE, /^'use client';/);
  // Inside the project, where the package can import itself by name.
  const folder = mkdtempSync(pathTo('build/jsx-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const wrong = '// @ts-expect-error\nexport const wrong = <maze-tac-toe view="nonsense" />;\n';
  writeFileSync(join(folder, 'lesson.tsx'), RECIPE + wrong);
  const options =
    '--ignoreConfig --strict --noEmit --skipLibCheck --jsx react-jsx --module nodenext';
  const { status, stdout } = spawnSync(
    process.execPath,
    [pathTo('node_modules/typescript/bin/tsc'), ...options.split(' '), 'lesson.tsx'],
    { cwd: folder, encoding: 'utf8' },
  );
  assert.equal(status, 0, stdout);
});
