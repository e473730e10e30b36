/** The sheet that students get. */
import { CONTEST_MAX_SIZE, CONTEST_MIN_SIZE } from '../../binding/limits.js';
import { LANGUAGES } from '../../check/languages/languages.js';
import { JUDGE_MEGABYTES } from '../../check/languages/limits.js';
import { boardSvg, mazeSvg } from '../../draw/pictures.js';
import { EMPTY_BOARD } from '../../model/board.js';
import { readMaze, walledIn } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { type Exercise, sheet, walks } from './sheet.js';

const BLANK_BOARDS = 6;
const EXAMPLE = walledIn(['BBB O12 O13', '... ### ...', 'M13 O11 M11']);

const RULES = `<p>Bessie the cow starts with an empty 3×3 board. She walks up, down, left or right for as long as
she likes, but never through hay. <b>On how many different boards can she win?</b></p>
<ol>
<li>Stepping on a paper writes its letter in the square that it marks. M13 writes M in row 1, column 3.</li>
<li>A filled square stays as it is. Bessie just walks on over a paper for that square.</li>
<li>She wins when a row, column or diagonal reads MOO, forwards or backwards. The game ends there.</li>
</ol>`;

function exercise({ name, maze }: Exercise): string {
  return `<section class="exercise size-${maze.size}">${mazeSvg(maze)}<div><h2>${name}</h2>
<div class="blanks">${boardSvg(EMPTY_BOARD).repeat(BLANK_BOARDS)}</div>
<p>Winning boards: <span class="answer"></span></p></div></section>`;
}

function program(answer: number, tests: number): string {
  return `<section class="program"><div><h2>Then write a program</h2>
<p><b>Input</b>, on standard input: a line with N, from ${CONTEST_MIN_SIZE} to ${CONTEST_MAX_SIZE}, then N rows of N cells. A cell is
three characters: <code>###</code> hay, <code>...</code> floor, <code>BBB</code> the start (floor too), or a paper
such as <code>M13</code>. The border is all hay.</p>
<p><b>Output</b>: the number of winning boards, and nothing else.
<b>Limits</b>: ${LANGUAGES.cpp.seconds} seconds (${LANGUAGES.java.seconds} for Java or Python) and ${JUDGE_MEGABYTES} MB.</p>
<p>Try it on <code>1.in</code> to <code>${tests}.in</code>, in order, and fix the first one that fails.
<b>Hand in</b> one file, with your name in the file's name, such as <code>amy_adams.py</code>.</p>
<p><b>Stuck?</b> Open <b>Debug</b> on the Maze Tac Toe page, paste your program and press <b>Check</b>. It looks
for a tiny maze on which your program goes wrong, and gives hints.</p>
<p class="address"><b>The page's address:</b> <span></span></p></div>
<div><h3>The example's input</h3><pre>${EXAMPLE}</pre><h3>Its output</h3><pre>${answer}</pre></div></section>`;
}

export function worksheet(exercises: readonly Exercise[], tests: number): string {
  const example = readMaze(EXAMPLE);
  const { count } = solveMaze(example);
  return sheet(
    'Maze Tac Toe',
    'Name: <span class="name"></span>',
    `${RULES}
<section><h2>A worked example</h2>
<p>Bessie can win on these ${count} boards. The numbers show the order in which she writes.</p>
<div class="example">${mazeSvg(example)}${walks(example)}</div></section>
<p class="task">For each maze, draw every board on which she can win. You may not need all the blank boards.</p>
${exercises.map(exercise).join('\n')}
${program(count, tests)}`,
  );
}
