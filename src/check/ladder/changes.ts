/**
 * Ways to change a maze that usually keep its answer: move it, turn it, add floor, and so on. A right
 * program gives the same answer after such a change, so a change that moves a program's answer shows
 * what that answer wrongly depends on. Some changes can alter the right answer too, so whoever uses
 * one must ask the engine.
 */
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { ALL_SQUARES, MOVES, moveName, moveSquare } from '../../model/board.js';
import { cellAt, cellText, type Maze, WALL, walledIn } from '../../model/maze.js';
import { regionOf } from '../../model/study.js';
import { relabelled } from './shapes.js';

/** What a change alters. Changes of one kind lead to the same question. */
export type ChangeKind =
  | 'position'
  | 'mirror'
  | 'quarter-turn'
  | 'paper-beyond'
  | 'floor'
  | 'size'
  | 'twin'
  | 'unreachable-paper'
  | 'spare-paper'
  | 'squares';

export const TURNS: readonly ChangeKind[] = ['mirror', 'quarter-turn'];
/** The other kinds leave the papers as they were. */
export const PAPER_CHANGES: readonly ChangeKind[] = [
  'twin',
  'unreachable-paper',
  'spare-paper',
  'squares',
];

export interface Change {
  readonly kind: ChangeKind;
  /** An instruction that a student could follow, such as "mirror the maze left to right". */
  readonly change: string;
  readonly maze: string;
  /** For a paper that was taken away: the square of the board that it wrote in. */
  readonly square?: number;
}

/** A cell that is not a wall. The outer wall is row 0 and column 0. */
interface OpenCell {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

type Position = [row: number, column: number];

/** With more papers than this, no single one is the point of the maze. */
const MOST_PAPERS = 12;
const FLOOR_TEXT = '...';
const DIRECTIONS: readonly Position[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const isPaper = ({ text }: OpenCell): boolean => /^[MO]/.test(text);

function openCellsOf(maze: Maze): OpenCell[] {
  return [...maze.cells.keys()]
    .filter((index) => maze.cells[index] !== WALL)
    .map((index) => ({ ...cellAt(maze, index), text: cellText(maze, index) }));
}

function find(cells: readonly OpenCell[], [row, column]: Position): OpenCell | undefined {
  return cells.find((cell) => cell.row === row && cell.column === column);
}

/** The maze grows beyond `size` if these cells need more room. */
function layOut(cells: readonly OpenCell[], size: number): string {
  const top = Math.min(1, ...cells.map(({ row }) => row));
  const left = Math.min(1, ...cells.map(({ column }) => column));
  const side = Math.max(...cells.flatMap(({ row, column }) => [row - top, column - left])) + 1;
  const rows = Array.from({ length: side }, () => Array<string>(side).fill('###'));
  for (const { row, column, text } of cells) rows[row - top]?.splice(column - left, 1, text);
  return walledIn(
    rows.map((row) => row.join(' ')),
    size,
  );
}

function rearrangements(cells: readonly OpenCell[], size: number): Change[] {
  const last = size - 1;
  const top = Math.min(...cells.map(({ row }) => row)) - 1;
  const left = Math.min(...cells.map(({ column }) => column)) - 1;
  const ways: [ChangeKind, string, (...from: Position) => Position][] = [
    ['position', 'move everything one column to the right', (row, column) => [row, column + 1]],
    ['position', 'move everything one row down', (row, column) => [row + 1, column]],
    ['position', 'move everything to the top left', (row, column) => [row - top, column - left]],
    ['mirror', 'mirror the maze left to right', (row, column) => [row, last - column]],
    ['mirror', 'mirror the maze top to bottom', (row, column) => [last - row, column]],
    ['mirror', 'turn the maze half a turn', (row, column) => [last - row, last - column]],
    ['quarter-turn', 'turn the maze a quarter right', (row, column) => [column, last - row]],
    ['quarter-turn', 'turn the maze a quarter left', (row, column) => [last - column, row]],
    ['quarter-turn', 'mirror the maze so that rows become columns', (row, column) => [column, row]],
    [
      'quarter-turn',
      'mirror the maze across the diagonal from its top right corner',
      (row, column) => [last - column, last - row],
    ],
  ];
  return ways.map(([kind, change, to]) => {
    const moved = cells.map((cell) => {
      const [row, column] = to(cell.row, cell.column);
      return { ...cell, row, column };
    });
    return { kind, change, maze: layOut(moved, size) };
  });
}

/** Adds a cell straight ahead of each paper that is a dead end, where it touches nothing else. */
function extended(cells: readonly OpenCell[], text: string): OpenCell[] {
  const all = [...cells];
  const exits = (row: number, column: number): Position[] =>
    DIRECTIONS.filter(([down, right]) => find(all, [row + down, column + right]));
  for (const paper of cells.filter(isPaper)) {
    const [exit, another] = exits(paper.row, paper.column);
    if (!exit || another) continue;
    const [row, column] = [paper.row - exit[0], paper.column - exit[1]];
    if (exits(row, column).length === 1) all.push({ row, column, text });
  }
  return all;
}

function stretched(cells: readonly OpenCell[]): OpenCell[] {
  return cells.flatMap(({ row, column, text }) => [
    { row: 2 * row - 1, column: 2 * column - 1, text },
    ...DIRECTIONS.slice(0, 2)
      .filter(([down, right]) => find(cells, [row + down, column + right]))
      .map(([down, right]) => ({
        row: 2 * row - 1 + down,
        column: 2 * column - 1 + right,
        text: FLOOR_TEXT,
      })),
  ]);
}

/** An M for a square that no paper of the maze writes in. */
function unusedPaper(cells: readonly OpenCell[]): string | undefined {
  return Array.from({ length: MOVES }, (_, move) => moveName(move)).findLast(
    (name) => name.startsWith('M') && !cells.some(({ text }) => text.endsWith(name.slice(1))),
  );
}

function additions(cells: readonly OpenCell[], size: number): Change[] {
  const paper = unusedPaper(cells) ?? 'M33';
  const ways: [ChangeKind, string, readonly OpenCell[]][] = [
    ['paper-beyond', `add a paper ${paper} after each dead end`, extended(cells, paper)],
    ['floor', 'add a floor cell after each dead end', extended(cells, FLOOR_TEXT)],
    ['floor', 'put a floor cell between all neighbouring cells', stretched(cells)],
  ];
  return ways.map(([kind, change, changed]) => ({
    kind,
    change,
    maze: layOut(changed, size),
  }));
}

function paperChanges(cells: readonly OpenCell[], maze: Maze): Change[] {
  const papers = cells.filter(isPaper);
  if (papers.length > MOST_PAPERS) return [];
  const reachable = new Set(regionOf(maze, ALL_SQUARES).inside);
  const unused = unusedPaper(cells);
  const replacing = (paper: OpenCell, text: string): string =>
    layOut(
      cells.map((cell) => (cell === paper ? { ...cell, text } : cell)),
      maze.size,
    );
  return papers.flatMap((paper): Change[] => {
    const { row, column, text } = paper;
    const index = row * maze.size + column;
    const hasTwin = papers.some((other) => other !== paper && other.text === text);
    const name = hasTwin ? `the ${text} in the maze's row ${row}, column ${column}` : text;
    const removal: Change = {
      kind: reachable.has(index) ? 'spare-paper' : 'unreachable-paper',
      change: `replace ${name} with floor`,
      maze: replacing(paper, FLOOR_TEXT),
      square: moveSquare(maze.cells[index] ?? 0),
    };
    if (!hasTwin || !unused) return [removal];
    const change = `replace ${name} with ${unused}`;
    return [{ kind: 'twin', change, maze: replacing(paper, unused) }, removal];
  });
}

/** The simplest come first. Each gives a different maze, and one that the contest allows. */
export function changesOf(maze: Maze): Change[] {
  const cells = openCellsOf(maze);
  const original = layOut(cells, maze.size);
  const changes: Change[] = [
    {
      kind: 'size',
      change: 'add one more row and column of wall',
      maze: layOut(cells, maze.size + 1),
    },
    ...rearrangements(cells, maze.size),
    ...additions(cells, maze.size),
    ...paperChanges(cells, maze),
    { kind: 'squares', change: 'swap the two digits on every paper', maze: relabelled(original) },
  ];
  const mazes = changes.map((change) => change.maze);
  return mazes.flatMap((text, index) => {
    const isNew = text !== original && mazes.indexOf(text) === index;
    return (isNew && Number.parseInt(text, 10) <= CONTEST_MAX_SIZE && changes[index]) || [];
  });
}
