/** What a shrunk maze needs in order to make a program fail. Each finding is one further run. */
import { listed } from '../../messages/words.js';
import { ALL_SQUARES, filledSquares, moveSquare, SQUARES } from '../../model/board.js';
import { cellAt, cellText, FLOOR, formatMaze, type Maze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { regionOf } from '../../model/study.js';
import type { Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { mirrored, relabelled, turned } from '../ladder/shapes.js';
import { paint, paperCells } from './shrink.js';

/** With more, the maze did not shrink, and no one paper is the point. */
const MOST_PAPERS = 12;

interface Experiment {
  readonly maze: string;
  /** True if the program is right on that maze. */
  readonly finding: string;
}

function nameAt(maze: Maze, cell: number): string {
  const { row, column } = cellAt(maze, cell);
  return `${cellText(maze, cell)} in row ${row}, column ${column}`;
}

function aboutPaper(maze: Maze, cell: number): Experiment[] {
  const move = maze.cells[cell] ?? 0;
  const name = nameAt(maze, cell);
  const without = formatMaze(paint(maze, [cell], FLOOR));
  if (!regionOf(maze, ALL_SQUARES).inside.includes(cell))
    return [
      {
        maze: without,
        finding: `Bessie cannot reach the ${name}, yet it matters: without it, the program is right.`,
      },
    ];
  const twin = paperCells(maze).some((other) => other < cell && maze.cells[other] === move);
  const square = 1 << moveSquare(move);
  const idle = !solveMaze(maze).boards.some((board) => filledSquares(board) & square);
  const otherLetter = formatMaze(paint(maze, [cell], (move + SQUARES) % (2 * SQUARES)));
  return [
    ...(twin
      ? [
          {
            maze: otherLetter,
            finding: `Two papers say ${cellText(maze, cell)}. With the other letter on one of them, the program is right.`,
          },
        ]
      : []),
    ...(idle && solveMaze(maze).count > 0
      ? [
          {
            maze: without,
            finding: `No winning board uses the ${name}, yet it matters: without it, the program is right.`,
          },
        ]
      : []),
  ];
}

async function confirmed(experiments: readonly Experiment[], trials: Trials): Promise<string[]> {
  const findings: string[] = [];
  for (const { maze, finding } of experiments)
    if ((await trials.of(maze)).verdict === 'pass') findings.push(finding);
  return findings;
}

export async function whatMatters({ maze, text }: Trial, trials: Trials): Promise<string[]> {
  const papers = paperCells(maze);
  if (papers.length > MOST_PAPERS) return [];
  const withoutEach = papers.map((cell) => ({
    maze: formatMaze(paint(maze, [cell], FLOOR)),
    finding: cellText(maze, cell),
  }));
  const needed = await confirmed(withoutEach, trials);
  const turns = [turned(text), mirrored(text)].map((other) => ({
    maze: other,
    finding: 'The way that the maze faces matters: turned or mirrored, it gets the right answer.',
  }));
  const squares = {
    maze: relabelled(text),
    finding: "The squares matter: with each paper's row and column swapped, the program is right.",
  };
  const found = await confirmed(
    [...papers.flatMap((cell) => aboutPaper(maze, cell)), ...turns, squares],
    trials,
  );
  const which =
    needed.length === papers.length ? 'any one paper' : listed([...new Set(needed)], 'or');
  const last = needed.length > 0 ? [`With floor in place of ${which}, the program is right.`] : [];
  return [...new Set([...found, ...last])];
}
