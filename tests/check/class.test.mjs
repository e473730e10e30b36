// Finding the students in a download.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findLateSubmissions } from '../../src/check/class/late.ts';
import { findSubmissions } from '../../src/check/class/submissions.ts';
import { SAYS_ONE as C, JAVA, SAYS_ZERO as PYTHON, zipOf } from '../support/download.mjs';
import { DOWNLOADS } from '../support/platforms.mjs';

const CPP = '#include <iostream>\nint main() { std::cout << 0; }\n';

function entry(name, contents) {
  const bytes = Buffer.from(contents);
  return { name, path: name, read: async (most) => (bytes.length > most ? undefined : bytes) };
}

const rosterIn = (bytes) => findSubmissions([entry('class.zip', bytes)], 'class.zip');
const open = async (bytes) => (await rosterIn(bytes)).submissions;
const programsAt = (...paths) => zipOf(Object.fromEntries(paths.map((path) => [path, PYTHON])));
const namesIn = (rows) => rows.map(({ student }) => student).join(', ');
const studentsOf = async (...paths) => namesIn(await open(programsAt(...paths)));

/** Each row as "student | file | language, or else reason". */
async function rowsOf(files) {
  const rows = await open(zipOf(files));
  return rows.map(
    (row) => `${row.student} | ${row.file} | ${row.code?.language ?? row.problem.fact}`,
  );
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
    "cruzcy | cruzcy_1004_text.html | text.html is online text, not a program's file.",
    'dundee | dundee_1005_50006_work.zip/work/a.c | c',
    'eveli | eveli_1006_50007_main.cpp | main.cpp needs board-1.h, but the judge takes one file.',
    'foxflo | foxflo_1007_50009_maze.zip | foxflo_1007_50009_maze.zip is damaged, or is not a ZIP.',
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

for (const [name, { students, files, readFrom }] of Object.entries(DOWNLOADS))
  test(`the download "${name}" gives its students, and says how`, async () => {
    const { submissions, notes } = await rosterIn(zipOf(files));
    assert.deepEqual([...new Set(submissions.map(({ student }) => student))], students);
    const programs = Object.keys(files).filter((path) => path.endsWith('.py'));
    assert.deepEqual(submissions.map(({ file }) => file).sort(), programs.sort());
    assert.match(notes.reading[0], new RegExp(`^Names were read from .*${readFrom}`));
    assert.equal(notes.doubts.length, name === 'folders-with-tries' ? 1 : 0);
  });

test('folders that wrap everything, and those named like a group, are looked into', async () => {
  for (const [paths, students] of [
    [['Period 1/amy.py', 'Period 2/ben/main.py'], 'amy, ben'],
    [['Spring/CS/amy/a.py', 'Spring/CS/ben.py'], 'amy, ben'],
    [['P1/Maze HW/amy.py', 'P1/Maze HW/ben.py', 'P2/Week 3/cy/maze.py'], 'amy, ben, cy'],
    [['Period 1/amy.py', 'Period 2/amy.py'], 'amy, amy (2)'],
    [['Mon/amy_101_501_a.py', 'Mon/ben_102_502_a.py', 'Tue/cy_103_503_a.py'], 'amy, ben, cy'],
    [['Week 3/amy/maze.py'], 'amy'],
    [['amy/src/main.py'], 'amy'],
    [['amy\\main.py', '../../ben/main.py', '/cy/main.py'], 'amy, ben, cy'],
  ])
    assert.equal(await studentsOf(...paths), students);
  const besidePdf = async (folder) =>
    namesIn(await open(zipOf({ [`${folder}/amy.c`]: C, [`${folder}/ben.c`]: C, 'z.pdf': '%PDF' })));
  assert.equal(await besidePdf('Homework 3'), 'amy, ben, z');
  assert.equal(await besidePdf('cy'), 'cy, cy, z');
});

test("a student's folder outranks any name inside it", async () => {
  const inside = [
    ['board.py', 'search.py', 'recursive.py'],
    ['Period 2/ben.py', 'Period 2/cy.py'],
    ['ben_1001_50001_maze.py', 'cy_1002_50002_maze.py', 'maze.py'],
    ['Ben_2001_assignsubmission_file/maze.py'],
    ['submission_1/maze.py', 'submission_2/maze.py'],
  ];
  for (const paths of inside)
    for (const [amy, dee] of [
      ['amy', 'dee'],
      ['Late/amy', 'Period 1/dee'],
    ]) {
      const found = await studentsOf(...paths.map((path) => `${amy}/${path}`), `${dee}/maze.py`);
      assert.equal(found, `${'amy, '.repeat(paths.length)}dee`, paths[0]);
    }
});

test("names that only resemble a platform's, and a platform's rarer forms", async () => {
  const attempt = '_attempt_2027-01-05-15-30-00';
  for (const [paths, students] of [
    [['cs_101_2027_amy.py', 'cs_101_2027_ben.py'], 'cs_101_2027_amy, cs_101_2027_ben'],
    [
      [`HW_3_a_lee${attempt}_m.py`, `HW_3_b_lee${attempt}_m.py`, `HW_3_b_lee${attempt}.txt`],
      'a_lee, b_lee',
    ],
    [
      ['31-55 - Amy Lee - Jan 5, 2027 926 PM - m.py', '32-55 - Amy Lee - 5 Jan 2027 1001/m.py'],
      'Amy Lee (31), Amy Lee (32)',
    ],
    [['Work/Submitted files/Amy/Maze/m.py', 'Work/Working files/Amy/Maze/m.py'], 'Amy, Amy'],
    [
      ['Lee, Amy - s1/Revision 1 - Late/m.py', 'Lee, Amy - s1/Revision 2 - Late/m.py'],
      'Lee, Amy, Lee, Amy',
    ],
  ])
    assert.equal(await studentsOf(...paths), students);
});

test('the notes say when a download could be read another way', async () => {
  for (const [paths, doubt] of [
    [
      ['Mon/amy.py', 'Mon/ben.py', 'dee.py'],
      /^Mon was read as one student, whose tries are amy and ben\./,
    ],
    [['ben/board.py', 'ben/search.py'], /^Each file in ben was read as a different student's\./],
    [
      ['amy.py', 'maze.py', 'maze (1).py'],
      /^There is no student's name in "maze \(1\)" and "maze"\./,
    ],
    [['Amy.py', 'amy_maze_v2.py'], /different students: .*amy_maze_v2/],
    [['amy/bfs.py', 'amy/v2.py', 'amy/try 3/maze.py', 'mazen.py', 's01.py', 's02.py'], /^$/],
  ])
    assert.match((await rosterIn(programsAt(...paths))).notes.doubts.join('\n'), doubt);
});

test('late work joins its student, or is a new one, and nothing is added twice', async () => {
  const first = ['amy/maze.py', 'maze.py', 'ben_1001_50001_maze.py'];
  const earlier = await open(programsAt(...first));
  const late = (name, contents = C) => findLateSubmissions([entry(name, contents)], name, earlier);
  for (const [name, contents, students, doubts] of [
    ['zoe.c', C, 'zoe', 0],
    ['zoe.zip', programsAt('src/main.py', 'old.py'), 'zoe, zoe', 0],
    ['amy.c', C, 'amy', 1],
    ['maze.c', C, 'maze (2)', 1],
    ['ben_LATE_1001_50002_maze.c', C, 'ben', 0],
    ['ben_1002_50003_work.zip', programsAt('board.py'), 'ben (2)', 1],
    ['again.zip', programsAt(...first, 'amy/v2.py', 'zoe.py'), 'amy, zoe', 2],
    ['Tuesday.zip', programsAt('amy/main.py', 'zoe.py'), 'amy (2), zoe', 1],
  ]) {
    const { submissions, notes } = await late(name, contents);
    assert.deepEqual([namesIn(submissions), notes.doubts.length], [students, doubts], name);
  }
  await assert.rejects(
    late('again.zip', programsAt(...first)),
    /already has everything in again\.zip/,
  );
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
