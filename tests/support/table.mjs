// One table of programs. Each must get one verdict and one rule, by every route that its language has.
// A right program must be far inside the time limit, or its row would depend on the computer's speed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathTo } from './mazes.mjs';

const read = (name) => readFileSync(pathTo(`tests/programs/${name}`), 'utf8');

/**
 * What expected.json leaves open, so that the routes must agree, and its `report` notes as patterns
 * for the report's text. `heading` is for the title and the headline alone.
 */
const PINNED = {
  'uses-files.cpp': { verdict: 'bad-output', heading: /files/i, never: /crash/i },
  'files-and-no-answer.cpp': { verdict: 'bad-output', says: [/cow\.in/, /cow\.out/] },
  'chatty-skips-papers.cpp': { verdict: 'wrong-answer', never: /\(overwrites\)/ },
  'endless-loop.cpp': { rule: 'runs' },
  'no-increment.cpp': { rule: 'runs' },
  'endless-log.cpp': { verdict: 'bad-output', heading: /too much/i },
  'scanf-after-sync.cpp': { says: [/sync_with_stdio\(false\) is mixed with scanf/] },
  'no-return.cpp': {
    verdict: 'crash',
    says: [/dfs must return a value/],
    never: /\bline (?!31\b)\d+/i,
  },
  'divides-by-zero.cpp': { says: [/division by zero/], never: /visit/i },
  'missing-array-header.cpp': { says: [/<array>/] },
  'python-2.py': { says: [/Python 2, which we cannot check/] },
  'no-semicolon.java': { heading: /line 42\b/ },
  'square-as-cell.cpp': { rule: 'board-in-state' },
};

const cases = Object.entries(JSON.parse(read('cases/expected.json'))).map(([file, expected]) => ({
  name: `cases/${file}`,
  rule: null,
  ...expected,
  ...PINNED[file],
}));

const students = JSON.parse(read('students/manifest.json')).programs.map(
  ({ file, rule, mistake, warnings = [] }) => ({
    name: `students/${file}`,
    verdict: rule ? 'wrong-answer' : 'pass',
    ...{ rule, mistake, warnings },
  }),
);

/** Each row has a `name` (its path in tests/programs), a whole `path`, a `language` and a `source`. */
export const TABLE = [...cases, ...students].map((row) => ({
  ...row,
  path: pathTo(`tests/programs/${row.name}`),
  language: row.name.replace(/^.*\./, '').replace('py', 'python'),
  source: read(row.name),
}));

/** `report` is a whole Report, and `text` is what `reportAsText` makes of it. */
export function assertRow(row, report, text) {
  const { name, verdict, rule, differs, mistake, warnings, heading, says = [], never } = row;
  const about = `${name}:\n${text}`;
  // One that depends on the C++ library may fail or pass, but the report must name the cause.
  if (differs) assert.equal(report.rule, null, about);
  else assert.deepEqual([report.verdict, report.rule], [verdict, rule], about);
  if (mistake) assert.equal(report.mistake, mistake, about);
  // How close a program comes to the time limit depends on the computer.
  const codes = report.warnings.map(({ code }) => code).filter((code) => !/limit|slow/.test(code));
  if (warnings) assert.deepEqual(codes, warnings, about);
  if (heading) assert.match(`${report.title}\n${report.headline}`, heading, about);
  for (const words of says) assert.match(text, words, about);
  if (never) assert.doesNotMatch(`${report.title}\n${text}`, never, about);
  const hints = report.failure?.hints ?? [];
  assert.deepEqual(hints, [...new Set(hints)], about);
}
