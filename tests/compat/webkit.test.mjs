// The main flow in Safari's engine. Its driver's own clicks sometimes stall, so the page's script clicks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { CLEAN, EXAMPLE, pathTo } from '../support/mazes.mjs';
import { plainSearch } from '../support/oracle.mjs';
import { openInWebKit } from './webkit.mjs';

/** Runs in the page: does one thing as a user would, and reports what is then on show. */
async function act({ click, type, keys = [] }) {
  const element = document.querySelector('maze-tac-toe');
  const root = element.shadowRoot;
  const byId = (id) => root.querySelector(`[data-testid="${id}"]`);
  if (!window.errors) {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  }
  await element.updateComplete;
  if (type) {
    byId('maze-input').value = type;
    byId('maze-input').dispatchEvent(new InputEvent('input', { bubbles: true }));
  }
  const nameOf = (node) =>
    node.dataset.board ?? node.getAttribute('aria-label') ?? node.textContent;
  if (click)
    [...root.querySelectorAll('button, [data-testid="board"]')]
      .find((node) => nameOf(node).trim() === click)
      .click();
  const maze = root.querySelector('[aria-label^="The maze, "]');
  for (const key of keys)
    maze.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
  await element.updateComplete;
  return {
    count: byId('count')?.textContent,
    board: byId('live-board')?.dataset.board,
    side: root.querySelector('[part~=side]')?.textContent,
    mazeWidth: maze?.getBoundingClientRect().width,
    background: getComputedStyle(root.querySelector('[part~=frame]')).backgroundColor,
    errors: window.errors,
  };
}

const options = {
  timeout: 120_000,
  skip: process.platform !== 'linux' && 'WebKitGTK is for Linux',
};

test('WebKit: solve, watch a walk, play, and open every view', options, async (context) => {
  const inPage = await openInWebKit(context, pathToFileURL(pathTo('dist/index.html')).href);
  const user = (action) => inPage(act, action);

  const opened = await user({});
  assert.equal(opened.count, '8');
  assert.ok(opened.mazeWidth > 200);
  assert.notEqual(opened.background, 'rgba(0, 0, 0, 0)');
  assert.equal((await user({ type: CLEAN })).count, '75');

  await user({ type: EXAMPLE });
  const [board] = plainSearch(EXAMPLE).boards;
  await user({ click: board });
  assert.equal((await user({ click: 'Last step' })).board, board);

  await user({ click: 'Play' });
  assert.equal((await user({ keys: ['ArrowUp', 'ArrowUp', 'ArrowUp'] })).board, 'O........');

  await user({ click: 'Why not?' });
  assert.match((await user({ click: 'centre: blank' })).side, /does not spell MOO/);

  for (const click of ['Edit', 'Debug', 'Learn', '4 Search']) await user({ click });
  const { side, errors } = await user({ click: 'Run to the end' });
  assert.match(side, /Nothing is left to try: 8 winning boards/);
  assert.deepEqual(errors, []);
});
