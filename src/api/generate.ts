import { CONTEST_MIN_SIZE, MAX_COUNT, MAX_SIZE } from '../binding/limits.js';
import { generateGrid } from '../binding/mazes.js';
import { MazeError, wholeNumber } from '../messages/error.js';
import { formatMaze } from '../model/maze.js';

export const MAX_SEED = 2 ** 32 - 1;

export interface GenerateOptions {
  /** From 3 to 1024. */
  readonly size: number;
  /** From 0 to 2^32 − 1. The same options give the same maze everywhere. */
  readonly seed: number;
  /** The least answer to aim for: 1, unless the size or `maxCount` leaves no room for a win. */
  readonly minCount?: number | undefined;
  /** The greatest answer to aim for. */
  readonly maxCount?: number | undefined;
}

/**
 * Makes a maze of rooms, corridors and gates, as text in the contest's form.
 * @throws {MazeError} for options out of range, or when no maze with such an answer turns up.
 */
export function generate(options: GenerateOptions): string {
  const size = wholeNumber('size', options?.size, CONTEST_MIN_SIZE, MAX_SIZE);
  const seed = wholeNumber('seed', options.seed, 0, MAX_SEED);
  const max = wholeNumber(
    'greatest count',
    options.maxCount ?? MAX_COUNT,
    0,
    Number.MAX_SAFE_INTEGER,
  );
  const most = Math.min(max, MAX_COUNT);
  const usualMin = size > CONTEST_MIN_SIZE ? Math.min(1, most) : 0;
  const least = wholeNumber('least count', options.minCount ?? usualMin, 0, most);

  const grid = generateGrid(size, seed, least, most);
  if (grid) return formatMaze(grid);
  const range = least === most ? least : `${least} to ${most}`;
  throw new MazeError(
    'cannot-generate',
    `No ${size}×${size} maze with an answer of ${range} turned up. Try a wider range, another size or another seed.`,
  );
}
