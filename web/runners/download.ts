/** Gets all the files of one part of the compilers' folder, and keeps them for the whole visit. */
import { type Folder, readFile } from './folder.js';
import type { CompilerFile } from './protocol.js';

/** Each file is known by its name alone, with no folder and no `.gz`. It can be posted to a worker. */
export interface Download {
  readonly files: Readonly<Record<string, Blob>>;
  /** Where the files came from, unless that was a folder that the user chose. */
  readonly addresses: Readonly<Record<string, string>>;
}

export class Downloads {
  /** After a failure, the next try fetches only the files that are not here yet. */
  readonly #arrived = new Map<string, Blob>();

  /** `onProgress` is called only while there is something to fetch. It counts bytes. */
  async get(
    folder: Folder,
    list: readonly CompilerFile[],
    stopped: AbortSignal = new AbortController().signal,
    onProgress: (done: number, total: number) => void = () => {},
  ): Promise<Download> {
    const total = list.reduce((sum, { bytes }) => sum + bytes, 0);
    const files: Record<string, Blob> = {};
    const addresses: Record<string, string> = {};
    let done = 0;
    for (const file of list) {
      const received = (bytes: number): void =>
        onProgress(done + Math.min(bytes, file.bytes), total);
      let blob = this.#arrived.get(file.path);
      if (!blob) {
        received(0);
        blob = await readFile(folder, file, stopped, received);
        this.#arrived.set(file.path, blob);
      }
      const name = file.path.replace(/^.*\/|\.gz$/g, '');
      files[name] = blob;
      if (folder.kind === 'hosted') addresses[name] = new URL(file.path, folder.address).href;
      done += file.bytes;
    }
    return { files, addresses };
  }
}
