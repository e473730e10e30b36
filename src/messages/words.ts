/** Small helpers for sentences. */

/** Formats are made on first use, because the first one takes milliseconds. */
let numberFormat: Intl.NumberFormat | undefined;
const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

export function formatNumber(value: number): string {
  numberFormat ??= new Intl.NumberFormat('en-GB');
  return numberFormat.format(value);
}

/** "1 row", "2 rows". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const type = conjunction === 'or' ? 'disjunction' : 'conjunction';
  listFormats[type] ??= new Intl.ListFormat('en-GB', { type });
  return listFormats[type].format(items);
}

/** Replaces, one for one, each character that could steer a terminal or hide from the reader. */
export function printable(text: string): string {
  return text.replace(/\t/g, ' ').replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
