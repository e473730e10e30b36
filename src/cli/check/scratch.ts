/** The temporary folder of a check, and what programs leave in it. */
import { type ChildProcess, spawn } from 'node:child_process';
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
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FLOOD_BYTES, keepBothEnds } from '../../check/languages/limits.js';
import { describeSystemError, UsageError } from '../terminal.js';

export const WINDOWS = process.platform === 'win32';
/** Even an empty file takes this much room on a disk. */
const LEAST_FILE_BYTES = 4096;
/**
 * This script removes the folder when its input closes. That happens when the command ends, even if
 * it is killed by a signal that it cannot catch.
 */
const CLEAN_UP = 'read never; rm -rf "$0" || { sleep 1; rm -rf "$0"; }';

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

const ANOTHER_FOLDER = `set ${WINDOWS ? 'TEMP' : 'TMPDIR'} to another folder`;

export function fullTemporaryFolder(): UsageError {
  return new UsageError(
    `The temporary folder ${tmpdir()} is full, or nearly so. Make room in it, or ${ANOTHER_FOLDER}.`,
  );
}

export function isTemporaryFolderNearlyFull(): boolean {
  const { bavail, bsize } = statfsSync(tmpdir());
  return bavail * bsize < FLOOD_BYTES;
}

/** Names the folder in the error of any write that found no room. Other errors are returned as they are. */
export function withFolderNamed(error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOSPC' || code === 'EDQUOT' ? fullTemporaryFolder() : error;
}

function newRoot(): string {
  try {
    return mkdtempSync(join(realpathSync(tmpdir()), 'maze-tac-toe-'));
  } catch (error) {
    throw new UsageError(
      `Cannot write to the temporary folder ${tmpdir()}: ${describeSystemError(error)}. You can ${ANOTHER_FOLDER}.`,
    );
  }
}

/** It is made on first use, so that a failure to make it is reported as any other failure of a check is. */
export class Scratch {
  #root: string | undefined;
  #cleaner: ChildProcess | undefined;

  newFolder(): string {
    this.#root ??= newRoot();
    if (!WINDOWS)
      this.#cleaner ??= spawn('/bin/sh', ['-c', CLEAN_UP, this.#root], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      });
    return mkdtempSync(join(this.#root, 'run-'));
  }

  close(): void {
    if (this.#root) remove(this.#root);
    this.#cleaner?.kill();
  }
}

/** Throws if the disk of that folder can take no more. */
export function requireRoomIn(folder: string): void {
  const path = join(folder, 'room');
  writeFileSync(path, new Uint8Array(LEAST_FILE_BYTES));
  rmSync(path);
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

/**
 * Reads a file, but never through a link. A link made in the sandbox could lead to the user's
 * files.
 */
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
