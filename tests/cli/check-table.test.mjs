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
import { assertRow, isSlow, SHORT_LIMIT, TABLE } from '../support/table.mjs';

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

// The others get ample time, so that none depends on the computer's speed.
const quick = rows.filter((row) => !isSlow(row));
const marks = [...(await mark(rows.filter(isSlow), SHORT_LIMIT)), ...(await mark(quick, 20))];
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
