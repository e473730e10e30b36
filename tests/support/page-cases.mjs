// Lists of programs for the page's runners, each with what it must get.
import '../../scripts/lib/loader.mjs';
import { expect } from './browser.mjs';
import { assertRow, isSlow, SHORT_LIMIT, TABLE } from './table.mjs';

const { reportAsText } = await import('../../src/check/diagnose/report-text.ts');

export const MAZE = `5\n${['###############', '###BBBM11O12###', '###......O13###', '###.........###', '###############'].join('\n')}\n`;

function inWords({ outcome, compileError, obstacle }) {
  if (obstacle) return `${obstacle.kind}: ${obstacle.message}`;
  const { line, message } = (outcome ?? compileError).fault ?? {};
  const fault = message ? ` line ${line}: ${message}` : '';
  return outcome ? `${outcome.headline}${fault}\n${outcome.stdout}` : `refused${fault}`;
}

export const WITH_SHORT_LIMIT = { timeLimit: SHORT_LIMIT };

/** A case is a source, a pattern for how its run ends, and perhaps its own language or time limit. */
export async function expectEach(runners, language, cases) {
  for (const [source, words, more] of cases)
    expect.soft(inWords(await runners.run(language, source, MAZE, more)), source).toMatch(words);
}

/** The page's run of the table that every route must agree on. */
export async function expectTable(runners, language) {
  for (const row of TABLE.filter((row) => row.language === language)) {
    const more = { bytes: new Uint8Array(row.bytes), ...(isSlow(row) && WITH_SHORT_LIMIT) };
    const { report, obstacle } = await runners.check(language, row.source, more);
    expect.soft(obstacle, row.name).toBeUndefined();
    expect.soft(() => assertRow(row, report, reportAsText(report))).not.toThrow();
    if (report?.verdict === 'pass')
      expect.soft(report.speed.says).toContain(`limit is ${language === 'cpp' ? 2 : 4} s`);
  }
}
