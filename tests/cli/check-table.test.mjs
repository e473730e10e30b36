// The table of programs, by the command's route. They are marked as one class, which is quickest.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';
import which from 'which';
import { reportAsText } from '../../src/check/diagnose/report-text.ts';
import { markAll } from '../../src/cli/check/check-class.ts';
import { Runner } from '../../src/cli/check/runner.ts';
import { changed, SANDBOX_WORKS, STUDENTS } from '../support/check.mjs';
import { assertRow, TABLE } from '../support/table.mjs';

const mended = STUDENTS.filter(({ mend }) => mend).map(({ file, mend }) => {
  const row = TABLE.find(({ name }) => name === `students/${file}`);
  return { ...row, source: changed(row.source, mend.find, mend.replace), rule: mend.rule };
});
const submissions = [...TABLE, ...mended].map(({ name, language, source }) => ({
  code: { name: basename(name), language, text: source, bytes: Buffer.from(source) },
}));

const runner = new Runner();
if (SANDBOX_WORKS) await runner.confineWith(which.sync('bwrap'));
const marks = await markAll(submissions, { runner, lanes: 1 }, () => {});
runner.close();

for (const [index, row] of TABLE.entries()) {
  const { report } = marks[index];
  test(row.name, () => assertRow(row, report, reportAsText(report)));
}

for (const [index, { name, rule }] of mended.entries())
  test(`${name}, mended`, () => assert.equal(marks[TABLE.length + index].report.rule, rule));
