/** Runs the student-like search of src/engine/teach/mistaken.h, whose names these mirror. */
import { type Board, boardText } from './board.js';
import { engineWith, type Maze } from './maze.js';

export const TRAVERSALS = ['recursive', 'stack', 'queue'] as const;
const GUARDS = ['state', 'state-heading', 'cell-visits', 'path-visits'] as const;
const QUIRKS = [
  'shared-board',
  'overwrites',
  'plays-on',
  'centre-m',
  'counts-arrivals',
  'no-turning-back',
  'guard-before-write',
  'guard-after-test',
] as const;
const TRAIL_LIMIT = 1 << 15;

export type Quirk = (typeof QUIRKS)[number];

/** One way to write the search. With nothing set, it is correct. */
export interface Habits {
  readonly traversal?: (typeof TRAVERSALS)[number];
  /** Indexes into DIRECTIONS, in the order tried. */
  readonly directions?: readonly number[];
  readonly guard?: (typeof GUARDS)[number];
  readonly cap?: number;
  readonly maxDepth?: number;
  readonly quirks?: readonly Quirk[];
  /** Indexes as for `spelling`. */
  readonly missedSpellings?: readonly number[];
}

export interface Footprint {
  readonly cell: number;
  readonly board: Board;
  readonly parent: number;
  readonly counted: boolean;
}

function toBits(indexes: readonly number[]): number {
  return indexes.reduce((bits, index) => bits | (1 << index), 0);
}

/** What such a program prints on a maze of up to 25×25, or null if it would take too long. */
export function printedBy(habits: Habits, maze: Maze): number | null {
  const answer = engineWith(maze).mistaken([
    TRAVERSALS.indexOf(habits.traversal ?? 'queue'),
    ...(habits.directions ?? [0, 1, 2, 3]),
    GUARDS.indexOf(habits.guard ?? 'state'),
    habits.cap ?? 0,
    habits.maxDepth ?? 0,
    toBits((habits.quirks ?? []).map((quirk) => QUIRKS.indexOf(quirk))),
    toBits(habits.missedSpellings ?? []),
  ]);
  return answer < 0 ? null : answer;
}

/** Every state that such a program enters, or null if there are too many to keep. */
export function trailOf(habits: Habits, maze: Maze): Footprint[] | null {
  printedBy(habits, maze);
  const numbers = engineWith(maze).trail();
  const length = numbers.length / 4;
  if (length === TRAIL_LIMIT) return null;
  return Array.from({ length }, (_, i) => {
    const [cell = 0, bits = 0, parent = -1, counted] = numbers.subarray(4 * i);
    return { cell, board: boardText(bits), parent, counted: counted === 1 };
  });
}
