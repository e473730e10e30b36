/** What a shrunk maze needs in order to make a program fail. Each finding is one further run. */
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { ALL_SQUARES, MOVES, SQUARES } from '../../model/board.js';
import {
  cellAt,
  cellText,
  FLOOR,
  formatMaze,
  type Maze,
  readMaze,
  walledIn,
} from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { regionOf } from '../../model/study.js';
import type { Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { mirrored, relabelled, turned } from '../ladder/shapes.js';
import { paint, paperCells } from './shrink.js';

/** With more, the maze did not shrink, and no one paper is the point. */
const MOST_PAPERS = 12;

/** A changed maze, and what it shows if the program is right there. */
type Experiment = readonly [maze: string, finding: string];

function aboutPaper(maze: Maze, cell: number): Experiment[] {
  const move = maze.cells[cell] ?? 0;
  const { row, column } = cellAt(maze, cell);
  const name = `the ${cellText(maze, cell)} in row ${row}, column ${column}`;
  const reached = regionOf(maze, ALL_SQUARES).inside.includes(cell);
  const without: Experiment = [
    formatMaze(paint(maze, [cell], FLOOR)),
    `${reached ? `The right answer is the same without ${name}` : `Bessie cannot reach ${name}`}, yet it matters: with floor there, the program is right.`,
  ];
  const unlike: Experiment = [
    formatMaze(paint(maze, [cell], (move + SQUARES) % MOVES)),
    `Two papers say ${cellText(maze, cell)}. With the other letter on one of them, the program is right.`,
  ];
  const twin = paperCells(maze).some((other) => other !== cell && maze.cells[other] === move);
  return twin ? [without, unlike] : [without];
}

function aboutShape(text: string): Experiment[] {
  const inside = text
    .split('\n')
    .slice(2, -2)
    .map((row) => row.slice(3, -3).replace(/...(?!$)/g, '$& '));
  const facing = 'The way that the maze faces matters: turned or mirrored, the program is right.';
  const larger: Experiment = [
    walledIn([...inside, '###']),
    'The size matters: with one more row and column of wall, the program is right.',
  ];
  return [
    ...(inside.length + 2 < CONTEST_MAX_SIZE ? [larger] : []),
    [turned(text), facing],
    [mirrored(text), facing],
    [
      relabelled(text),
      "The squares matter: with each paper's row and column swapped, the program is right.",
    ],
  ];
}

export async function whatMatters(
  { maze, text, expected }: Trial,
  trials: Trials,
): Promise<string[]> {
  const papers = paperCells(maze);
  if (papers.length > MOST_PAPERS) return [];
  const findings = new Set<string>();
  for (const [changed, finding] of [
    ...papers.flatMap((cell) => aboutPaper(maze, cell)),
    ...aboutShape(text),
  ]) {
    // A change that alters the answer has made another problem, and being right there shows nothing.
    const fair = solveMaze(readMaze(changed)).count === expected;
    if (fair && (await trials.of(changed)).verdict === 'pass') findings.add(finding);
  }
  return [...findings];
}
