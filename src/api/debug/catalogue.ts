/** The known mistakes, shared by the command and the page. */
import { walledIn } from '../maze.js';
import { type Habits, type Quirk, TRAVERSALS } from './habits.js';

export interface Diagnosis {
  readonly id: string;
  readonly title: string;
  /** A nudge, never the fix. */
  readonly hint: string;
}

export interface Mistake extends Diagnosis {
  /** A tiny maze that shows it. */
  readonly maze: string;
  /** The ways in which programs make it, the most common first. */
  readonly variants: readonly Habits[];
}

function permutations(items: readonly number[]): number[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

const DIRECTION_ORDERS = permutations([0, 1, 2, 3]);

function inEveryOrder(habits: Habits): Habits[] {
  const traversals = habits.traversal ? [habits.traversal] : TRAVERSALS;
  return traversals.flatMap((traversal) =>
    DIRECTION_ORDERS.map((directions) => ({ ...habits, traversal, directions })),
  );
}

/** The habits as they are, and with the "visited" check moved to each of these places. */
function withGuardAt(habits: Habits, ...places: Quirk[]): Habits[] {
  return [
    habits,
    ...places.map((place) => ({ ...habits, quirks: [...(habits.quirks ?? []), place] })),
  ];
}

function cellCap(cap: number): Habits[] {
  return withGuardAt({ guard: 'cell-visits', cap }, 'guard-after-test').flatMap(inEveryOrder);
}

function pathCap(cap: number): Habits[] {
  return withGuardAt({ traversal: 'recursive', guard: 'path-visits', cap }, 'guard-after-test');
}

function cappedVariants(): Habits[] {
  const noTurningBack: Habits = { quirks: ['no-turning-back'] };
  return [
    ...[...range(2, 10), 12, 15, 16, 20, 25, 30, 50, 100].flatMap(cellCap),
    ...range(2, 5).flatMap(pathCap),
    { ...noTurningBack, guard: 'state-heading' },
    ...withGuardAt(noTurningBack, 'guard-before-write').flatMap(inEveryOrder),
    ...range(3, 50).map((maxDepth) => ({ maxDepth })),
    ...range(3, 30).map(
      (maxDepth): Habits => ({ ...noTurningBack, guard: 'state-heading', maxDepth }),
    ),
    ...[...range(3, 30), 40, 50, 60, 100].flatMap((maxDepth) =>
      inEveryOrder({ traversal: 'recursive', maxDepth }),
    ),
  ];
}

function buildCatalogue(): Mistake[] {
  return [
    {
      id: 'shared-board',
      title: 'All branches share one board',
      hint: 'When your search backs out of one path and tries another, which letters are still on its board?',
      maze: walledIn(['BBB O22 ###', '... ... ...', 'M11 O31 O33']),
      variants: withGuardAt(
        { quirks: ['shared-board'] },
        'guard-before-write',
        'guard-after-test',
      ).flatMap(inEveryOrder),
    },
    {
      id: 'cell-only-visited',
      title: '"Visited" knows only the cell',
      hint: 'Bessie comes back to a cell that she has seen. Is that always the same situation as before?',
      maze: walledIn(['M11 BBB O12', '### O13 ###']),
      variants: [...cellCap(1), ...pathCap(1)],
    },
    {
      id: 'counts-arrivals',
      title: 'Wins are counted, not boards',
      hint: 'Two different walks can end on the same board. How often does the problem want it counted?',
      maze: walledIn(['BBB M11', 'O13 O12']),
      variants: withGuardAt(
        { quirks: ['counts-arrivals'] },
        'guard-before-write',
        'guard-after-test',
      ),
    },
    {
      id: 'plays-on',
      title: 'Bessie plays on after a win',
      hint: 'Read again what happens at the moment when the board first spells MOO.',
      maze: walledIn(['BBB M11 O12', '### ### O13', '### ### M22']),
      variants: [{ quirks: ['plays-on'] }],
    },
    {
      id: 'centre-m',
      title: 'A board with M in the centre is ruled out',
      hint: 'Does every winning line pass through the centre?',
      maze: walledIn(['BBB M22 M11', '### ### O12', '### ### O13']),
      variants: [{ quirks: ['centre-m'] }],
    },
    {
      id: 'overwrites',
      title: 'A paper overwrites a filled square',
      hint: 'Bessie steps on a paper whose square already has a letter. What does the problem say happens?',
      maze: walledIn(['BBB O11 O12', '### ### O13', '### ### M11']),
      variants: [{ quirks: ['overwrites'] }],
    },
    {
      id: 'no-middle-lines',
      title: 'The middle row or column is not checked',
      hint: 'Count the lines that your test for a win looks at. How many does a 3×3 board have?',
      maze: walledIn(['BBB M21', 'O23 O22']),
      variants: [
        [1, 4, 9, 12],
        [1, 9],
        [4, 12],
      ].map((missedSpellings) => ({ missedSpellings })),
    },
    {
      id: 'no-anti-diagonal',
      title: 'One diagonal is not checked',
      hint: 'Draw each line that your test for a win looks at. Is every line of the board covered?',
      maze: walledIn(['BBB M13', 'O31 O22']),
      variants: [
        [7, 15],
        [6, 14],
      ].map((missedSpellings) => ({ missedSpellings })),
    },
    {
      id: 'no-reverse',
      title: 'MOO is not read backwards',
      hint: 'In which directions may a line be read?',
      maze: walledIn(['BBB O11', 'M13 O12']),
      // Programs differ on which way along the anti-diagonal is forwards.
      variants: [range(8, 15), range(7, 14)].map((missedSpellings) => ({ missedSpellings })),
    },
    {
      id: 'capped-visits',
      title: 'A limit on walking stands in for the state',
      hint: 'Bessie may need to turn back, and to cross one cell many times. What would make a visit truly a repeat?',
      maze: walledIn(['O12 BBB O22 M21 O23 O21', 'O13', 'O21', 'O11']),
      variants: cappedVariants(),
    },
  ];
}

let catalogue: Mistake[] | undefined;

/** Built on first use: there are thousands of variants. */
export function mistakes(): readonly Mistake[] {
  catalogue ??= buildCatalogue();
  return catalogue;
}
