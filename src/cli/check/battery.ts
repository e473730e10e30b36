/** The mazes that a solution has to get right, small ones first. All are valid in the contest. */

import { generate } from '../../api/generate.js';
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { mistakes } from '../../diagnose/catalogue.js';
import { PROBES } from '../../diagnose/probes.js';
import { boardBits, MOVES, members, moveName, spelling } from '../../model/board.js';
import { readMaze, walledIn } from '../../model/maze.js';
import { censusOf } from '../../model/study.js';

/** Up to this size a row fits in any buffer, and a mistaken search is quick to imitate. */
export const SMALL_SIZE = 8;
const LIGHT_STATES = 30_000;
const INSIDE = CONTEST_MAX_SIZE - 2;

export interface Stage {
  readonly name: string;
  readonly mazes: readonly string[];
}

function inside(side: number, cell: (row: number, column: number) => string): string {
  const indexes = [...Array(side).keys()];
  return walledIn(indexes.map((row) => indexes.map((column) => cell(row, column)).join(' ')));
}

/** Walls, papers and floor at random, with the start in the middle. */
function scattered(size: number, wallShare: number, paperShare: number, seed: number): string {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const middle = (size - 2) >> 1;
  return inside(size - 2, (row, column) => {
    if (row === middle && column === middle) return 'BBB';
    const roll = random();
    if (roll < wallShare) return '###';
    return roll < wallShare + paperShare ? moveName(Math.floor(random() * MOVES)) : '...';
  });
}

export function spellingMazes(): string[] {
  return Array.from({ length: 16 }, (_, index) => {
    const [a, b, c] = members(boardBits(spelling(index))).map(moveName);
    return walledIn([`BBB ${a}`, `${c} ${b}`]);
  });
}

/** One of its wins takes 71 steps, back and forth: more than any cap on depth that we imitate. */
const LONG_WALK = walledIn([
  'O13 M31 M23 O22 ... ...',
  '### ### ### ### ### ...',
  '... O23 O23 O31 ### ...',
  '... ### ### O21 ### ...',
  '... ### ### ### ### ...',
  '... ... ... ... BBB ...',
]);

/** A win in the far right corner, which a short row buffer cuts off. */
export const WIDE = walledIn([`BBB ${'... '.repeat(INSIDE - 4)}M11 O12 O13`]);

/** One corridor through (1, 11) and then (11, 1), which are both "111" when joined as text. */
export const TWIN_COORDINATES = walledIn([
  `${'... '.repeat(11)}BBB`,
  ...Array<string>(11).fill('...'),
  'M11',
  'O12',
  'O13',
]);

/**
 * One winding corridor, in which each M lies behind an O whose square only the far end's M can
 * fill. A board of Ms takes seven crossings, so in any order a recursion goes 1,800 calls deep.
 */
export const SHUTTLE = inside(INSIDE, (row, column) => {
  if (row % 2) return column === (row % 4 === 1 ? INSIDE - 1 : 0) ? '...' : '###';
  const top = ['M31', 'O23', 'M22', 'O21', 'M13', 'O12', 'M11', 'BBB'];
  const bottom = ['M32', 'O31', 'M23', 'O22', 'M21', 'O13', 'M12', 'O11'];
  return (row === 0 && top[column]) || (row === INSIDE - 1 && bottom[column]) || '...';
});

/** Every move, and no wall: 5.6 million states. */
export const HEAVIEST = scattered(CONTEST_MAX_SIZE, 0, 0.3, 2);

/** The first maze from this seed on that even a slow program in a slow language gets through. */
function light(make: (seed: number) => string, seed: number): string {
  const maze = make(seed);
  return censusOf(readMaze(maze)).cellStates <= LIGHT_STATES ? maze : light(make, seed + 1);
}

function smallRandomMazes(): string[] {
  return [5, 6, 7, 8].flatMap((size) => {
    const kinds = [
      (seed: number): string => generate({ size, seed }),
      (seed: number): string => scattered(size, 0.1, 16 / (size - 2) ** 2, seed),
      (seed: number): string => scattered(size, 0.3, 0.4, seed),
    ];
    return kinds.flatMap((make) => [1000, 2000].map((seed) => light(make, seed * size)));
  });
}

export function smallStages(): Stage[] {
  return [
    { name: 'known mistakes', mazes: [walledIn(['BBB']), ...mistakes().map(({ maze }) => maze)] },
    { name: 'ways to spell MOO', mazes: spellingMazes() },
    { name: 'small random mazes', mazes: [...PROBES, LONG_WALK, ...smallRandomMazes()] },
  ];
}

export function largeStages(): Stage[] {
  const designed = [9, 10, 12, 14, 17, 20, 24, 25].map((size) =>
    light((seed) => generate({ size, seed, minCount: 3, maxCount: 20 }), size),
  );
  return [
    { name: 'large coordinates', mazes: [WIDE, TWIN_COORDINATES, ...designed] },
    { name: 'deep recursion', mazes: [SHUTTLE] },
  ];
}

export function heavyStage(): Stage {
  const mazes = [
    scattered(CONTEST_MAX_SIZE, 0.25, 0.05, 1),
    scattered(CONTEST_MAX_SIZE, 0.3, 0.1, 3),
    HEAVIEST,
  ];
  return { name: 'the heaviest mazes', mazes };
}
