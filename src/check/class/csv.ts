/** Marks for a spreadsheet, where no name may become a formula. */
import { stringify } from 'csv-stringify/browser/esm/sync';
import { printable } from '../../messages/words.js';
import { type Mark, reasonOf, secondsOf } from './marks.js';

export const CSV_HEADER = 'file,verdict,rules_held,rule,heaviest_seconds,warnings,student,reason';

export function csvRow(mark: Mark): string {
  const { verdict, held, rule, warnings } = mark.report;
  const codes = warnings.map(({ code }) => code).join(' ');
  const [file, ...words] = [mark.file, mark.student, reasonOf(mark) ?? ''].map(printable);
  const cells = [file, verdict, held.length, rule, secondsOf(mark), codes, ...words];
  return stringify([cells], { escape_formulas: true, eof: false, quoted_match: /[;\s]/ });
}
