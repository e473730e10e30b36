// Installing the npm packages, so this file can use none of them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, stop } from './process.mjs';

const INSTALL = 'npm ci --ignore-scripts --include=dev --no-audit --no-fund';

/** @param {string} path @returns {Record<string, { version?: string, optional?: boolean }>} */
function lockedPackages(path) {
  return existsSync(join(ROOT, path))
    ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')).packages
    : {};
}

/** @returns {void} */
export function installNpmPackages() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const current = Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (current) return;
  console.error('Installing npm packages.');
  const { status } = spawnSync(INSTALL, { cwd: ROOT, stdio: 'inherit', shell: true });
  if (status !== 0) stop(`Failed: ${INSTALL}`);
}
