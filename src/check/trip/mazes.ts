/** Every maze that a check may ask for, as the table that a recorder holds. */
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { censusOf } from '../../model/study.js';
import { climb, FILES_MAZE, type Step, SURVEY } from '../diagnose/plan.js';
import { READING_MAZE } from '../diagnose/readings.js';
import { HEAVIEST } from '../ladder/large.js';
import { RULES } from '../ladder/rules.js';
import { TINY_SIZE } from '../ladder/shapes.js';

/**
 * Its kinds, its answer, its follow-ups, its point and its cells. The kinds are letters: a `s`tep,
 * `t`iny, always kept `w`hole, also run without its `f`iles, and the student's `o`wn.
 */
export type Row = readonly [string, string, string, string, string];

const FEW_STATES = 1000;
const ALWAYS_WHOLE = [...SURVEY, FILES_MAZE, READING_MAZE];

let mazes: readonly string[] | undefined;
let rows: readonly Row[] | undefined;

/** A record names a maze by its index here. The steps come first. */
export function tripMazes(): readonly string[] {
  if (mazes) return mazes;
  const steps = climb().map(({ maze }) => maze);
  const others = [...ALWAYS_WHOLE, ...climb().flatMap(({ followUps }) => followUps)];
  mazes = [...steps, ...new Set(others.filter((maze) => !steps.includes(maze)))];
  return mazes;
}

/** Any search gets through such a maze at once, unless it never will. */
export function isTiny(text: string): boolean {
  const maze = readMaze(text);
  return maze.size <= TINY_SIZE && censusOf(maze).cellStates <= FEW_STATES;
}

/** `A` to `I` are M on a square, `a` to `i` are O, and `*` is the start. */
function packCell(cell: string): string {
  const [letter = '', row, column] = cell;
  if (!'MO'.includes(letter)) return letter === 'B' ? '*' : letter;
  return (letter === 'M' ? 'ABCDEFGHI' : 'abcdefghi').charAt(3 * Number(row) + Number(column) - 4);
}

function rowOf(maze: string, kinds: string, says: string, followUps: readonly string[]): Row {
  const [, ...lines] = maze.trim().split('\n');
  return [
    kinds,
    String(solveMaze(readMaze(maze)).count),
    followUps.map((other) => tripMazes().indexOf(other)).join(' '),
    // An IDE may compile the file as ASCII.
    says.replaceAll('×', 'x').replace(/[^ -~\n]/g, ''),
    lines.map((line) => `${line.replace(/.../g, packCell)}/`).join(''),
  ];
}

function pointOf({ maze, rule, says }: Step): string {
  if (rule) return `Rule being tried: ${RULES[rule].title}.\n${says}`;
  return maze === HEAVIEST
    ? 'Our last maze is heavier than any in the contest. Running out of time or memory here is no failure.'
    : 'A random maze, after all the rules.';
}

function fixedRows(): readonly Row[] {
  rows ??= tripMazes().map((maze, index) => {
    const step = climb()[index];
    const kinds = [step && 's', isTiny(maze) && 't', ALWAYS_WHOLE.includes(maze) && 'w'];
    const says = step ? pointOf(step) : '';
    return rowOf(maze, kinds.filter(Boolean).join(''), says, step?.followUps ?? []);
  });
  return rows;
}

export function tableOf(readsFiles: boolean, own: string | undefined): Row[] {
  const bare = readsFiles ? tripMazes().indexOf(FILES_MAZE) : undefined;
  return [
    ...fixedRows().map(([kinds, ...rest], at): Row => [at === bare ? `${kinds}f` : kinds, ...rest]),
    ...(own ? [rowOf(own, 'o', 'Your own maze.', [])] : []),
  ];
}
