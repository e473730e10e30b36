// Finding the students in a download, and what is made of their marks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvRow } from '../../src/check/class/csv.ts';
import { feedbackPages } from '../../src/check/class/feedback.ts';
import { notChecked, tally } from '../../src/check/class/marks.ts';
import { findSubmissions } from '../../src/check/class/submissions.ts';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';
import { SAYS_ONE as C, JAVA, SAYS_ZERO as PYTHON, zipOf } from '../support/download.mjs';

const CPP = '#include <iostream>\nint main() { std::cout << 0; }\n';

function open(bytes) {
  const read = async (most) => (bytes.length > most ? undefined : bytes);
  return findSubmissions([{ name: 'class.zip', path: 'class.zip', read }], 'class.zip');
}

/** Each row as "student | file | language, or else reason". */
async function rowsOf(files) {
  const rows = await open(zipOf(files));
  return rows.map((row) => `${row.student} | ${row.file} | ${row.code?.language ?? row.reason}`);
}

function replaced(bytes, find, replacement) {
  return Buffer.from(bytes.toString('latin1').replaceAll(find, replacement), 'latin1');
}

test("Canvas: second tries, namesakes, late work, online text and students' own ZIPs", async () => {
  const files = {
    'adamsamy_1001_50001_maze.cpp': CPP,
    'adamsamy_1001_50002_maze-1.cpp': CPP,
    'adamsamy_1001_50003_notes.pdf': '%PDF',
    'bellben_LATE_1002_50004_maze.py': PYTHON,
    'bellben_1003_50005_Main.java': JAVA,
    'cruzcy_1004_text.html': `<pre>\n${CPP}</pre>`,
    'dundee_1005_50006_work.zip': zipOf({ 'work/a.c': C, '__MACOSX/work/._a.c': '\0' }),
    'eveli_1006_50007_main.cpp': `#include "board.h"\n${CPP}`,
    'eveli_1006_50008_board-1.h': 'int board;',
    'foxflo_1007_50009_maze.zip': 'cut short',
  };
  assert.deepEqual(await rowsOf(files), [
    'adamsamy | adamsamy_1001_50001_maze.cpp | cpp',
    'adamsamy | adamsamy_1001_50002_maze-1.cpp | cpp',
    'bellben (1003) | bellben_1003_50005_Main.java | java',
    'bellben (1002) | bellben_LATE_1002_50004_maze.py | python',
    "cruzcy | cruzcy_1004_text.html | cruzcy_1004_text.html is online text, not a program's file.",
    'dundee | dundee_1005_50006_work.zip/work/a.c | c',
    'eveli | eveli_1006_50007_main.cpp | eveli_1006_50007_main.cpp needs eveli_1006_50008_board-1.h, but the judge takes one file.',
    'foxflo | foxflo_1007_50009_maze.zip | foxflo_1007_50009_maze.zip is damaged, or is not a ZIP. Download it again.',
  ]);
});

test('Moodle: with folders or without, and with nothing to check', async () => {
  const files = {
    'Amy Adams_2001_assignsubmission_file/maze.c': C,
    'Amy Adams_2001_assignsubmission_onlinetext/onlinetext.html': 'Here it is',
    'Ben Bell_2002_assignsubmission_file_/maze.cpp': ' \n',
    'Cy Cruz_2003_assignsubmission_file/': '',
    'Dee Dun_2004_assignsubmission_file_maze.py': PYTHON,
  };
  assert.deepEqual(await rowsOf(files), [
    'Amy Adams | Amy Adams_2001_assignsubmission_file/maze.c | c',
    'Ben Bell | Ben Bell_2002_assignsubmission_file_/maze.cpp | maze.cpp is empty.',
    'Cy Cruz | Cy Cruz_2003_assignsubmission_file | Cy Cruz_2003_assignsubmission_file holds no program.',
    'Dee Dun | Dee Dun_2004_assignsubmission_file_maze.py | python',
  ]);
});

test("a folder for each student: the IDE's files are left out, and parts share a row", async () => {
  const files = {
    'amy/main.py': PYTHON,
    'amy/tools/pyvenv.cfg': '',
    'amy/tools/lib/pip.py': PYTHON,
    'amy/.venv/x.py': PYTHON,
    'ben/src/Main.java': JAVA.replace('0', 'new Board()'),
    'ben/src/Board.java': 'class Board {}',
    'ben/out/Old.java': JAVA,
    'Bin/main.cpp': `#ifdef LOCAL\n#include "debug.h"\n#endif\n${CPP}`,
    'Bin/debug.h': '',
    'Bin/scrap.cpp': 'int unused() { return 0; }',
    'Bin/cmake-build-debug/id.cpp': CPP,
    'cy/main.py': `from grid import read\n${PYTHON}`,
    'cy/grid.py': 'def read():\n    return input()\n',
    'dee/main.c': 'int solve(void);\nint main(void) { return solve(); }',
    'dee/solve.c': 'int solve(void) { return 0; }',
    'eve/maze.py': PYTHON,
    'eve/old/maze.py': 'def main():\n    print(0)\nif __name__ == "__main__":\n    main()',
    'eve/pyvenv.cfg': '',
    'eve/Scripts/activate_this.py': PYTHON,
    'flo/venv/x.py': PYTHON,
    'README.md': 'Marks are due on Friday',
  };
  const wrapped = Object.entries(files).map(([name, text]) => [`Week 3/${name}`, text]);
  assert.deepEqual(await rowsOf(Object.fromEntries(wrapped)), [
    'amy | Week 3/amy/main.py | python',
    'ben | Week 3/ben/src/Main.java | Main.java needs Board.java, but the judge takes one file.',
    'Bin | Week 3/Bin/main.cpp | cpp',
    'cy | Week 3/cy/main.py | main.py needs grid.py, but the judge takes one file.',
    'dee | Week 3/dee/main.c | main.c needs solve.c, but the judge takes one file.',
    'eve | Week 3/eve/maze.py | python',
    'eve | Week 3/eve/old/maze.py | python',
    'flo | Week 3/flo | flo holds no program.',
  ]);
});

test('loose files are named after themselves, and recognised by their text', async () => {
  const files = {
    'amy.cpp.txt': CPP,
    'amy.exe': '\0',
    'ben.c++': CPP,
    'cy.C': CPP,
    dee: Buffer.from(`\ufeff${JAVA}`, 'utf16le'),
    'eve.txt': PYTHON,
    'flo.pdf': '%PDF',
    'gus.txt': 'import duties kept me busy',
    'hal.cpp': '{\\rtf1 int main() {}}',
    'ida.cpp': 'int main() { auto dfs = [] {}; dfs(); }',
    'jo.cpp': 'void dfs() {}',
    'maze.c': C,
    'maze.py': PYTHON,
    '1.in': '3',
    '.DS_Store': '\0',
  };
  assert.deepEqual(await rowsOf(files), [
    'amy | amy.cpp.txt | cpp',
    'ben | ben.c++ | cpp',
    'cy | cy.C | cpp',
    'dee | dee | java',
    'eve | eve.txt | python',
    'flo | flo.pdf | flo.pdf is not a C, C++, Java or Python program.',
    'gus | gus.txt | gus.txt is not a C, C++, Java or Python program.',
    'hal | hal.cpp | hal.cpp is not plain text.',
    'ida | ida.cpp | cpp',
    'jo | jo.cpp | cpp',
    'maze | maze.c | c',
    'maze (2) | maze.py | python',
  ]);
});

test("a group's folder is not a student, and one student's tries are not a group", async () => {
  const studentsOf = async (...names) => {
    const rows = await open(zipOf(Object.fromEntries(names.map((name) => [name, C]))));
    return rows.map(({ student }) => student).join(' ');
  };
  assert.equal(await studentsOf('Period 1/amy.c', 'Period 2/ben/main.c'), 'amy ben');
  assert.equal(await studentsOf('Mon/amy.c', 'Mon/ben.c', 'Mon/cy.c', 'dee.c'), 'dee amy ben cy');
  assert.equal(await studentsOf('amy/bfs.c', 'amy/v2.c', 'amy/try3.c', 'b.c'), 'amy amy amy b');
  assert.equal(await studentsOf('amy/src/main.c'), 'amy');
  assert.equal(await studentsOf('amy\\main.c', '../../ben/main.c', '/cy/main.c'), 'amy ben cy');
});

test("a name is read in Windows' old code page, and in UTF-8 that is not marked as such", async () => {
  const plain = zipOf({ 'Jos~.c': C, 'Zo^^.c': C });
  const rows = await open(replaced(replaced(plain, 'Jos~', 'Jos\x82'), 'Zo^^', 'Zo\xc3\xab'));
  assert.deepEqual(
    rows.map(({ student }) => student),
    ['José', 'Zoë'],
  );
});

test('a ZIP that is damaged, or past a limit, is refused by name', async () => {
  const whole = zipOf({ 'a.c': C, 'b.c': C }, { level: 0 });
  const central = whole.indexOf('PK\x01\x02');
  const patched = (offset, value) => {
    const copy = Buffer.from(whole);
    copy.writeUInt32LE(value, central + offset);
    return copy;
  };
  const nested = [1, 2, 3].reduce((inner) => zipOf({ 'in.zip': inner }), whole);
  const many = (length) =>
    zipOf(Object.fromEntries(Array.from({ length }, (_, i) => [`${i}.c`, 'x'])), { level: 0 });
  for (const [bytes, message] of [
    [whole.subarray(0, -30), /^class\.zip is damaged/],
    [replaced(whole, 'puts', 'putz'), /^class\.zip is damaged/],
    [patched(8, 1), /^class\.zip needs a password/],
    [patched(24, 2e9), /^class\.zip is over the limit.*1,000 MB when unpacked/],
    [many(1001), /over the limit for a class: 1,000 programs/],
    [many(60_001), /^class\.zip is over the limit.*60,000 entries/],
    [nested, /in\.zip is over the limit.*nested 3 deep/],
    [zipOf({}), /^There is no program to check in class\.zip\.$/],
  ])
    await assert.rejects(open(bytes), { message });
});

test('a student counts once, by the program that got furthest', () => {
  const mark = (student, verdict, held, rule) => ({
    student,
    report: { ...notChecked(''), verdict, held: Array(held), rule },
  });
  const { says, broken } = tally([
    mark('amy', 'pass', 23, null),
    mark('amy', 'wrong-answer', 0, 'runs'),
    mark('ben', 'wrong-answer', 0, 'runs'),
    mark('ben', 'wrong-answer', 2, 'one-win'),
    mark('ben', 'not-checked', 0, null),
    mark('cy', 'not-checked', 0, null),
  ]);
  assert.equal(says, '1 of 3 students passed. 1 was not checked.');
  assert.deepEqual(broken, [{ rule: 'one-win', students: 1 }]);
});

test('names, code and output stay text in the CSV and the feedback', async () => {
  const tag = '<img src=x>';
  const run = async () => ({ ending: 'finished', stdout: '0\n', stderr: tag, seconds: 0 });
  const report = await diagnose({ run, seconds: 2 });
  const marks = [
    { student: tag, file: `ben and ${tag}/${tag}.c`, code: { text: `// ${tag}` }, report },
    { student: '=1+1', file: '@a,"b".pdf', report: notChecked('-2\x1b[2J') },
    { student: '../CON', file: 'a', report },
    { student: '../con', file: 'b', report },
  ];
  assert.equal(csvRow(marks[1]), `"'@a,""b"".pdf",not-checked,0,,,,'=1+1,'-2\uFFFD[2J`);
  const pages = feedbackPages(marks);
  const names = ['_img src_x_.html', '_1_1.html', '___CON.html', '___con (2).html'];
  assert.deepEqual([...pages.keys()], names);
  const page = pages.get(names[0]);
  assert.equal(page.split('&#60;img src=x&#62;').length - 1, 5);
  assert.doesNotMatch(page, /<img|ben and|1\+1/);
  assert.match(page, /counts one win.*<svg.*Bessie's walk.*writes M.*Ask yourself/s);
});
