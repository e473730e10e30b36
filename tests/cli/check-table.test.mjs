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
  const { name, language, source } = TABLE.find(({ name }) => name === `students/${file}`);
  const { find, replace, rule, verdict = rule ? 'wrong-answer' : 'pass' } = mend;
  return {
    name: `${name}, mended`,
    language,
    source: changed(source, find, replace),
    verdict,
    rule,
  };
});
const rows = [...TABLE, ...mended];

const runner = new Runner();
if (SANDBOX_WORKS) await runner.confineWith(which.sync('bwrap'));

function mark(some, timeLimit) {
  const submissions = some.map((row) => {
    const { name, language, source: text } = row;
    return { row, code: { name: basename(name), language, text, bytes: Buffer.from(text) } };
  });
  return markAll(submissions, { runner, timeLimit, lanes: 1 }, () => {});
}

// An endless program need not be waited for, and no other may depend on the computer's speed.
const endless = rows.filter(({ verdict }) => verdict === 'timeout');
const ending = rows.filter((row) => !endless.includes(row));
const marks = [...(await mark(endless, 0.5)), ...(await mark(ending, 20))];
runner.close();

assert.equal(marks.length, rows.length);
for (const { row, report } of marks)
  test(row.name, () => assertRow(row, report, reportAsText(report)));
