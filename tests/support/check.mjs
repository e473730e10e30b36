// Running `check`, and the programs to run it on.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { cli } from './command.mjs';
import { pathTo } from './mazes.mjs';

export const sourceOf = (name) => readFileSync(pathTo(`tests/programs/${name}`), 'utf8');

export const STUDENTS = JSON.parse(sourceOf('students/manifest.json')).programs;

/** Its thread fails on line 3. */
export const THREADED_PYTHON = `import threading
def search():
    print([][3])
threading.Thread(target=search).start()`;

/** The source with one change, which must find its place. */
export function changed(source, find, replacement) {
  assert.ok(source.includes(find), `no ${find}`);
  return source.replace(find, () => replacement);
}

export function fileIn(folder, name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const SANDBOX_WORKS =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status ===
  0;

/** The options that let a class be marked on this computer. */
export const UNLESS_REFUSED = SANDBOX_WORKS ? [] : ['--no-sandbox'];

export const checkClass = (args, options) => cli(['check', ...UNLESS_REFUSED, ...args], options);

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 1200, `never true: ${condition}`);
    await pause(25);
  }
}

export function checkJson(args, options) {
  const { status, stdout, stderr } = cli(['check', '--json', ...args], options);
  assert.ok(stdout, stderr);
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === 'pass' ? 0 : 1);
  return { ...report, codes: report.warnings.map(({ code }) => code) };
}
