// Running the built command, and other programs, as a user would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathTo } from './mazes.mjs';

export const CLI = pathTo('dist/cli.js');

export function cli(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    input: '',
    maxBuffer: 1 << 26,
    ...options,
  });
}

/** A folder that is removed when the file's tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-test-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts `serve`, which ends with the test, and returns the address that it prints. */
export async function serve(context, args, script = CLI) {
  const server = spawn(process.execPath, [script, 'serve', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  context.after(() => server.kill());
  return String((await once(server.stdout, 'data'))[0]).trim();
}
