// Programs as students write them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changed, checkJson, fileIn, STUDENTS, sourceOf } from '../support/check.mjs';
import { cli, scratch } from '../support/command.mjs';
import { pathTo } from '../support/mazes.mjs';

const folder = scratch();

for (const { file, rule, mistake, warnings = [], mend } of STUDENTS) {
  test(`${file}: ${rule ?? 'right'}`, () => {
    const report = checkJson([pathTo(`tests/programs/students/${file}`)]);
    assert.deepEqual(
      [report.verdict, report.rule, report.mistakes, report.codes],
      [rule ? 'wrong-answer' : 'pass', rule, mistake ? [mistake] : [], warnings],
    );
    if (!mend) return;
    const mended = changed(sourceOf(`students/${file}`), mend.find, mend.replace);
    assert.equal(checkJson([fileIn(folder, file, mended)]).rule, mend.rule);
  });
}

test('a right Java program passes, in a package and a file of another name', () => {
  const { codes, ...report } = checkJson([
    '--time-limit',
    '60',
    pathTo('tests/programs/misnamed.java'),
  ]);
  assert.deepEqual(report, {
    verdict: 'pass',
    maze: null,
    expected: null,
    got: null,
    mistakes: [],
    rule: null,
    warnings: [],
  });
});

test("Python's recursion limit is named, with the student's own line", () => {
  const { stdout } = cli(['check', pathTo('tests/programs/too_deep.py')]);
  assert.match(stdout, /^Crash: .*stack.*BROKEN .*\(deep-recursion\)/s);
  assert.match(stdout, /Line \d+: RecursionError.*\n {2}\S.*Likely mistake: .*\(deep-recursion\)/s);
});
