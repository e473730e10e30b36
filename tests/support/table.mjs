// One table of programs. Each must get one verdict and one rule, by every route that its language has.
// A right program must be far inside the time limit, or its row would depend on the computer's speed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathTo } from './mazes.mjs';

const bytesOf = (name) => readFileSync(pathTo(`tests/programs/${name}`));
const read = (name) => bytesOf(name).toString();

/** A report should fit on one screen. */
const MOST_LINES = 45;
const SLOW = { rule: 'speed', tooSlow: [/too slow|out of time|out of memory/] };
const TURNING = /^(Mirror|Turn) the maze .*The right answer stays the same, but now your program/m;

/**
 * What expected.json leaves open, so that the routes must agree, and its `report` notes as patterns
 * for the report's text. `heading` is for the title and the headline alone, and `asksFirst` for the
 * first hint. A row with `tooSlow` may run out of time or of memory, and its report must match those patterns.
 */
const PINNED = {
  'uses-files.cpp': { verdict: 'bad-output', heading: /files/i, never: /crash/i },
  'files-and-no-answer.cpp': { verdict: 'bad-output', says: [/cow\.in/, /cow\.out/] },
  'chatty-skips-papers.cpp': { verdict: 'wrong-answer', never: /\(overwrites\)/ },
  'endless-loop.cpp': { rule: 'runs', asksFirst: /loops never end/, never: /\bread/i },
  'no-increment.cpp': { rule: 'runs', asksFirst: /loops never end/, never: /\bread/i },
  'endless-log.cpp': { verdict: 'bad-output', heading: /too much/i },
  'scanf-after-sync.cpp': {
    rule: 'one-win',
    says: [/sync_with_stdio\(false\) is mixed with scanf/],
  },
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

  'lucky-index.cpp': { never: /crash/i },
  'returns-braces.cpp': { warnings: [] },
  'no-break-space.cpp': { heading: /line 8\b.*no-break space/i },
  'no-main.cpp': { heading: /no main/i },
  'windows-1252.py': { heading: /UTF-8/ },
  'board-count-label.py': {
    ...SLOW,
    says: [/prints more than its answer/],
    never: /board lines/i,
  },
  'overflow-in-comment.py': {
    rule: 'runs',
    says: [/pop from empty list/],
    asksFirst: /empty/,
    never: /recursion|out of stack/i,
  },
  'pause-and-no-insert.cpp': { never: /sync_with_stdio|getchar/ },
  'slow-prints-at-end.py': { ...SLOW, never: /too much|Take the .* out/ },
  'prunes-a-win.py': { says: [/a win that it misses/], never: /twice|once|apart/ },

  'wins-too-soon.py': {
    rule: 'long-walks',
    says: [TURNING, /several searches/],
    never: /run out at step/,
  },
  'spanning-tree.py': { rule: 'long-walks', says: [TURNING, /print the links/] },
  'one-game-each-order.py': {
    rule: 'long-walks',
    asksFirst: /go back and try the other papers/,
    says: [/chapter "The search"/],
  },
  'reads-wall-as-one.cpp': {
    rule: 'one-win',
    asksFirst: /^Print the maze as your program read it/,
  },
  'stray-digit.py': { ...SLOW, says: [/\b2 just before each answer/] },
  'invents-letters.py': { rule: 'one-win', asksFirst: /do to the board on a floor cell/ },
  'tests-before-writing.py': {
    rule: 'one-win',
    asksFirst: /Which comes first.*writing.*looking for MOO/,
  },
  'sibling-plays-on.py': { rule: 'branches', asksFirst: /play on after a win/ },
  'slow-by-a-factor.py': {
    ...SLOW,
    tooSlow: [/We estimate that it needs|256 MB/, /What does one state cost.*Python/],
  },
  'no-visited.py': { rule: 'speed', asksFirst: /same state .* more than once/ },

  'right.c': { warnings: [] },
  'forgets-to-undo.c': {
    rule: 'branches',
    mistakes: [],
    says: [/is it undone before every return/],
  },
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

/** Each row has a `name` (its path in tests/programs), a whole `path`, a `language`, a `source` and its `bytes`. */
export const TABLE = [...cases, ...students].map((row) => ({
  ...row,
  path: pathTo(`tests/programs/${row.name}`),
  language: row.name.replace(/^.*\./, '').replace('py', 'python'),
  source: read(row.name),
  bytes: bytesOf(row.name),
}));

/** An endless or slow program is given this time limit, so that it need not be waited for. */
export const SHORT_LIMIT = 0.5;
export const isSlow = ({ verdict, tooSlow }) => verdict === 'timeout' || !!tooSlow;

/** `report` is a whole Report, and `text` is what `reportAsText` makes of it. */
export function assertRow(row, report, text) {
  const { name, verdict, rule, differs, tooSlow, mistake, mistakes, warnings } = row;
  const { heading, says = [], asksFirst, never } = row;
  const about = `${name}:\n${text}`;
  // One that depends on the C++ library may fail or pass, but the report must name the cause.
  if (differs) assert.deepEqual([report.mistake, report.rule ?? rule], [null, rule], about);
  else if (tooSlow) assert.equal(report.rule, rule, about);
  else assert.deepEqual([report.verdict, report.rule], [verdict, rule], about);
  for (const words of tooSlow ?? []) assert.match(text, words, about);
  if (mistake || mistakes) assert.equal(report.mistake, mistake ?? mistakes[0] ?? null, about);
  // How close a program comes to the time limit depends on the computer.
  const codes = report.warnings.map(({ code }) => code).filter((code) => !/limit|slow/.test(code));
  if (warnings) assert.deepEqual(codes, warnings, about);
  if (heading) assert.match(`${report.title}\n${report.headline}`, heading, about);
  for (const words of says) assert.match(text, words, about);
  if (never) assert.doesNotMatch(`${report.title}\n${text}`, never, about);
  const hints = report.failure?.hints ?? [];
  if (asksFirst) assert.match(hints[0], asksFirst, about);
  assert.deepEqual(hints, [...new Set(hints)], about);
  if (report.failure) assert.ok(text.split('\n').length <= MOST_LINES, about);
}
