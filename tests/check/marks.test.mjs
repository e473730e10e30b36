// What is made of a class's marks: the one that counts, the CSV and the feedback.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvRow } from '../../src/check/class/csv.ts';
import { feedbackPages } from '../../src/check/class/feedback.ts';
import { marksOf, notChecked, tally } from '../../src/check/class/marks.ts';
import { diagnose } from '../../src/check/diagnose/diagnose.ts';

const TAG = '<img src=x>';
const run = async () => ({ ending: 'finished', stdout: '0\n', stderr: TAG, seconds: 0 });
const PRINTS_ZERO = await diagnose({ run, seconds: 2 });

function program(student, report, ownPath = 'a.py') {
  const file = `ben and ${student}/${ownPath}`;
  return { kind: 'program', student, file, ownPath, code: { text: `// ${TAG}` }, report };
}

function unusable(student, fact, advice) {
  const report = notChecked(`${fact} ${advice}`);
  return { kind: 'unusable', student, file: 'a', ownPath: 'a', problem: { fact, advice }, report };
}

const judged = (verdict, held = 0, rule = null) => ({
  ...notChecked(''),
  verdict,
  held: Array(held),
  rule,
});

test('a student counts once, by the program that got furthest', () => {
  const marks = marksOf([
    program('amy', judged('pass', 23)),
    program('amy', judged('not-checked')),
    program('ben', judged('wrong-answer', 0, 'runs')),
    program('ben', judged('wrong-answer', 2, 'one-win')),
    program('ben', judged('wrong-answer', 2, 'one-win')),
    unusable('ben', 'It is damaged.'),
    // The program that we could not check may be the right one.
    program('cy', judged('not-checked')),
    program('cy', judged('wrong-answer', 22, 'speed')),
    program('dee', judged('compile-error'), 'Maze Tac Toe/a.py'),
    program('dee', judged('crash'), 'Milk Pails/a.py'),
  ]);
  const counted = marks.map((mark) => csvRow(mark).split(',').at(-1));
  assert.equal(counted.join(' '), 'yes no no no yes no yes no yes no');
  const { says, broken } = tally(marks);
  assert.equal(says, '1 of 4 students passed. 1 was not checked.');
  assert.deepEqual(broken, [{ rule: 'one-win', students: 1 }]);
});

test('names, code and output stay text in the CSV and the feedback', () => {
  const marks = marksOf([
    program(TAG, PRINTS_ZERO, `${TAG}.c`),
    { ...unusable('=1+1', ''), file: '@a,"b".pdf', report: notChecked('-2\x1b[2J') },
    program('../CON', PRINTS_ZERO),
    program('../con', PRINTS_ZERO),
  ]);
  assert.equal(csvRow(marks[1]), `"'@a,""b"".pdf",not-checked,0,,,,'=1+1,'-2\uFFFD[2J,yes`);
  const pages = feedbackPages(marks);
  const names = ['_img src_x_.html', '_1_1.html', '___CON.html', '___con (2).html'];
  assert.deepEqual([...pages.keys()], names);
  const page = pages.get(names[0]);
  assert.equal(page.split('&#60;img src=x&#62;').length - 1, 5);
  assert.doesNotMatch(page, /<img|ben and|1\+1/);
  assert.match(page, /counts one win.*<svg.*Bessie's walk.*writes M.*Ask yourself/is);
});

test('feedback speaks to the student, and begins with the program that is their mark', () => {
  const pages = feedbackPages(
    marksOf([
      program('amy', notChecked('Install g++, or use "maze-tac-toe check".')),
      unusable('ben', 'ben.zip is damaged.', 'Download it again.'),
      program('ben', PRINTS_ZERO, 'second.py'),
      program('cy', { ...judged('not-checked', 20), headline: 'It was right on 70 mazes.' }),
    ]),
  );
  assert.doesNotMatch([...pages.values()].join(), /Install|maze-tac-toe check|Download/);
  assert.match(pages.get('cy.html'), /20 of 23 rules hold.*It was right on 70 mazes/s);
  assert.match(pages.get('amy.html'), /does not mean that your program is wrong/);
  assert.match(
    pages.get('ben.html'),
    /second\.py.*is your mark.*not counted.*ben\.zip is damaged\. Hand in/s,
  );
});

test('feedback shows the most telling experiment with its maze, and the time', () => {
  const { failure } = PRINTS_ZERO;
  const experiments = ['Mirrored, it is right.', 'Turned, it is right.'].map((says) => ({
    maze: failure.maze,
    says,
  }));
  const report = {
    ...PRINTS_ZERO,
    failure: { ...failure, experiments },
    speed: { says: 'It took 9 s.' },
  };
  const [page] = feedbackPages(marksOf([program('amy', report)])).values();
  assert.match(page, /It took 9 s\..*<\/svg><p>Mirrored, it is right\./s);
  assert.doesNotMatch(page, /Turned/);
});
