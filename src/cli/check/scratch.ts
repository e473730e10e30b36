/** The temporary folder of a check, and what programs leave in it. */
import { spawn } from 'node:child_process';
import {
  closeSync,
  constants,
  lstatSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FLOOD_BYTES, keepBothEnds } from '../../check/languages/limits.js';

export const WINDOWS = process.platform === 'win32';
/** An empty file takes room too. */
const LEAST_FILE_BYTES = 4096;
/** Its input closes when we end, even by a signal that we cannot catch. */
const SWEEP = 'read never; rm -rf "$0" || { sleep 1; rm -rf "$0"; }';

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

export class Scratch {
  readonly #root = mkdtempSync(join(realpathSync(tmpdir()), 'maze-tac-toe-'));
  readonly #sweeper = WINDOWS
    ? undefined
    : spawn('/bin/sh', ['-c', SWEEP, this.#root], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      });

  newFolder(): string {
    return mkdtempSync(join(this.#root, 'run-'));
  }

  close(): void {
    remove(this.#root);
    this.#sweeper?.kill();
  }
}

/** Whether the files under a folder, apart from `given`, are together over our limit. */
export function isOverfull(folder: string, given: readonly string[]): boolean {
  const pending = [folder];
  let bytes = 0;
  for (const path of pending) {
    try {
      const stats = lstatSync(path);
      bytes += Math.max(stats.size, LEAST_FILE_BYTES);
      if (stats.isDirectory()) for (const name of readdirSync(path)) pending.push(join(path, name));
    } catch {
      // The program removed it meanwhile.
    }
    if (bytes > FLOOD_BYTES + given.length * LEAST_FILE_BYTES) return true;
  }
  return false;
}

/** It never follows a link, which would lead to our files and not the sandbox's. */
export function textOf(path: string): string {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return keepBothEnds(readFileSync(file, 'utf8'));
  } finally {
    closeSync(file);
  }
}

/** The text of each file in a folder, by name. */
export function textsIn(folder: string): [string, string][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap(({ name }): [string, string][] => {
      try {
        return [[name, textOf(join(folder, name))]];
      } catch {
        // A program may make a file that nobody is allowed to read.
        return [];
      }
    });
}
