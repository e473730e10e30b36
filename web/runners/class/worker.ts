/** Reads a class's files, and writes its CSV and its feedback, away from the page's own thread. */
import { expose } from 'comlink';
import { strToU8, zipSync } from 'fflate';
import { CSV_HEADER, csvRow } from '../../../src/check/class/csv.js';
import { type FileEntry, Refusal } from '../../../src/check/class/entry.js';
import { feedbackPages } from '../../../src/check/class/feedback.js';
import { findLateSubmissions } from '../../../src/check/class/late.js';
import { findSubmissions } from '../../../src/check/class/submissions.js';
import type { ClassWorker } from './protocol.js';

function entryOf(file: File): FileEntry {
  const { name } = file;
  // A browser's own message for an unreadable file blames the network, which would mislead.
  const unreadable = (): never => {
    throw new Refusal(`${name} could not be read.`, 'If it is a folder, make a ZIP of it first.');
  };
  const read: FileEntry['read'] = async (most) =>
    file.size > most ? undefined : new Uint8Array(await file.arrayBuffer().catch(unreadable));
  return { name, path: name, read };
}

expose({
  find(files, name, earlier) {
    const find = earlier.length > 0 ? findLateSubmissions : findSubmissions;
    return find(files.map(entryOf), name, earlier).catch((error) =>
      error instanceof Refusal ? { refusal: error.message } : Promise.reject(error),
    );
  },

  async csv(marks) {
    const text = `${[CSV_HEADER, ...marks.map(csvRow)].join('\n')}\n`;
    // Without a byte-order mark, Excel garbles accented names.
    return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
  },

  async feedback(marks) {
    const pages = [...feedbackPages(marks)].map(([name, page]) => [name, strToU8(page)]);
    return new Uint8Array(zipSync(Object.fromEntries(pages)));
  },
} satisfies ClassWorker);
