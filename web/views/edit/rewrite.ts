/** Puts a changed grid into the text that its maze was read from, and keeps the words around it. */
import type { Grid, Maze } from '../../../src/model/maze.js';
import { cellText, formatMaze, mazeIn, sameGrid } from '../../../src/model/maze.js';

const CELL = /###|\.\.\.|BBB|[MO][1-3]{2}/gi;
const ROW = /^.*###.*\n?/gm;

function holds(text: string, grid: Grid): boolean {
  const maze = mazeIn(text);
  return maze !== undefined && sameGrid(maze, grid);
}

function cellsOf(grid: Grid): string[] {
  return Array.from(grid.cells, (_, cell) => cellText(grid, cell));
}

/** Swaps each cell where it stands, which keeps even commas, and a remark at the end of a row. */
function withCells(maze: Maze, grid: Grid): string {
  const written = maze.source.match(CELL)?.join('').toUpperCase() ?? '';
  const cells = cellsOf(grid);
  let index = -written.indexOf(cellsOf(maze).join('')) / 3;
  return maze.source.replace(CELL, (cell) => cells[index++] ?? cell);
}

/** The most lines, up to `limit`, that can be left out. */
function mostSpare(limit: number, isSpare: (lines: number) => boolean): number {
  let spare = 0;
  for (let more = 2 ** Math.ceil(Math.log2(limit)); more >= 1; more /= 2)
    if (spare + more < limit && isSpare(spare + more)) spare += more;
  return spare;
}

/** What comes before and after the lines that the reader cannot do without. */
function surroundings(maze: Maze): [before: string, after: string] {
  const lines = maze.source.split(/(?<=\n)/);
  const between = (first: number, end?: number): string => lines.slice(first, end).join('');
  const end = lines.length - mostSpare(lines.length, (spare) => holds(between(0, -spare), maze));
  const first = mostSpare(end, (spare) => holds(between(spare, end), maze));
  return [between(0, first), between(end)];
}

export function textWith(maze: Maze, grid: Grid): string {
  const swapped = withCells(maze, grid);
  if (holds(swapped, grid)) return swapped;
  const [before, after] = surroundings(maze);
  const whole = formatMaze(grid);
  // The size may stand above a legend. It is the last line before the rows to begin with that number.
  const size = new RegExp(`^(\\W*)${maze.size}\\b(?![^]*^\\W*${maze.size}\\b)`, 'm');
  const resized = before.replace(size, `$1${grid.size}`);
  const rows = whole.slice(whole.indexOf('\n') + 1);
  // The reader has the last word, so that the text never holds another maze than was painted.
  const candidates = [
    ...(resized === before ? [] : [resized + rows + after]),
    before + whole + after,
    before + rows + after,
    // Rows that were quoted beside the maze would now be read as a damaged one.
    before.replace(ROW, '') + whole + after.replace(ROW, ''),
  ];
  return candidates.find((text) => holds(text, grid)) ?? whole;
}
