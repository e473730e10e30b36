import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { COMPILERS } from '../../src/cli/compilers.ts';
import { cli, scratch, serve } from '../support/command.mjs';
import { pathTo } from '../support/mazes.mjs';

test('it serves the page, the lesson and the script on loopback, and nothing else', async (context) => {
  const address = await serve(context, ['--port', '0']);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [path, file] of [
    ['maze-tac-toe.js', 'maze-tac-toe.js'],
    ['lesson.html', 'lesson.html'],
    ['compilers/checker.js', 'compilers/checker.js'],
    ['docs/debugging.html', 'docs/debugging.html'],
  ]) {
    assert.equal(
      await (await fetch(address + path)).text(),
      readFileSync(pathTo(`dist/${file}`), 'utf8'),
    );
  }
  for (const path of ['', '?a=b']) {
    const page = await (await fetch(address + path)).text();
    const help = /<link rel="(?:help|license)" href="(.+?)".*\n/g;
    assert.equal(page.replace(help, ''), readFileSync(pathTo('dist/index.html'), 'utf8'));
    const answers = [...page.matchAll(help)].map(
      async ([, href]) => (await fetch(address + href)).status,
    );
    assert.deepEqual(await Promise.all(answers), Array(6).fill(200));
  }
  for (const path of [
    '/answer-key.html',
    '/cli.js',
    '/../package.json',
    '/%2e%2e/package.json',
    '/chunks/',
    '/compilers/',
    '/compilers/../cli.js',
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

const manifest = JSON.parse(readFileSync(pathTo('package.json'), 'utf8'));

test('it offers each file of the compilers, at its stated size, to any origin', async (context) => {
  const folder = `${await serve(context, ['--port', '0'])}compilers/`;
  const index = await (await fetch(`${folder}index.json`)).json();
  const hasJava = existsSync(pathTo('dist/java'));
  const parts = ['checker', 'class', 'clang', 'python', ...(hasJava ? ['java'] : [])];
  assert.deepEqual(Object.keys(index), parts);
  assert.equal(index.clang.filter(({ path }) => path.endsWith('.pch')).length, 2);
  const library = await fetch(folder + index.python.find(({ path }) => path.endsWith('.zip')).path);
  const modules = unzipSync(new Uint8Array(await library.arrayBuffer()));
  assert.ok(modules['traceback.py'] && modules['traceback.pyc'], 'Python has its bytecode');
  if (hasJava) assert.match(await (await fetch(`${folder}java/version.txt`)).text(), /17/);
  for (const { path, bytes, ...rest } of Object.values(index).flat()) {
    const { status, headers } = await fetch(folder + path, { method: 'HEAD' });
    const size = Number(headers.get('Content-Length'));
    assert.deepEqual([status, size, rest], [200, bytes, { unpackedBytes: bytes }], path);
    assert.equal(headers.get('Access-Control-Allow-Origin'), '*');
  }
});

test('the compilers are optional, at the versions that the workers are written for', () => {
  for (const { package: name, version } of Object.values(COMPILERS)) {
    assert.equal(manifest.devDependencies[name], version);
    assert.equal(manifest.peerDependencies[name], version);
    assert.equal(manifest.peerDependenciesMeta[name].optional, true);
  }
});

test('installed with one compiler, it offers that one and says how to get the others', async (context) => {
  const home = scratch();
  for (const path of ['dist', 'package.json'])
    cpSync(pathTo(path), join(home, path), { recursive: true });
  rmSync(join(home, 'dist/java'), { recursive: true, force: true });
  for (const name of [...Object.keys(manifest.dependencies), 'pyodide']) {
    const link = join(home, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(pathTo(`node_modules/${name}`), link, 'junction');
  }
  const server = spawn(process.execPath, [join(home, 'dist/cli.js'), 'serve', '--port', '0']);
  context.after(() => server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  const index = await (await fetch(`${address}compilers/index.json`)).json();
  assert.deepEqual(Object.keys(index), ['checker', 'class', 'python']);
  server.kill();
  const said = (await server.stderr.toArray()).join('');
  assert.match(said, /without a JDK 17, so its page cannot run Java/);
  assert.match(said, /To run C and C\+\+ in the page/);
  assert.ok(said.includes(`npm install @yowasp/clang@${COMPILERS.clang.version}\n`), said);
});
