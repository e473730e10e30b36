/** Reads a ZIP in memory. No entry is ever written to a disk, so a name such as ../x can do no harm. */
import { type FileEntry as Zipped, ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js';
import { formatNumber } from '../../messages/words.js';
import {
  type Entry,
  type FileEntry,
  folderTree,
  joinPath,
  type Located,
  Refusal,
  WholeRefusal,
} from './entry.js';

const MEGABYTE = 1e6;
const MOST_PACKED_MEGABYTES = 500;
const MOST_UNPACKED_MEGABYTES = 1000;
const MOST_ENTRIES = 60_000;
const MOST_NESTED_ZIPS = 3;
const MOST_NESTED_FOLDERS = 64;
const UNPACK = 'Unpack it first.';
const OPTIONS = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const;

function damaged(name: string): WholeRefusal {
  return new WholeRefusal(`${name} is damaged, or is not a ZIP.`, 'Download it again.');
}

function overLimit(name: string, limit: string): Refusal {
  return new Refusal(`${name} is over the limit for a ZIP: ${limit}.`);
}

async function unpack(zipped: Zipped, name: string, zip: string): Promise<Uint8Array<ArrayBuffer>> {
  if (zipped.encrypted) throw new WholeRefusal(`${zip} needs a password.`, UNPACK);
  if (zipped.symlink) throw new Refusal(`${name} is a link, not a file.`);
  if (![0, 8].includes(zipped.compressionMethod))
    throw new WholeRefusal(`${zip} is packed in an unusual way.`, UNPACK);
  const bytes = await zipped.arrayBuffer(OPTIONS).catch(() => Promise.reject(damaged(zip)));
  return new Uint8Array(bytes);
}

/** The limits are on all the ZIPs of one class together. */
export class Unzipper {
  #entries = 0;
  #bytes = 0;

  /** `depth` counts the ZIPs around this one. Its entries' paths begin with `path`. */
  async open(zip: FileEntry, path: string, depth: number): Promise<Entry[]> {
    if (depth >= MOST_NESTED_ZIPS)
      throw overLimit(zip.name, `ZIPs nested ${MOST_NESTED_ZIPS} deep`);
    const packed = await zip.read(MOST_PACKED_MEGABYTES * MEGABYTE);
    if (!packed) throw overLimit(zip.name, `${MOST_PACKED_MEGABYTES} MB`);
    const located: Located[] = [];
    let bytes = this.#bytes;
    try {
      const reader = new ZipReader(new Blob([packed]).stream(), OPTIONS);
      for await (const zipped of reader.getEntriesGenerator()) {
        // Some Windows tools write backslashes.
        const folders = zipped.filename.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part));
        const within = joinPath(path, ...folders);
        const isFile = !zipped.directory && !zipped.filename.endsWith('\\');
        const name = (isFile && folders.pop()) || '';
        const read: FileEntry['read'] = async (most) =>
          zipped.uncompressedSize > most ? undefined : unpack(zipped as Zipped, name, zip.name);
        located.push({ folders, entry: name ? { name, path: within, read } : undefined });
        bytes += zipped.uncompressedSize;
        if (folders.length > MOST_NESTED_FOLDERS)
          throw overLimit(zip.name, `folders nested ${MOST_NESTED_FOLDERS} deep`);
        if (this.#entries + located.length > MOST_ENTRIES)
          throw overLimit(zip.name, `${formatNumber(MOST_ENTRIES)} entries`);
        if (bytes > MOST_UNPACKED_MEGABYTES * MEGABYTE)
          throw overLimit(zip.name, `${formatNumber(MOST_UNPACKED_MEGABYTES)} MB when unpacked`);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : damaged(zip.name);
    }
    // The totals grow only now, so that a ZIP that was refused does not count against the others.
    this.#entries += located.length;
    this.#bytes = bytes;
    return folderTree(located, path);
  }
}
