// Board lines, in every form, held against the oracle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runOnce } from '../../src/check/diagnose/run-once.ts';
import { scattered } from '../../src/check/ladder/shapes.ts';
import { GAP } from '../../src/check/languages/limits.ts';
import { walledIn } from '../../src/model/maze.ts';
import { plainSearch, replay, wins } from '../support/oracle.mjs';
import { check, scripted, summary } from '../support/scripted.mjs';

/** The boards that a depth-first search meets, in order. */
function search(maze, bug) {
  const rows = maze.split('\n').slice(1);
  const [seen, met] = [new Set(), []];
  const start = rows.findIndex((row) => row.includes('B'));
  for (const todo = [[start, rows[start].indexOf('B') / 3, '.........']]; todo.length > 0; ) {
    let [row, column, board] = todo.pop();
    const [letter, i, j] = rows[row].slice(3 * column);
    if (letter === '#') continue;
    const square = 3 * i + (j - 4);
    const writes = bug === 'overwrites' ? 'MO'.includes(letter) : board[square] === '.';
    const skipped = board;
    if (writes && bug !== 'never-writes') board = [...board].with(square, letter).join('');
    const key = `${row} ${column} ${bug === 'cell-only' ? '' : board}`;
    if (seen.has(key)) continue;
    seen.add(key);
    met.push(board);
    if (wins(board) && bug !== 'plays-on') continue;
    for (const next of bug === 'skips' ? [board, skipped] : [board])
      todo.push(
        [row + 1, column, next],
        [row - 1, column, next],
        [row, column + 1, next],
        [row, column - 1, next],
      );
  }
  return met;
}

const digits = (board, codes = '.MO') => [...board].map((letter) => codes.indexOf(letter));
const inRows = (squares) => [0, 3, 6].map((at) => squares.slice(at, at + 3));
const byColumns = (board) => [0, 3, 6, 1, 4, 7, 2, 5, 8].map((square) => board[square]);
const list = (items) => `[${items.join(', ')}]`;
const quoted = (squares) => [...squares].map((square) => `'${square}'`);

const FORMS = {
  letters: (board) => board,
  'spaces for empty': (board) => board.replaceAll('.', ' '),
  'zero bytes for empty': (board) => board.replaceAll('.', '\0'),
  'letters among zeros': (board) => board.replaceAll('.', '0'),
  'spaced letters': (board) => `${[...board].join(' ')} `,
  'rows with slashes': (board) => inRows(board).join('/'),
  'Python lists': (board) => list(inRows(quoted(board)).map(list)).replaceAll('.', ''),
  'a tuple of rows': (board) => `(${quoted(inRows(board.replaceAll('.', ' '))).join(', ')})`,
  'Java arrays': (board) => list(inRows([...board.replaceAll('.', ' ')]).map(list)),
  'a NumPy array': (board) =>
    `[${inRows(digits(board))
      .map((row) => `[${row.join(' ')}]`)
      .join('\n ')}]`,
  'arrays from 1': (board) =>
    list([[0, 0, 0], ...inRows(digits(board))].map((row) => list([0, ...row]))),
  'a list with -1 for empty': (board) => list(digits(board).map((digit) => digit - 1)),
  'nine digits': (board) => digits(board, '.OM').join(''),
  'base 3, first square lowest': (board) => Number.parseInt(digits(board).reverse().join(''), 3),
  'base 3, by columns': (board) => Number.parseInt(digits(byColumns(board), '.OM').join(''), 3),
  'two bits a square': (board) => Number.parseInt(digits(board).join(''), 4),
};

function student(bug, form = FORMS.letters, shows = () => true, stream = 'stderr') {
  return ({ maze }) => {
    const met = search(maze, bug);
    const lines = met.filter(shows).map((board) => `board ${form(board)}\n`);
    const streams = { stdout: `${new Set(met.filter(wins)).size}\n`, stderr: '' };
    return { ...streams, [stream]: lines.join('') + streams[stream] };
  };
}

const traceOn = async (maze, ...options) =>
  (await runOnce(scripted(student(...options)), maze)).trace;
const PAST_A_WIN = walledIn(['BBB M11 O12 O13 M32']);

for (const [name, form] of Object.entries(FORMS)) {
  test(`boards printed as ${name} are read`, async () => {
    for (const stream of ['stdout', 'stderr']) {
      const { extra, before, says } = await traceOn(
        PAST_A_WIN,
        'plays-on',
        form,
        undefined,
        stream,
      );
      assert.deepEqual([extra, before], ['MOO....M.', 'MOO......']);
      assert.match(says.join(' '), /the game had ended/);
    }
  });
}

test('every statement about a board is true, on seeded mazes', async () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 30; seed++) {
    const maze = scattered(5 + (seed % 2), 0.2, 0.45 + (seed % 3) / 8, seed * 7919);
    const truth = new Set(plainSearch(maze).built);
    for (const bug of ['none', 'plays-on', 'overwrites', 'skips', 'cell-only']) {
      const met = search(maze, bug);
      const trace = await traceOn(maze, bug);
      const said = trace.says.join(' ');
      for (const { board, extra } of trace.boards) assert.equal(extra, !truth.has(board));
      assert.equal(trace.extra, met.find((board) => !truth.has(board)) ?? null);
      const lacks = [...truth].some((board) => !met.includes(board));
      assert.equal(trace.agrees, !trace.extra && !lacks);
      const ended = /It is \[(\S+)\] with one more/.exec(said)?.[1];
      if (ended) assert.ok(truth.has(ended) && wins(ended));
      const most = /can write (\w+) of the/.exec(said)?.[1];
      const parts = [...truth].filter((board) =>
        new RegExp(trace.extra && board).test(trace.extra),
      );
      if (most)
        assert.equal(
          Number(most) || 0,
          Math.max(...parts.map((board) => board.replaceAll('.', '').length)),
        );
      for (const kind of ['had ended', 'has changed', 'crosses', 'never printed', 'No difference'])
        if (said.includes(kind)) kinds.add(kind);
      if (!trace.missing) continue;
      const size = Number.parseInt(maze, 10);
      const cells = trace.walk.map((cell) => ({
        row: Math.floor(cell / size),
        column: cell % size,
      }));
      assert.equal(replay(maze, cells), trace.missing);
      assert.equal(cells.length - 1, plainSearch(maze).firstSteps.get(trace.missing));
      assert.ok(
        !met.includes(trace.missing) && met.includes(replay(maze, cells.slice(0, trace.lostAt))),
      );
    }
  }
  assert.equal(kinds.size, 5, [...kinds].join());
});

test('a winning board is missing only from a program that prints winning boards', async () => {
  for (const shows of [(board) => !wins(board), wins, (board) => board !== '.........'])
    assert.ok((await traceOn(PAST_A_WIN, 'none', FORMS.letters, shows)).agrees);
  const { missing } = await traceOn(
    PAST_A_WIN,
    'none',
    FORMS.letters,
    (board) => board !== 'MOO......',
  );
  assert.equal(missing, 'MOO......');
});

test('numbers are read though a bug spoils the later boards of the maze that teaches them', async () => {
  const form = (board) => (wins(board) ? '111111111' : FORMS['nine digits'](board));
  const { extra } = await traceOn(PAST_A_WIN, 'none', form);
  assert.equal(extra, 'OOOOOOOOO');
});

test('numbers that fit no reading, and addresses, are not guessed at', async () => {
  for (const form of [(board) => 5 + board.indexOf('O'), () => '[[C@1b6d3586', () => '0x7ffd1c0']) {
    const { boards, extra, missing, reading } = await traceOn(PAST_A_WIN, 'plays-on', form);
    assert.deepEqual([boards, extra, missing], [[], null, null]);
    assert.match(reading, /cannot .*as letters/);
  }
});

test('a program that never writes is offered the line, and with it is shown its first step', async () => {
  const without = await check(
    student('never-writes', undefined, () => false),
    'int main() {}',
  );
  assert.deepEqual([without.rule, without.failure.trace], ['one-win', null]);
  assert.match(without.failure.boardLine.code, /^cerr/);
  const { failure } = await check(student('never-writes', FORMS['base 3, by columns']));
  assert.deepEqual(
    [failure.trace.missing, failure.trace.lostAt, failure.boardLine],
    ['M........', 1, null],
  );
});

test('board lines that meet a limit on a large maze break no rule, and do not pass', async () => {
  for (const ending of ['timeout', 'flood']) {
    const line = 'board .........\n';
    const report = await check(({ count }) =>
      count > 3000 ? { ending, stderr: line + GAP + line } : { stderr: line },
    );
    assert.deepEqual(summary(report), ['bad-output', null]);
    assert.match(report.headline, /speed was not judged.*Take the board lines out/);
  }
});

test('lines that may come from several searches say nothing about a step', async () => {
  const repeated = (times, bug) => (request) => {
    const { stdout, stderr } = student(bug)(request);
    return { stdout, stderr: stderr.repeat(times(request.maze)) };
  };
  const ring = walledIn(['BBB M33', 'O33 M11 O12 O13 M21']);
  for (const times of [() => 24, (maze) => maze.match(/[MO]/g).length]) {
    const traceWith = async (bug) => (await runOnce(scripted(repeated(times, bug)), ring)).trace;
    const [lacking, surplus, same] = await Promise.all(
      ['cell-only', 'plays-on', 'none'].map(traceWith),
    );
    assert.ok(lacking.missing && surplus.extra);
    assert.deepEqual([lacking.lostAt, surplus.before, same.agrees], [null, null, false]);
    assert.doesNotMatch([...lacking.says, ...surplus.says].join(), /run out|board before/);
  }
});

test('a program that prints only finished boards is told of a missing win, and of no step', async () => {
  const maze = walledIn(['BBB O12 O13 M11', '### ### O11']);
  const finished = (request) =>
    request.maze === maze
      ? { stdout: '0\n', stderr: 'board OOO......\n' }
      : student('none', FORMS.letters, wins)(request);
  const { trace } = await runOnce(scripted(finished), maze);
  assert.deepEqual([trace.missing, trace.lostAt, trace.says.length], ['MOO......', null, 1]);
});

test('numbers are read by the winning board, when false boards come first', async () => {
  const form = FORMS['a list with -1 for empty'];
  const withFalseStart = (request) => {
    const { stdout, stderr } = student('none', form)(request);
    return { stdout, stderr: `board ${form('..O......')}\n${stderr}` };
  };
  assert.equal((await runOnce(scripted(withFalseStart), PAST_A_WIN)).trace.extra, '..O......');
});
