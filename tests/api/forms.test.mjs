// The ways in which people paste a maze.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { MazeError, solve } from 'maze-tac-toe';
import { CLEAN, pathTo, variedMaze } from '../support/mazes.mjs';

const ROWS = CLEAN.trim().split('\n').slice(1);
const BOARDS = solve(CLEAN).boards;
const OPEN = readFileSync(pathTo('tests/cases/accept/open-border.txt'), 'utf8');
const LEGENDS = [
  '### = wall, ... = floor, BBB = Bessie, M11 O22 = papers',
  'Key: ### hay ... open BBB cow M13 paper',
  '### is a wall and ... is floor',
  '### wall\n... floor\nBBB start',
  'wall: ###, open: ..., cow: BBB',
  '// move: M11 O22; hay: ###',
  '(BBB is me, ### is hay, O22 is an O)',
];
const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');
const cellsOf = (row) => row.match(/.../g);
const eachLine = (change) => CLEAN.replace(/^.+$/gm, change);
const eachRow = (change) => ROWS.map(change).join('\n');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test('every sample file gives the clean answer', () => {
  for (const name of readdirSync(pathTo('tests/cases/accept'))) {
    assert.deepEqual(
      solve(readFileSync(pathTo(`tests/cases/accept/${name}`))).boards,
      BOARDS,
      name,
    );
  }
});

/** The text, then its warnings with their lines and columns. */
const FORMS = {
  CRLF: [CLEAN.replaceAll('\n', '\r\n')],
  'CR alone': [CLEAN.replaceAll('\n', '\r')],
  'Unicode line separators': [CLEAN.replaceAll('\n', '\u2028')],
  'a byte-order mark': [`\uFEFF${CLEAN}`],
  'UTF-16, little-endian': [utf16(CLEAN)],
  'UTF-16, big-endian': [utf16(CLEAN).swap16()],
  'an ArrayBuffer': [new TextEncoder().encode(CLEAN).buffer],
  'blank lines': [`\n\n${CLEAN.replaceAll('\n', '\n \n')}`],
  indentation: [eachLine('\t\u00A0\u3000$&  \u200B')],
  'an invisible space in a cell': [CLEAN.replace('O21', 'O\u200B21'), 'invisible-character 3:4'],
  'lower case': [CLEAN.toLowerCase(), 'lower-case 3:4'],
  ellipses: [CLEAN.replaceAll('...', '…'), 'ellipsis 3:7'],
  'ellipses in Windows-1252': [
    Buffer.from(CLEAN.replaceAll('...', '\x85'), 'latin1'),
    'undecodable 3:7',
  ],
  'a dash in Windows-1252, after an ellipsis': [
    CLEAN.replace('...', '…').replace('...', '\uFFFD'),
    'ellipsis 3:7',
    'undecodable 4:4',
  ],
  'a heading in another one-byte encoding': [
    Buffer.from(`${CLEAN.replace('O12###', '$& // caf\xE9')}R\xE9sultat : 75`, 'latin1'),
    'text-skipped 3:20',
  ],
  'full-width characters': [
    CLEAN.replace(/\S/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
    'full-width 2:1',
  ],
  'Chinese full stops': [CLEAN.replaceAll('.', '。'), 'full-width 3:7'],
  'a row broken between cells': [CLEAN.replace('M11', '\nM11'), 'wrapped-row 3:10'],
  'a row broken inside a cell': [CLEAN.replace('M11', 'M1\n1'), 'wrapped-row 3:10'],
  'wrapped rows in a quoted mail': [
    wrapped(CLEAN, 10).replace(/^/gm, '> '),
    'text-skipped 1:1',
    'wrapped-row 2:12',
  ],
  'a line break that was lost': [CLEAN.replace('O12###\n', 'O12###'), 'rows-share-a-line 3:19'],
  'the top row on a line of its own, and the rest on one': [
    `${ROWS[0]}\n${ROWS.slice(1).join(' ')}`,
    'no-size-line 1:1',
    'rows-share-a-line 2:20',
  ],
  'zero for O': [CLEAN.replace('O22', '022'), 'zero-for-o 5:7'],
  'no size line': [ROWS.join('\n'), 'no-size-line 1:1'],
  'one line': [CLEAN.replaceAll('\n', ' '), 'rows-share-a-line 1:22'],
  'one line with nothing between': [CLEAN.replaceAll('\n', ''), 'rows-share-a-line 1:20'],
  'two rows to a line': [CLEAN.replace(/(#.*)\n(.*\n)/g, '$1 $2'), 'rows-share-a-line 2:20'],
  'CSV with quotes': [
    `6,,,,,\n${eachRow((row) => `"${cellsOf(row).join('","')}"`)}`,
    'text-skipped 1:2',
    'separators 2:5',
  ],
  semicolons: [`6\n${eachRow((row) => cellsOf(row).join(';'))}`, 'separators 2:4'],
  'a Markdown table': [
    eachRow((row, i) => `| ${cellsOf(row).join(' | ')} |${i ? '' : '\n|---|---|'}`),
    'text-skipped 1:1',
    'no-size-line 1:3',
    'separators 1:6',
  ],
  'a heading with a number': [
    `### Sample 1\n${ROWS.join('\n')}`,
    'text-skipped 1:1',
    'no-size-line 2:1',
  ],
  'a heading of a number alone': [
    `## 2\n${ROWS.join('\n')}`,
    'text-skipped 1:1',
    'no-size-line 2:1',
  ],
  'a heading straight after': [`${CLEAN}###### Output\n75`, 'text-skipped 8:1'],
  '// comments': [eachLine('// $&'), 'text-skipped 1:1'],
  '# comments': [eachLine('# $&'), 'text-skipped 1:1'],
  '## comments with no space': [eachLine('##$&'), 'text-skipped 1:1'],
  'a banner elsewhere': [`${'#'.repeat(60)}\n# my test\n${CLEAN}`, 'text-skipped 1:1'],
  'a line of #s underneath': [`${CLEAN}\n${'#'.repeat(40)}`, 'text-skipped 9:1'],
  'a box of #s above, and no size line': [
    `${'#'.repeat(30)}\n###  my maze  ###\n${'#'.repeat(30)}\n${ROWS.join('\n')}`,
    'text-skipped 1:1',
    'no-size-line 4:1',
  ],
  'a row quoted above and below': [
    `Why is ${ROWS[1]} odd?\n${ROWS.join('\n')}\nI mean this one:\n${ROWS[1]}`,
    'text-skipped 1:1',
    'no-size-line 2:1',
  ],
  'lists of papers under the answer': [
    `${CLEAN}75\nBBB O22 M23\nBBB -> O22 -> M33\n3) O21, M11, O12`,
    'text-skipped 8:1',
  ],
  'line numbers': [
    ['6', ...ROWS].map((line, i) => `  ${i + 1}\t${line}`).join('\n'),
    'text-skipped 1:3',
    'no-size-line 2:5',
  ],
  'a Python list': [
    `maze = ${JSON.stringify(ROWS)}`,
    'text-skipped 1:1',
    'no-size-line 1:10',
    'rows-share-a-line 1:31',
  ],
  'a JSON string': [JSON.stringify(CLEAN), 'text-skipped 1:1', 'rows-share-a-line 1:25'],
  'a call for each row': [
    eachRow((row) => `rows.push_back("${row}"); // a row`),
    'text-skipped 1:1',
    'no-size-line 1:17',
  ],
  'an explanation with boards and cells': [
    `${CLEAN}\n...\n.O.\nMOO\n\nFrom BBB take O21, then M11 and O12...`,
    'text-skipped 9:1',
  ],
  'a legend under the size line': [CLEAN.replace('\n', `\n${LEGENDS[0]}\n`), 'text-skipped 2:1'],
  'quoted rows with remarks': [
    `${CLEAN}Why?\nrow 2: ${ROWS[1]} // after M11\nrow 3: ${ROWS[2]}.`,
    'text-skipped 8:1',
  ],
  'rows quoted above': [`${ROWS[1]}\n${ROWS[2]}\nare from\n${CLEAN}`, 'text-skipped 1:1'],
  'no border': [OPEN, 'open-border 2:1'],
};

for (const [name, [text, ...expected]] of Object.entries(FORMS)) {
  test(`accepts ${name}`, () => {
    const { boards, warnings } = solve(text);
    assert.deepEqual(boards, BOARDS);
    assert.deepEqual(
      warnings.map(({ code, line, column }) => `${code} ${line}:${column}`),
      expected,
    );
  });
}

test('a shell prompt may stand against the last row', () => {
  const prompts = ['me@laptop:~/o11$ ', 'C:\\usaco>', 'bash-5.1$ ./a.out\n75', '➜  usaco ', '% '];
  for (const maze of [CLEAN, ROWS.join('\n'), wrapped(CLEAN, 10), OPEN]) {
    for (const prompt of prompts)
      assert.deepEqual(solve(maze.trimEnd() + prompt).boards, BOARDS, maze + prompt);
  }
});

test('a banner of any width may stand above a maze with no size line', () => {
  for (let width = 1; width <= 120; width++) {
    for (const maze of [ROWS.join('\n'), ROWS.join(' ')])
      assert.deepEqual(solve(`${'#'.repeat(width)}\n${maze}`).boards, BOARDS, `${width} ${maze}`);
  }
});

const LARGE = variedMaze(3, 25);

for (const [name, text] of Object.entries({ with: LARGE, without: LARGE.slice('25\n'.length) })) {
  const { boards } = solve(LARGE);

  test(`a row may be broken anywhere, ${name} a size line`, () => {
    assert.ok(boards.length > 0);
    for (let at = text.indexOf('#'); at < text.length; at++)
      assert.deepEqual(solve(`${text.slice(0, at)}\n${text.slice(at)}`).boards, boards, `${at}`);
  });

  test(`rows may be wrapped at any width, ${name} a size line`, () => {
    for (let width = 2; width < 75; width++)
      assert.deepEqual(solve(`${wrapped(text, width)}### Output`).boards, boards, `${width}`);
  });
}

const form = fc.record({
  lower: fc.boolean(),
  ellipsis: fc.boolean(),
  zero: fc.boolean(),
  between: fc.constantFrom('', '', '', ' ', ',', '\t', '","', '; ', '\u200B'),
  margins: fc.constantFrom(
    ['', ''],
    ['', ''],
    ['    ', ' '],
    ['// ', ''],
    ['# ', ''],
    [' * ', ''],
    ['> ', ''],
    ['"', '\\n" +'],
  ),
  newline: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' '),
  before: fc.constantFrom(
    '',
    'SAMPLE INPUT:\n',
    '### Sample 1\n',
    '```text\n',
    '/*\n',
    '## USACO 2021, test 3\n\n```\n',
  ),
  after: fc.constantFrom(
    '',
    '\n',
    '```',
    '\n*/',
    '\nSAMPLE OUTPUT:\n8\n',
    '\n\n12\n\nO.M\n...\nMOO\n',
    '\n### Output 1\n0',
  ),
  encode: fc.constantFrom(
    (text) => text,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\uFEFF${text}`),
    utf16,
  ),
});

function dress(
  size,
  grid,
  { lower, ellipsis, zero, between, margins, newline, before, after, encode },
) {
  const spell = (cell) => {
    const typed = zero ? cell.replace('O', '0') : cell;
    return ellipsis && cell === '...' ? '…' : lower ? typed.toLowerCase() : typed;
  };
  const lines = [...(size ? [size] : []), ...grid.map((row) => row.map(spell).join(between))];
  const [left, right] = newline === ' ' ? ['', ''] : margins;
  return encode(before + lines.map((line) => left + line + right).join(newline) + after);
}

function gridOf(seed) {
  return variedMaze(seed).trim().split('\n').slice(1).map(cellsOf);
}

test('a random maze in a random mix of forms gives the clean answer', () => {
  const property = fc.property(fc.nat(9999), form, fc.boolean(), (seed, chosen, dropsSize) => {
    const grid = gridOf(seed);
    const clean = solve(variedMaze(seed));
    const size = dropsSize && clean.warnings.length === 0 ? 0 : grid.length;
    assert.deepEqual(solve(dress(size, grid, chosen)).boards, clean.boards);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('a legend may stand above the size line, under it, or under the maze', () => {
  for (let seed = 0; seed < 60; seed++) {
    const maze = variedMaze(seed);
    for (const legend of LEGENDS)
      for (const text of [`${legend}\n${maze}`, maze.replace('\n', `\n${legend}\n`), maze + legend])
        assert.deepEqual(solve(text).boards, solve(maze).boards, text);
  }
});

test("a few of a maze's own rows may be quoted beside it, but no others, and not nearly all", () => {
  const margin = fc.constantFrom('', '> ', '    ', '// ');
  const property = fc.property(fc.nat(9999), fc.nat(), fc.nat(), margin, (seed, a, b, left) => {
    const maze = variedMaze(seed);
    const rows = maze.trim().split('\n').slice(1);
    fc.pre(rows.length > 3);
    const beside = (quoted) => {
      const quote = quoted.map((row) => left + row).join('\n');
      return [
        `${maze}Why?\n${quote}`,
        `${quote}\nis in\n${maze}`,
        `${quote}\n${maze}1000\n${quote}`,
      ];
    };
    const count = 2 + (a % (rows.length - 3));
    const few = rows.slice(b % (rows.length - count + 1)).slice(0, count);
    for (const text of beside(few)) assert.deepEqual(solve(text).boards, solve(maze).boards, text);
    const foreign = `###${'M33'.repeat(rows.length - 2)}O11`;
    for (const text of [...beside(few.with(-1, foreign)), ...beside(rows.slice(1))])
      assert.throws(() => solve(text), MazeError, text);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

const damages = {
  'loses a row': (grid, row) => grid.splice(row, 1),
  'loses a cell': (grid, row, column) => grid[row].splice(column, 1),
  'gains a row': (grid, row) => grid.splice(row, 0, grid[0]),
  'gains a cell': (grid, row, column) => grid[row].splice(column, 0, 'O12'),
  'has a cell mistyped': (grid, row, column) => grid[row].splice(column, 1, 'X12'),
  'loses a character': (grid, row, column) =>
    grid[row].splice(column, 1, grid[row][column].slice(1)),
};

for (const [name, damage] of Object.entries(damages)) {
  test(`a maze with a size line that ${name} is refused, in any mix of forms`, () => {
    const property = fc.property(
      fc.nat(9999),
      form,
      fc.nat(),
      fc.nat(),
      (seed, chosen, row, column) => {
        const grid = gridOf(seed);
        const size = grid.length;
        damage(grid, row % size, column % size);
        assert.throws(() => solve(dress(size, grid, chosen)), MazeError);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 2000 });
  });
}

for (const [name, damage] of Object.entries(damages)) {
  test(`a second maze that ${name} is not skipped, before the whole one or after it`, () => {
    const between = fc.constantFrom('\n', '\n\n', '\nand also\n');
    const place = fc.record({
      row: fc.nat(),
      column: fc.nat(),
      isFirst: fc.boolean(),
      hasSize: fc.boolean(),
    });
    const property = fc.property(fc.nat(9999), form, place, between, (seed, chosen, at, words) => {
      const grid = gridOf(5 * seed); // These have a border.
      const size = grid.length;
      damage(grid, at.row % size, at.column % size);
      const damaged = dress(at.hasSize && size, grid, { ...chosen, encode: String });
      const mazes = at.isFirst ? [damaged, CLEAN] : [CLEAN, damaged];
      assert.throws(() => solve(mazes.join(words)), MazeError);
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });
}
