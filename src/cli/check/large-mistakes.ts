/** Mistakes that only a large maze shows. They are told by their symptoms, not by imitation. */
import type { Diagnosis } from '../../diagnose/catalogue.js';
import { cellAt, contentAt, formatMaze, type Grid, readMaze } from '../../model/maze.js';
import { SMALL_SIZE } from './battery.js';
import { type Attempt, overflowedStack, type Trial } from './trial.js';

const DEEP_RECURSION: Diagnosis = {
  id: 'deep-recursion',
  title: 'The recursion goes too deep',
  hint: 'How many calls can be waiting at once in a 25×25 maze, and how many does your language allow?',
};

const SHORT_ROW_BUFFER: Diagnosis = {
  id: 'short-row-buffer',
  title: 'A row does not fit where it is stored',
  hint: 'A row has N cells. How many characters is that?',
};

/** A buffer meant for 25 cells holds 25 to 35 characters or so, which a row outgrows by this size. */
const LATEST_OVERFLOW = 13;

function transposed(grid: Grid): Grid {
  const { size } = grid;
  const { row, column } = cellAt(grid, grid.start);
  const cells = grid.cells.map((_, i) => contentAt(grid, i % size, Math.floor(i / size)));
  return { size, cells, start: column * size + row };
}

/** Fails as soon as a row is too long, yet gets the same maze right when it runs down the page. */
async function cutsRowsShort({ maze, verdict }: Trial, attempt: Attempt): Promise<boolean> {
  if (verdict === 'timeout' || maze.size <= SMALL_SIZE || maze.size > LATEST_OVERFLOW) return false;
  const oneRow = maze.cells.subarray(2 * maze.size).every((cell) => cell === maze.cells[0]);
  return oneRow && (await attempt(readMaze(formatMaze(transposed(maze))))).verdict === 'pass';
}

/** For a program that got every small maze right. */
export async function diagnoseLarge(
  failure: Trial,
  attempt: Attempt,
): Promise<Diagnosis | undefined> {
  if (failure.verdict === 'crash' && overflowedStack(failure)) return DEEP_RECURSION;
  return (await cutsRowsShort(failure, attempt)) ? SHORT_ROW_BUFFER : undefined;
}
