/** What a coach takes away from a class. */
import { strToU8, zipSync } from 'fflate';
import { CSV_HEADER, csvRow } from '../../../../src/check/class/csv.js';
import { feedbackPages } from '../../../../src/check/class/feedback.js';
import { saveFile } from '../../../widgets/files.js';
import type { Marking } from './marking.js';

export function saveCsv(marking: Marking): void {
  const text = `${[CSV_HEADER, ...marking.marks.map(csvRow)].join('\n')}\n`;
  // Without a byte-order mark, Excel garbles accented names.
  saveFile('marks.csv', /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text, 'text/csv');
  marking.noteSaved();
}

export function saveFeedback(marking: Marking): void {
  const pages = [...feedbackPages(marking.marks)].map(([name, page]) => [name, strToU8(page)]);
  saveFile('feedback.zip', new Uint8Array(zipSync(Object.fromEntries(pages))), 'application/zip');
  marking.noteSaved();
}
