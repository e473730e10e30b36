/** Marks for a spreadsheet. A name that a spreadsheet would take for a formula is escaped. */
import { stringify } from 'csv-stringify/browser/esm/sync';
import { printable } from '../../messages/words.js';
import { type Mark, reasonOf, secondsOf } from './marks.js';

export const CSV_HEADER =
  'file,verdict,rules_held,rule,heaviest_seconds,warnings,student,reason,counted';

export function csvRow(mark: Mark): string {
  const { verdict, held, rule, warnings } = mark.report;
  const codes = warnings.map(({ code }) => code).join(' ');
  const [file, ...words] = [mark.file, mark.student, reasonOf(mark) ?? ''].map(printable);
  const counted = mark.isCounted ? 'yes' : 'no';
  const cells = [file, verdict, held.length, rule, secondsOf(mark), codes, ...words, counted];
  return stringify([cells], { escape_formulas: true, eof: false, quoted_match: /[;\s]/ });
}
