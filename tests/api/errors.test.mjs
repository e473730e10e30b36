import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MazeError, solve } from 'maze-tac-toe';
import { CLEAN, field, pathTo, walled } from '../support/mazes.mjs';

const ROWS = CLEAN.trim().split('\n').slice(1);

function refusal(text, options) {
  try {
    solve(text, options);
  } catch (error) {
    assert.ok(error instanceof MazeError && error instanceof Error, error);
    assert.equal(solve(CLEAN).count, 75, 'the next call must work');
    return error;
  }
  assert.fail('it was accepted');
}

function place(text, options) {
  const { code, line, column } = refusal(text, options);
  return `${code} ${line}:${column}`;
}

test('every sample file is refused, at the right place', () => {
  const names = readdirSync(pathTo('tests/cases/refuse'));
  const found = names.map((name) => [
    name.replace('.txt', ''),
    place(readFileSync(pathTo(`tests/cases/refuse/${name}`))),
  ]);
  assert.deepEqual(Object.fromEntries(found), {
    'cut-off': 'missing-row 5:19',
    'cut-off-no-size-line': 'missing-row 4:19',
    empty: 'empty 1:1',
    'extra-row': 'extra-row 8:1',
    'long-row': 'long-row 5:19',
    'markup-in-cell': 'bad-cell 5:4',
    'no-start': 'no-start 2:1',
    'one-row-after-number': 'long-row 2:7',
    'prose-only': 'no-maze 1:1',
    'second-maze-damaged': 'two-mazes 8:1',
    'short-row': 'bad-cell 5:10',
    'size-past-limit': 'too-large 1:1',
    'size-too-large': 'size-mismatch 1:1',
    'size-too-small': 'size-mismatch 1:1',
    'square-out-of-range': 'bad-square 4:13',
    'two-mazes': 'two-mazes 10:1',
    'two-starts': 'two-starts 5:10',
    'unknown-cell': 'bad-cell 5:4',
  });
});

test('words in place of a cell are blamed, wherever in a row they stand', () => {
  for (const words of ['<img src=x onerror=alert(1)>', ' a wall goes here ', 'XXXXXX']) {
    for (const [row, text] of ROWS.entries()) {
      for (let at = 3; at < text.length - 3; at += 3) {
        const rows = ROWS.with(row, text.slice(0, at) + words + text.slice(at + 3));
        assert.equal(place(`6\n${rows.join('\n')}`), `bad-cell ${row + 2}:${at + 1}`);
      }
    }
  }
});

const KINDS = {
  'white space alone': [' \n\t\r\n', 'empty 1:1'],
  'a size alone': ['6\n', 'no-maze 1:1'],
  'a first row still being typed': ['5\n############', 'short-row 2:13'],
  'a size of zero': [CLEAN.replace('6', '0'), 'size-mismatch 1:1'],
  'a row that lacks a cell': [CLEAN.replace('O22...', 'O22'), 'short-row 5:16'],
  'a row that is mostly gone': [CLEAN.replace('###M23O22...O31###', '###M23'), 'short-row 5:7'],
  'a row replaced by words': [CLEAN.replace('###M23O22...O31###', 'and so on'), 'missing-row 4:19'],
  'a stray character after a row': [CLEAN.replace('O31###', 'O31####'), 'bad-cell 5:19'],
  'a stray character before a row': [CLEAN.replace('###M23', 'x###M23'), 'bad-cell 5:1'],
  'a bad cell among separated ones': [
    CLEAN.replace(/([#.BMO]..)/g, '$1 ').replace('O22', 'Q22'),
    'bad-cell 5:9',
  ],
  'a short row on one line': [
    CLEAN.replace('O22...', 'O22').replaceAll('\n', ' '),
    'short-row 1:75',
  ],
  'a cell moved to another row on one line': [
    CLEAN.replace('O22...', 'O22').replace('M33', 'M33...').replaceAll('\n', ' '),
    'short-row 1:75',
  ],
  'a square of zero': [CLEAN.replace('M23', 'M03'), 'bad-square 5:4'],
  'neither a size nor a border': [
    ROWS.slice(1, -1)
      .map((row) => row.slice(3, -3))
      .join('\n'),
    'no-size-or-border 1:1',
  ],
  'a heading for a size, and no border': ['### Sample 2\nBBBO11\nM11...', 'no-size-or-border 2:1'],
  'two mazes without size lines': [`${ROWS.join('\n')}\n\n${ROWS.join('\n')}`, 'two-mazes 8:1'],
  'a small maze, words, then a large one': [
    `${walled('BBB')}and also\n${field(20)}`,
    'two-mazes 7:1',
  ],
  'a large maze, then a small one': [`${field(20)}\n${walled('BBB')}`, 'two-mazes 24:1'],
  'a maze with a broken start, then a whole one': [
    `${CLEAN.replace('BBB', 'BB')}${walled('BBB')}`,
    'bad-cell 4:7',
  ],
  'a second maze that is cut off': [`${CLEAN}6\n${ROWS[0]}`, 'two-mazes 9:1'],
  'a maze with no border, then a wrapped one': [
    `O21...M11\n...BBB###\nM23O22...\nand\n${CLEAN.replace('M11', '\nM11')}`,
    'two-mazes 6:1',
  ],
  'one row of nine cells after a 3': ['3\n### BBB O21 ... M11 O12 O13 ... ###', 'long-row 2:12'],
  'one row after its line number': ['2 ###BBBO21###', 'long-row 1:9'],
  'no size line and no top wall': [ROWS.slice(1).join('\n'), 'no-size-or-border 1:4'],
  'no size line and a short top wall': [ROWS.join('\n').slice(3), 'short-row 1:16'],
  'a cell moved to the next row': [
    CLEAN.replace('O31###', 'O31').replace('###...###M33', '###$&'),
    'short-row 5:16',
  ],
  'a broken row in a maze with no border': ['2\nBBB\nO11\nM11...', 'short-row 2:4'],
  'a wrapped maze that is cut off': [
    field(25).replace(/.{72}/g, '$&\n').slice(0, 999),
    'short-row 2:73',
  ],
  'a top wall, then a numbered list': [`${ROWS[0]}\n1) BBB`, 'missing-row 1:19'],
  'one # too many at the very end': [`${CLEAN.trimEnd()}#`, 'bad-cell 7:19'],
  'a prompt against a row that is not the last': [
    `${CLEAN.slice(0, -20)}me@pc:~$`,
    'bad-cell 6:19',
  ],
  'a replacement character inside a cell': [CLEAN.replace('O22', 'O\uFFFD2'), 'bad-cell 5:7'],
  'a fault after wide characters': [
    `😀 ${CLEAN.replace('\n', '\n→ ').replace('###', '#?#')}`,
    'bad-cell 2:3',
  ],
  'a fault in UTF-16 with CRLF': [
    Buffer.from(`\uFEFF${CLEAN.replace('O22', 'O24').replaceAll('\n', '\r\n')}`, 'utf16le'),
    'bad-square 5:7',
  ],
};

for (const [name, [text, expected]] of Object.entries(KINDS)) {
  test(`refuses ${name}`, () => assert.equal(place(text), expected));
}

test('an error says where, why, and points with a caret', () => {
  const { message, excerpt } = refusal(CLEAN.replace('O22', 'O24'));
  assert.match(message, /^Line 5, column 7: The paper "O24" is off the board/);
  assert.equal(excerpt, '###M23O24...O31###\n      ^');
});

test('a letter that only looks right is named', () => {
  assert.match(
    refusal(CLEAN.replace('O22', '\u041E22')).message,
    /"\u041E" is from another alphabet/,
  );
});

test('a file that is not plain text is told so', () => {
  for (const bytes of [Buffer.from(CLEAN, 'utf16le'), Buffer.from('PK\x03\x04')])
    assert.match(refusal(bytes).message, /plain text in UTF-8/);
});

test('the excerpt of a long line is short, and its caret is still on the fault', () => {
  const [line, caret] = refusal(field(200).replace('O12', 'X12')).excerpt.split('\n');
  assert.ok(line.length < 80);
  assert.equal(line.slice(caret.indexOf('^')).slice(0, 3), 'X12');
});

test('control characters never come out in a message or an excerpt', () => {
  const { message, excerpt } = refusal(CLEAN.replace('O22', '\x1b\x07\x9b'));
  assert.doesNotMatch(message + excerpt.replace('\n', ''), /\p{Cc}/u);
});

const strict = { strict: true };

test('strict reading takes the contest form, with CRLF or no final newline', () => {
  for (const text of [CLEAN, CLEAN.trimEnd(), CLEAN.replaceAll('\n', '\r\n')])
    assert.equal(solve(text, strict).count, 75);
  assert.equal(solve(walled('BBB'), strict).count, 0);
  assert.equal(solve(field(25), strict).count, 1);
});

test('strict reading refuses every other accepted sample', () => {
  const allowed = ['clean.txt', 'crlf.txt', 'no-final-newline.txt'];
  for (const name of readdirSync(pathTo('tests/cases/accept')).filter(
    (file) => !allowed.includes(file),
  )) {
    assert.match(
      place(readFileSync(pathTo(`tests/cases/accept/${name}`)), strict),
      /^contest-/,
      name,
    );
  }
});

const DEPARTURES = {
  'a blank last line': [`${CLEAN}\n`, 'contest-form 8:1'],
  'a trailing space': [CLEAN.replace('O31###', 'O31### '), 'contest-form 5:19'],
  'CR alone': [CLEAN.replaceAll('\n', '\r'), 'contest-form 1:2'],
  'a leading zero': [`0${CLEAN}`, 'contest-form 1:1'],
  'lower case': [CLEAN.replace('M33', 'm33'), 'contest-form 6:10'],
  'size 2': ['2\nBBB###\n######\n', 'contest-size 1:1'],
  'size 26': [field(26), 'contest-size 1:1'],
  'a gap in the border': [CLEAN.replace('O13###', 'O13...'), 'contest-border 4:16'],
  'real damage, by its own name': [CLEAN.replace('O22', 'BBB'), 'two-starts 5:7'],
};

for (const [name, [text, expected]] of Object.entries(DEPARTURES)) {
  test(`strict reading refuses ${name}`, () => assert.equal(place(text, strict), expected));
}
