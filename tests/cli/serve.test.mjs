import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { test } from 'node:test';
import { cli, serve } from '../support/command.mjs';
import { pathTo } from '../support/mazes.mjs';

test('it serves the page and the script on loopback, and nothing else', async (context) => {
  const address = await serve(context, ['--port', '0']);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [path, file] of [
    ['', 'index.html'],
    ['?a=b', 'index.html'],
    ['maze-tac-toe.js', 'maze-tac-toe.js'],
  ]) {
    assert.equal(
      await (await fetch(address + path)).text(),
      readFileSync(pathTo(`dist/${file}`), 'utf8'),
    );
  }
  for (const path of [
    '/cli.js',
    '/../package.json',
    '/%2e%2e/package.json',
    '/chunks/',
    '//',
    '/%',
    '/constructor',
  ]) {
    const [response] = await once(get(address, { path }), 'response');
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal((await fetch(address, { method: 'POST' })).status, 405);
});

test('a busy default port gives way to another, and a busy chosen one is an error', async (context) => {
  const [first, second] = [await serve(context, []), await serve(context, [])];
  assert.notEqual(first, second);
  assert.equal((await fetch(second)).status, 200);
  const { status, stderr } = cli(['serve', '--port', new URL(second).port]);
  assert.equal(status, 2);
  assert.match(stderr, /Cannot serve on port \d+: address already in use/);
  assert.equal(cli(['serve', '--port', '65536']).status, 2);
});
