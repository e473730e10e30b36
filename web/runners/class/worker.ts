import { expose } from 'comlink';
import { strToU8, zipSync } from 'fflate';
import { CSV_HEADER, csvRow } from '../../../src/check/class/csv.js';
import { type FileEntry, Refusal } from '../../../src/check/class/entry.js';
import { feedbackPages } from '../../../src/check/class/feedback.js';
import { findSubmissions } from '../../../src/check/class/submissions.js';
import type { Clerk } from './clerk.js';

function entryOf(file: File): FileEntry {
  const { name } = file;
  // What browsers say of a file that they cannot read speaks of the network.
  const unreadable = (): never => {
    throw new Refusal(`${name} could not be read. If it is a folder, make a ZIP of it first.`);
  };
  const read: FileEntry['read'] = async (most) =>
    file.size > most ? undefined : new Uint8Array(await file.arrayBuffer().catch(unreadable));
  return { name, path: name, read };
}

expose({
  find: (files, name) =>
    findSubmissions(files.map(entryOf), name).catch((error) =>
      error instanceof Refusal ? { refusal: error.message } : Promise.reject(error),
    ),

  async csv(marks) {
    const text = `${[CSV_HEADER, ...marks.map(csvRow)].join('\n')}\n`;
    // Without a byte-order mark, Excel garbles accented names.
    return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
  },

  async feedback(marks) {
    const pages = [...feedbackPages(marks)].map(([name, page]) => [name, strToU8(page)]);
    return new Uint8Array(zipSync(Object.fromEntries(pages)));
  },
} satisfies Clerk);
