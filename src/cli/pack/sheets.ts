/** The printable worksheet and its answer key. All their text is ours, so none needs escaping. */

import type { Solution } from '../../api/solve.js';
import { walkCells } from '../../api/walk.js';
import { counted } from '../../messages/words.js';
import { type Board, EMPTY_BOARD } from '../../model/board.js';
import { cellText, type Maze } from '../../model/maze.js';
import { compassWalk } from '../walk-text.js';
import style from './sheets.css';

const BLANK_BOARDS = 6;
const BOARDS_IN_KEY = 8;
const LARGEST_DRAWN = 9;

export interface Test {
  readonly number: number;
  readonly text: string;
  readonly maze: Maze;
  readonly solution: Solution;
  readonly catches?: string;
  readonly onWorksheet?: boolean;
}

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<style>${style}</style>
<h1>${title}</h1>
${body}
<footer>Maze Tac Toe is from the USACO 2021 US Open, Silver. Problem by Brian Dean.</footer>
</html>
`;
}

function table(kind: string, side: number, cell: (index: number) => string): string {
  const indexes = [...Array(side).keys()];
  const rows = indexes.map(
    (row) => `<tr>${indexes.map((column) => cell(row * side + column)).join('')}</tr>`,
  );
  return `<table class="${kind}">${rows.join('\n')}</table>`;
}

function drawMaze(maze: Maze): string {
  const plain: Readonly<Record<string, string>> = {
    '###': '<td class="wall"></td>',
    '...': '<td></td>',
    BBB: '<td class="start">start</td>',
  };
  return table('maze', maze.size, (index) => {
    const text = cellText(maze, index);
    return plain[text] ?? `<td><b>${text[0]}</b>${text.slice(1)}</td>`;
  });
}

function drawBoard(board: Board): string {
  return table('board', 3, (square) => `<td>${board.charAt(square).replace('.', '')}</td>`);
}

function section(heading: string, maze: Maze, beside: string): string {
  const picture = maze.size <= LARGEST_DRAWN ? drawMaze(maze) : '';
  return `<section><h2>${heading}</h2><div class="pair">${picture}<div>${beside}</div></div></section>`;
}

export function worksheet(tests: readonly Test[]): string {
  const blanks = `<div class="boards">${drawBoard(EMPTY_BOARD).repeat(BLANK_BOARDS)}</div>`;
  const exercises = tests
    .filter(({ onWorksheet }) => onWorksheet)
    .map(({ number, maze }) =>
      section(`Maze ${number}`, maze, `${blanks}<p>Number of winning boards: ________</p>`),
    );
  return page(
    'Maze Tac Toe: worksheet',
    `<p>Name: ______________________________</p>
<p>Bessie walks north, south, east or west from the start, for as long as she likes. Stepping on a paper such as
<b>M</b>13 writes M at row 1, column 3 of a 3×3 board, unless that square is already filled. The game ends as soon as
a row, column or diagonal reads MOO, forwards or backwards.</p>
<p>For each maze, draw every board on which a game can end. You may not need all the blank boards.</p>
${exercises.join('\n')}
<section><h2>Then write a program</h2>
<p>It reads a maze on standard input and prints the number of winning boards. Try it on 1.in to ${tests.length}.in, in order.</p></section>`,
  );
}

function keyEntry({
  number,
  maze,
  solution: { count, boards },
  catches,
  onWorksheet,
}: Test): string {
  const figures = boards
    .slice(0, BOARDS_IN_KEY)
    .map(
      (board) =>
        `<figure>${drawBoard(board)}<figcaption>${compassWalk(walkCells(maze, board))}</figcaption></figure>`,
    );
  const notes = [
    `${maze.size}×${maze.size}.`,
    onWorksheet && 'On the worksheet.',
    catches && `Catches: ${catches}.`,
    count > BOARDS_IN_KEY &&
      `The first ${BOARDS_IN_KEY} are shown; <code>maze-tac-toe --boards ${number}.in</code> lists all.`,
  ];
  const beside = `<p>${notes.filter(Boolean).join(' ')}</p><div class="boards">${figures.join('')}</div>`;
  return section(`Maze ${number}: ${counted(count, 'winning board')}`, maze, beside);
}

export function answerKey(tests: readonly Test[]): string {
  const legend =
    '<p>Under each board is a shortest walk to it. "N2 E" means two steps north, then one east.</p>';
  return page('Maze Tac Toe: answer key', `${legend}\n${tests.map(keyEntry).join('\n')}`);
}
