/**
 * Makes a failing maze as small as it can. It tries to take away papers, rows, columns and cells, the
 * boldest cuts first, and keeps each cut after which the program still fails in the same way. If
 * turning or moving the maze changed the program's answer, that clue must survive each cut too, unless
 * that leaves a maze which is too hard to work out by hand.
 */
import { ALL_SQUARES } from '../../model/board.js';
import {
  type Cell,
  cellAt,
  contentAt,
  FLOOR,
  formatMaze,
  type Grid,
  type Maze,
  readMaze,
  WALL,
} from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { regionOf } from '../../model/study.js';
import type { Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { type ChangeKind, PAPER_CHANGES } from '../ladder/changes.js';
import { experimentOn } from './experiments.js';

/** The budget is in the program's own time, so that a busy computer gives the same maze. */
const BUDGET_SECONDS = 15;
const MOST_RUNS = 400;
const FEW_CELLS = 20;
/** A student can work out a maze by hand if it has no more wins and papers than these. */
const FEW_WINS = 3;
const FEW_PAPERS = 9;

function indexes(length: number): number[] {
  return [...Array(length).keys()];
}

function openCells(grid: Grid): number[] {
  return indexes(grid.cells.length).filter((cell) => grid.cells[cell] !== WALL);
}

function paint(grid: Grid, cells: readonly number[], content: number): Grid {
  const painted = grid.cells.slice();
  for (const cell of cells) painted[cell] = content;
  return { ...grid, cells: painted };
}

/** Keeps these rows and columns, padded with wall to a square. */
function select(grid: Grid, rows: number[], columns: number[]): Grid {
  const size = Math.max(rows.length, columns.length);
  const cells = Uint8Array.from({ length: size * size }, (_, i) =>
    contentAt(grid, rows[Math.floor(i / size)] ?? 0, columns[i % size] ?? 0),
  );
  const { row, column } = cellAt(grid, grid.start);
  return { size, cells, start: rows.indexOf(row) * size + columns.indexOf(column) };
}

/** Drops the rows and columns that are all wall, apart from the outer wall. */
function cropped(grid: Grid): Grid {
  const open = openCells(grid).map((cell) => cellAt(grid, cell));
  const used = (axis: keyof Cell): number[] =>
    indexes(grid.size).filter((line) => open.some((cell) => cell[axis] === line));
  return select(grid, [0, ...used('row'), 0], [0, ...used('column'), 0]);
}

function* withFewerLines(grid: Grid): Generator<Grid> {
  const all = indexes(grid.size);
  const start = cellAt(grid, grid.start);
  for (const line of all.slice(1, -1).reverse()) {
    const others = all.filter((other) => other !== line);
    if (line !== start.row && line !== start.column) yield select(grid, others, others);
    if (line !== start.row) yield select(grid, others, all);
    if (line !== start.column) yield select(grid, all, others);
  }
}

/** Yields all the cells, then halves, then quarters, down to single cells. */
function* inChunks(cells: readonly number[]): Generator<number[]> {
  for (let length = cells.length; length > 0; length >>= 1) {
    for (let at = 0; at < cells.length; at += length) yield cells.slice(at, at + length);
  }
}

type Tactic = (maze: Maze) => Iterable<Grid>;

const besidesStart = (grid: Grid): number[] =>
  openCells(grid).filter((cell) => cell !== grid.start);
const floorCells = (grid: Grid): number[] =>
  besidesStart(grid).filter((cell) => grid.cells[cell] === FLOOR);
export const paperCells = (grid: Grid): number[] =>
  besidesStart(grid).filter((cell) => grid.cells[cell] !== FLOOR);

function withoutSealedCells(maze: Maze): Grid {
  const connected = new Set(regionOf(maze, ALL_SQUARES).inside);
  return paint(
    maze,
    openCells(maze).filter((cell) => !connected.has(cell)),
    WALL,
  );
}

/** Moving a paper onto floor frees the dead end that it stood in. */
function* withPaperMoved(grid: Grid): Generator<Grid> {
  for (const paper of paperCells(grid)) {
    for (const floor of floorCells(grid))
      yield paint(paint(grid, [floor], grid.cells[paper] ?? FLOOR), [paper], WALL);
  }
}

/** The tactics that take away most come first. */
const TACTICS: readonly Tactic[] = [
  (maze) => [cropped(withoutSealedCells(maze)), withoutSealedCells(maze)],
  (maze) => [...inChunks(paperCells(maze))].map((chunk) => paint(maze, chunk, FLOOR)),
  withFewerLines,
  (maze) => [...inChunks(besidesStart(maze))].map((chunk) => paint(maze, chunk, WALL)),
  (maze) => floorCells(maze).map((start) => ({ ...paint(maze, [maze.start], WALL), start })),
  (maze) => (openCells(maze).length <= FEW_CELLS ? withPaperMoved(maze) : []),
];

/** Only a lighter maze is tried, so shrinking always ends. */
function weight(grid: Grid): number {
  return openCells(grid).length + paperCells(grid).length + grid.size;
}

/** Two trials with equal symptoms fail the same way. */
function symptom({ verdict, printed = 0, expected, ending, run }: Trial): string {
  if (verdict === 'wrong-answer') return printed > expected ? 'too many' : 'too few';
  return `${verdict} ${ending} ${run.status} ${run.stdout.trim() === ''}`;
}

async function shrinkKeeping(
  clue: ChangeKind | undefined,
  failure: Trial,
  trials: Trials,
): Promise<Trial> {
  const keepsClue = async (trial: Trial): Promise<boolean> =>
    !clue || (await experimentOn(trial, trials, clue)).length > 0;
  const tried = new Set<string>();
  let [secondsLeft, runsLeft] = [BUDGET_SECONDS, MOST_RUNS];
  const isSpent = (): boolean => secondsLeft <= 0 || runsLeft <= 0;

  function* cutsOf(maze: Maze, tactic: Tactic): Generator<string> {
    for (const grid of tactic(maze)) {
      if (isSpent()) return;
      const text = formatMaze(grid);
      if (weight(grid) >= weight(maze) || tried.has(text)) continue;
      // No program can miss a win in a maze that has none, so that run is saved.
      if (symptom(failure) !== 'too few' || solveMaze(readMaze(text)).count > 0) yield text;
    }
  }

  async function improve({ maze }: Trial, tactic: Tactic): Promise<Trial | undefined> {
    for await (const trial of trials.each(cutsOf(maze, tactic))) {
      // A run that was started early must not count if it would not have been made in its turn.
      if (isSpent() || tried.has(trial.text)) continue;
      tried.add(trial.text);
      secondsLeft -= trial.run.seconds;
      runsLeft--;
      if (symptom(trial) === symptom(failure) && (await keepsClue(trial))) return trial;
    }
    return undefined;
  }

  let best = failure;
  for (let before: Trial | undefined; before !== best; ) {
    before = best;
    for (const tactic of TACTICS) {
      for (let better = await improve(best, tactic); better; better = await improve(best, tactic))
        best = better;
    }
  }
  return best;
}

export function isHardByHand({ verdict, expected, maze }: Trial): boolean {
  return (
    verdict === 'wrong-answer' && (expected > FEW_WINS || paperCells(maze).length > FEW_PAPERS)
  );
}

export async function shrink(failure: Trial, trials: Trials): Promise<Trial> {
  const effects = await experimentOn(failure, trials);
  const clue = effects.find(({ kind }) => !PAPER_CHANGES.includes(kind))?.kind;
  const smaller = await shrinkKeeping(clue, failure, trials);
  return clue && isHardByHand(smaller) ? shrinkKeeping(undefined, smaller, trials) : smaller;
}
