// The table of programs, by the command's route. They are marked as one class, which is quickest.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import which from 'which';
import { reportAsText } from '../../src/check/diagnose/report-text.ts';
import { precompileHeaders } from '../../src/cli/check/build.ts';
import { markAll } from '../../src/cli/check/check-class.ts';
import { checkCode } from '../../src/cli/check/program.ts';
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

function codeOf({ name, language, source: text, bytes = Buffer.from(text) }) {
  return { name: basename(name), language, text, bytes };
}

function mark(some, timeLimit) {
  const submissions = some.map((row) => ({ row, code: codeOf(row) }));
  return markAll(submissions, { runner, timeLimit, lanes: 1 }, () => {});
}

// An endless or slow program need not be waited for, and no other may depend on the computer's speed.
const endless = rows.filter(({ verdict, ifSlow }) => verdict === 'timeout' || ifSlow);
const ending = rows.filter((row) => !endless.includes(row));
const marks = [...(await mark(endless, 0.5)), ...(await mark(ending, 20))];
after(() => runner.close());

assert.equal(marks.length, rows.length);
for (const { row, report } of marks)
  test(row.name, () => assertRow(row, report, reportAsText(report)));

test("a large class's precompiled header is used, and gives the same verdict", async (context) => {
  const headers = await precompileHeaders(runner);
  if (process.platform !== 'linux' && headers.length === 0) return context.skip('it needs GCC');
  writeFileSync(join(headers[0], 'bits/stdc++.h'), '#error not precompiled');
  const row = TABLE.find(({ name }) => name === 'cases/random-shuffle.cpp');
  const report = await checkCode(codeOf(row), { runner, headers, timeLimit: 20, lanes: 1 });
  assertRow(row, report, reportAsText(report));
});
