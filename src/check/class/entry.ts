/** What was handed in, whether it lies on a disk, in a ZIP or in a browser. Nothing is read until asked for. */

/** Why something cannot be used, in a sentence that names it. */
export class Refusal extends Error {}

/** It holds for the whole ZIP or class, and not only for the file that showed it. */
export class WholeRefusal extends Refusal {}

interface Named {
  readonly name: string;
  /** What a row calls it. */
  readonly path: string;
}

export interface FileEntry extends Named {
  /** Undefined if it has more than `most` bytes. It may reject with a `Refusal`. */
  read(most: number): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

export interface FolderEntry extends Named {
  list(): readonly Entry[];
}

export type Entry = FileEntry | FolderEntry;

export interface Placed {
  /** Those that it lies in, from the outside in. */
  readonly folders: readonly string[];
  /** Absent where there are only the folders. */
  readonly entry?: Entry | undefined;
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function joinPath(...parts: readonly string[]): string {
  return parts.filter(Boolean).join('/');
}

/** Puts a flat list into its folders, which lie in `path`. */
export function folderTree(placed: readonly Placed[], path: string): Entry[] {
  const contents = new Map<string, Placed[]>();
  const entries: Entry[] = [];
  for (const { folders, entry } of placed) {
    const [name, ...deeper] = folders;
    if (name === undefined) entries.push(...(entry ? [entry] : []));
    else if (contents.has(name)) contents.get(name)?.push({ folders: deeper, entry });
    else contents.set(name, [{ folders: deeper, entry }]);
  }
  const folders = [...contents].map(([name, inside]): FolderEntry => {
    const within = joinPath(path, name);
    return { name, path: within, list: () => folderTree(inside, within) };
  });
  return [...folders, ...entries];
}
