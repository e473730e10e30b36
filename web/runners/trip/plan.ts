/** Every maze that the diagnosis may ask for, in a form that a file in any language can hold. */
import { battery } from '../../../src/diagnose/battery.js';
import { LADDER } from '../../../src/diagnose/ladder/ladder.js';
import { AS_HEAVY_AS_THE_CONTEST, HEAVIEST } from '../../../src/diagnose/ladder/large.js';
import { readMaze } from '../../../src/model/maze.js';
import { solveMaze } from '../../../src/model/solution.js';

export interface Entry {
  readonly maze: string;
  readonly expected: number;
  readonly says: string;
  /** The entries to run if this one fails. */
  readonly followUps: readonly number[];
}

export interface Plan {
  readonly entries: readonly Entry[];
  /** This many are run in order, until one fails. The rest are only follow-ups. */
  readonly steps: number;
}

/** What a language's file is made from. */
export interface Parts {
  readonly source: string;
  /** For each entry, five quoted strings: size, cells, answer, follow-ups and its point. */
  readonly rows: readonly string[];
  readonly steps: number;
  readonly seconds: number;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** Ties the code that it prints to this program and this plan. */
  readonly id: number;
}

export const HEADING = 'Maze Tac Toe: this file holds your program and the mazes to try it on.';
export const INSTRUCTION = 'Run it with no input, and paste what it prints back into the page.';

/** What the file prints, by how the run that stopped it ended. */
export const WORDS = {
  finished: 'Wrong answer.',
  crash: 'Your program crashed.',
  stack: 'Your program ran out of stack.',
  memory: 'Your program ran out of memory.',
  timeout: 'Your program ran out of time.',
  flood: 'Your program printed too much.',
  right: 'Every answer was right.',
  untidy: 'But it prints more than its answer, or uses files, and the judge may refuse that.',
  paste: 'For the whole report, paste this code into the page:',
} as const;

function makePlan(): Plan {
  const unexplained = (maze: string) => ({ maze, says: '', inquiries: [] });
  const steps = [
    ...LADDER,
    ...battery().map(unexplained),
    AS_HEAVY_AS_THE_CONTEST,
    unexplained(HEAVIEST),
  ];
  const asked = steps.map(({ inquiries }) => [...new Set(inquiries.flatMap(({ mazes }) => mazes))]);
  const stepMazes = steps.map(({ maze }) => maze);
  const mazes = [
    ...stepMazes,
    ...new Set(asked.flat().filter((maze) => !stepMazes.includes(maze))),
  ];
  const entries = mazes.map((maze, index) => ({
    maze,
    expected: solveMaze(readMaze(maze)).count,
    says: steps[index]?.says ?? '',
    // Earlier steps have been run already.
    followUps: (asked[index] ?? []).map((other) => mazes.indexOf(other)).filter((at) => at > index),
  }));
  return { entries, steps: steps.length };
}

let made: Plan | undefined;

export function plan(): Plan {
  made ??= makePlan();
  return made;
}

/** A character for each cell: `A` to `I` for M on a square, `a` to `i` for O, and `*` for the start. */
function packCell(cell: string): string {
  const [letter = '', row, column] = cell;
  if (!'MO'.includes(letter)) return letter === 'B' ? '*' : letter;
  return (letter === 'M' ? 'ABCDEFGHI' : 'abcdefghi').charAt(3 * Number(row) + Number(column) - 4);
}

export function quoted(texts: readonly string[]): string {
  return texts.map((text) => JSON.stringify(text)).join(', ');
}

export function packEntry({ maze, expected, followUps, says }: Entry): string {
  const [size = '', ...rows] = maze.split('\n');
  const cells = rows.join('').replace(/.../g, packCell);
  return quoted([size, cells, String(expected), followUps.join(' '), says.replaceAll('×', 'x')]);
}
