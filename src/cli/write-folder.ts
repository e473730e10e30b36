/** Writes a set of files whole, or not at all. */
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describeSystemError, UsageError } from './terminal.js';

/** Contents, by path within the folder. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

const whatIsAt = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

function refuseIfTaken(folder: string, names: Iterable<string>, force: boolean): void {
  const paths = [...names].map((name) => join(folder, name));
  const inner = paths.find((path) => whatIsAt(path)?.isDirectory());
  if (inner) throw new UsageError(`${inner} is a folder, so nothing was written. Move it away.`);
  const taken = force ? undefined : paths.find(whatIsAt);
  if (taken)
    throw new UsageError(
      `${taken} exists already, so nothing was written. Add --force to overwrite.`,
    );
}

/** All is written aside first, and then renamed. That replaces a link, and not what it points to. */
function replace(folder: string, files: Files): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path) && statSync(path).isDirectory()) return;
    // Node's own recursive mkdir reports a read-only disk as a missing file.
    if (dirname(path) !== path) makeFolder(dirname(path));
    mkdirSync(path);
    undo.unshift(() => rmSync(path, { recursive: true }));
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.unshift(() => renameSync(to, from));
  };
  try {
    makeFolder(resolve(folder));
    const aside = mkdtempSync(join(folder, '.writing-'));
    const clearAside = (): void => rmSync(aside, { recursive: true });
    undo.unshift(clearAside);
    for (const [index, contents] of [...files.values()].entries())
      writeFileSync(join(aside, `new-${index}`), contents);
    for (const [index, name] of [...files.keys()].entries()) {
      const path = join(folder, name);
      makeFolder(dirname(path));
      if (whatIsAt(path)) move(path, join(aside, `old-${index}`));
      move(join(aside, `new-${index}`), path);
    }
    undo.length = 0;
    clearAside();
  } finally {
    for (const step of undo) step();
  }
}

/** Makes the folder if need be. Its other files are left alone. */
export function writeFolder(folder: string, files: Files, force: boolean): void {
  try {
    refuseIfTaken(folder, files.keys(), force);
    replace(folder, files);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Cannot write to ${folder}: ${describeSystemError(error)}.`);
  }
}

/** A folder that cannot take these files is better found before a long wait than after it. */
export function prepareFolder(folder: string, names: Iterable<string>, force: boolean): void {
  writeFolder(folder, new Map(), force);
  refuseIfTaken(folder, names, force);
}
