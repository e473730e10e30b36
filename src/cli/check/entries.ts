/** Files and folders on disk, as a class's entries. */
import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { type Entry, folderTree, Refusal } from '../../check/class/entry.js';
import { describeSystemError, UsageError } from '../terminal.js';

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function unreadable(name: string, error: unknown): Refusal {
  return new Refusal(`Cannot read ${name}: ${describeSystemError(error)}.`);
}

/** `onDisk` is the real path, kept as bytes because a name need not be UTF-8. */
function entryAt(onDisk: Buffer, name: string, path: string, kind: Stats | Dirent<Buffer>): Entry {
  const list = (): Entry[] => {
    try {
      return readdirSync(onDisk, { encoding: 'buffer', withFileTypes: true }).map((inner) => {
        const within = Buffer.concat([onDisk, Buffer.from(sep), inner.name]);
        return entryAt(within, String(inner.name), join(path, String(inner.name)), inner);
      });
    } catch (error) {
      throw unreadable(name, error);
    }
  };
  const refuse = (error: unknown): never => {
    throw unreadable(name, error);
  };
  const read = async (most: number): Promise<Uint8Array<ArrayBuffer> | undefined> => {
    // A student's link could lead to the coach's files, or to another student's.
    if (!kind.isFile()) throw new Refusal(`${name} is a link or a device, not a file.`);
    const { size } = await stat(onDisk).catch(refuse);
    return size > most ? undefined : readFile(onDisk).catch(refuse);
  };
  return kind.isDirectory() ? { name, path, list } : { name, path, read };
}

/** `path` is how the table of marks shows it. */
export function entryOf(given: string, path = join(given)): Entry {
  try {
    return entryAt(Buffer.from(given), basename(resolve(given)), path, statSync(given));
  } catch (error) {
    throw new UsageError(unreadable(given, error).message);
  }
}

/** Several paths keep the folders in which they differ, so that a/main.c and b/main.c are two students'. */
export function entriesOf(paths: readonly string[]): readonly Entry[] {
  const [first = ''] = paths;
  if (paths.length === 1) {
    const entry = entryOf(first, isFolder(first) ? '' : join(first));
    return 'list' in entry ? entry.list() : [entry];
  }
  const given = [...new Map(paths.map((path) => [resolve(path), entryOf(path)]))]
    .filter(([path], _, all) => !all.some(([other]) => path.startsWith(other + sep)))
    .map(([path, entry]) => ({ folders: path.split(sep).slice(0, -1), entry }));
  while (given.every(({ folders }) => folders.length > 0 && folders[0] === given[0]?.folders[0]))
    for (const { folders } of given) folders.shift();
  return folderTree(given, '');
}
