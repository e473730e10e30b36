/** Files and folders, whether on a disk, in a ZIP or in a browser. Nothing is read until asked for. */

/** Why something cannot be checked. */
export interface Problem {
  /** A sentence that names the file. Both the coach and the student read it. */
  readonly fact: string;
  /** What the coach can do about it. A student's feedback leaves this out. */
  readonly advice?: string | undefined;
}

export function problemAsText({ fact, advice }: Problem): string {
  return advice ? `${fact} ${advice}` : fact;
}

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(fact: string, advice?: string) {
    super(problemAsText({ fact, advice }));
    this.problem = { fact, advice };
  }
}

/** A refusal of the whole ZIP or class, and not only of the file that was being read. */
export class WholeRefusal extends Refusal {}

interface Named {
  readonly name: string;
  /** Its path as the table of marks shows it. */
  readonly path: string;
}

export interface FileEntry extends Named {
  /** Gives undefined if the file has more than `most` bytes. It may reject with a `Refusal`. */
  read(most: number): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

export interface FolderEntry extends Named {
  list(): readonly Entry[];
}

export type Entry = FileEntry | FolderEntry;

export interface Located {
  /** The folders that it lies in, the outermost first. */
  readonly folders: readonly string[];
  /** An empty folder has none. */
  readonly entry?: Entry | undefined;
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function joinPath(...parts: readonly string[]): string {
  return parts.filter(Boolean).join('/');
}

/** Turns a flat list into a tree of folders, whose paths begin with `path`. */
export function folderTree(located: readonly Located[], path: string): Entry[] {
  const contents = new Map<string, Located[]>();
  const entries: Entry[] = [];
  for (const { folders, entry } of located) {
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
