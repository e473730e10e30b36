// Lists of programs for the page's runners, each with what it must get.
import '../../scripts/lib/loader.mjs';
import { expect } from './browser.mjs';
import { assertRow, TABLE } from './table.mjs';

const { reportAsText } = await import('../../src/check/diagnose/report-text.ts');

export const MAZE = `5\n${['###############', '###BBBM11O12###', '###......O13###', '###.........###', '###############'].join('\n')}\n`;

function inWords({ outcome, compileError, obstacle }) {
  if (obstacle) return `${obstacle.kind}: ${obstacle.message}`;
  const { line, message } = (outcome ?? compileError).fault ?? {};
  const fault = message ? ` line ${line}: ${message}` : '';
  return outcome ? `${outcome.headline}${fault}\n${outcome.stdout}` : `refused${fault}`;
}

export async function expectEach(runners, language, cases) {
  for (const [source, words, own = language] of cases)
    expect.soft(inWords(await runners.run(own, source, MAZE)), source).toMatch(words);
}

/** The page's run of the table that every route must agree on. */
export async function expectTable(runners, language) {
  for (const row of TABLE.filter((row) => row.language === language)) {
    const { report, obstacle } = await runners.check(
      language,
      row.source,
      row.bytes && new Uint8Array(row.bytes),
    );
    expect.soft(obstacle, row.name).toBeUndefined();
    expect.soft(() => assertRow(row, report, reportAsText(report))).not.toThrow();
  }
}
