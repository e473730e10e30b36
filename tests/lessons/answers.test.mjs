// What the lesson plan, the chapters' questions and the article tell their readers is true.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { explain, search } from 'maze-tac-toe';
import { cellText, readMaze } from '../../src/model/maze.ts';
import { boardsAt, floodOf, graphOf } from '../../src/model/study.ts';
import { EXAMPLES } from '../../web/state/examples.ts';
import { QUESTIONS } from '../../web/views/learn/questions.ts';
import { EXAMPLE, pathTo, variedMaze, walled } from '../support/mazes.mjs';
import { ALL_BOARDS, plainSearch } from '../support/oracle.mjs';

const PLAN = readFileSync(pathTo('docs/lesson-plan.md'), 'utf8');
const ARTICLE = readFileSync(pathTo('examples/lesson.html'), 'utf8');

const example = (name) => EXAMPLES.find((item) => item.name === name).text();
const planSays = (words) => assert.ok(PLAN.includes(words), `The plan does not say: ${words}`);
const rightAnswer = (chapter) => QUESTIONS[chapter].options.find(({ right }) => right).answer;

function stepsOf(text, algorithm) {
  const run = search(text, { algorithm });
  const steps = [];
  while (!run.status.done) steps.push(run.advance(1));
  return steps;
}

test('the plan: there and back', () => {
  const text = example('There and back');
  const maze = readMaze(text);
  assert.deepEqual(plainSearch(text).boards, ['MOO......', 'MOO.....M']);
  planSays('There are 2: the top row, with M33 or without');
  assert.ok(!floodOf(maze).some(({ newWin }) => newWin));
  planSays(`in the middle with ${boardsAt(maze, maze.start).length} different boards`);
  assert.equal(ALL_BOARDS[100], 'O.M.O....');
});

test('the plan: the edit keeps the count and changes every board', () => {
  const text = example('A paper in the way');
  assert.match(explain(text, 'MOO......').message, /M11 crosses O11/);
  const [before, after] = [text, text.replace('O11', '...')].map(
    (maze) => plainSearch(maze).boards,
  );
  planSays(`It has ${before.length} wins`);
  planSays(`It stays at ${after.length}`);
  assert.ok(before.every((board) => /^O..O..M/.test(board)));
  assert.ok(after.every((board) => board.startsWith('MOO')));
});

test('the plan: ten steps, with every kind among them', () => {
  const text = example('A short search');
  const maze = readMaze(text);
  const [deep, broad] = [stepsOf(text, 'dfs'), stepsOf(text, 'bfs')];
  const outcomes = {
    take: 'taken',
    'new-state': 'new state',
    'old-state': 'visited already',
    'new-win': 'win',
  };
  const ten = deep.slice(0, 10);
  for (const { step, event, next } of ten) {
    const node = cellText(maze, next.cell.row * maze.size + next.cell.column).replace(
      'BBB',
      'start',
    );
    planSays(`| ${step} | ${node} | \`${next.board.slice(0, 3)}\` | ${outcomes[event]} |`);
  }
  assert.equal(new Set(ten.map(({ event }) => event)).size, 4);
  const winAt = (steps) => steps.find(({ event }) => event === 'new-win').step;
  planSays(`step ${winAt(deep)} depth first, and at step ${winAt(broad)} breadth first`);
  for (const steps of [deep, broad]) planSays(`Both visit ${steps.at(-1).visited} states`);
});

test('each question has one right answer, which the plan gives', () => {
  for (const [chapter, { options }] of Object.entries(QUESTIONS)) {
    assert.equal(options.filter(({ right }) => right).length, 1);
    if (chapter !== 'problem') planSays(`| ${rightAnswer(chapter)} |`);
  }
  const ahead = QUESTIONS.problem.text.match(/[MO]\d\d/g).join(' ');
  assert.deepEqual(plainSearch(walled(`BBB ${ahead}`)).boards, [rightAnswer('problem')]);
  assert.equal(ALL_BOARDS[rightAnswer('number')], QUESTIONS.number.board);

  const corridor = readMaze(walled('M11 BBB O12 O13'));
  const neighbours = graphOf(corridor).get(corridor.start - 1);
  assert.deepEqual(neighbours.map((cell) => cellText(corridor, cell)).sort(), ['BBB', 'O12']);
});

test("the article's program is right", (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'article-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const program = join(folder, 'solution');
  const source = /<code id="solution">(.*?)<\/code>/s
    .exec(ARTICLE)[1]
    .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&' })[name]);
  execFileSync('g++', ['-std=c++17', '-Wall', '-Werror', '-xc++', '-', '-o', program], {
    input: source,
  });
  // The program trusts the statement, so it gets no maze with an open border.
  const varied = Array.from({ length: 25 }, (_, seed) => variedMaze(seed)).filter((text) =>
    /^\d+\n#+\n(###.*###\n)+#+\n$/.test(text),
  );
  for (const input of [EXAMPLE, ...EXAMPLES.map(({ text }) => text()), ...varied])
    assert.equal(Number(execFileSync(program, { input })), plainSearch(input).boards.length);
});
