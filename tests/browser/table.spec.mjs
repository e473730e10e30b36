// The page's run of the table that every route must agree on.
import '../../scripts/lib/loader.mjs';
import { expect } from '../support/browser.mjs';
import { test } from '../support/debug.mjs';

import { assertRow, TABLE } from '../support/table.mjs';

const { reportAsText } = await import('../../src/check/diagnose/report-text.ts');

for (const language of ['cpp', 'python']) {
  test(`the table's ${language} programs, in the page`, async ({ runners }) => {
    for (const row of TABLE.filter((row) => row.language === language)) {
      const { report, obstacle } = await runners.check(language, row.source);
      expect.soft(obstacle, row.name).toBeUndefined();
      expect.soft(() => assertRow(row, report, reportAsText(report))).not.toThrow();
    }
  });
}
