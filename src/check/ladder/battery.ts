/** Random mazes, for the bugs that no rule foresaw. They are the same every time. */
import { generate } from '../../api/generate.js';
import { readMaze, walledIn } from '../../model/maze.js';
import { censusOf } from '../../model/study.js';
import { scattered } from './shapes.js';

const LIGHT_STATES = 30_000;

/** Their answers are large, so most slips in a test for a win or in a key change them. */
const CROWDED: readonly string[] = [
  walledIn([
    '### O13 ... ### O23',
    '... ... ... ... O12',
    '... O12 BBB O31 O22',
    '... O21 ### M32 ...',
    'M31 O11 M23 M32 ...',
  ]),
  walledIn([
    '... M21 M32 O23 M12',
    'M11 M31 ... ... M31',
    'M11 M12 BBB M31 ###',
    'O32 O11 O23 O33 O12',
    'O32 O22 ... ### M22',
  ]),
  walledIn(['O11 O11 O31 O13', '### O32 ... ###', '... M31 BBB O33', 'M23 M22 ### O23']),
  walledIn([
    '... O11 ... ### ...',
    '### ... O13 M33 ###',
    '### O22 BBB ... ###',
    'O13 M11 O12 O33 M12',
    '... O23 O31 ... M33',
  ]),
  walledIn(['O23 O32 ... M22', 'M22 M33 ... ###', 'M13 O23 BBB ...', 'O22 M12 O12 O31']),
];

/** Tries seeds from this one on, until a maze has few enough states for a slow program in a slow language. */
function light(make: (seed: number) => string, seed: number): string {
  const maze = make(seed);
  return censusOf(readMaze(maze)).cellStates <= LIGHT_STATES ? maze : light(make, seed + 1);
}

function smallMazes(size: number): string[] {
  const kinds = [
    (seed: number): string => generate({ size, seed }),
    (seed: number): string => scattered(size, 0.1, 16 / (size - 2) ** 2, seed),
    (seed: number): string => scattered(size, 0.3, 0.4, seed),
  ];
  return kinds.flatMap((make) => [1000, 2000].map((seed) => light(make, seed * size)));
}

function largeMaze(size: number): string {
  return light((seed) => generate({ size, seed, minCount: 3, maxCount: 20 }), size);
}

let mazes: readonly string[] | undefined;

/** Small ones first. All are valid in the contest. */
export function battery(): readonly string[] {
  mazes ??= [
    ...[5, 6, 7, 8].flatMap(smallMazes),
    ...CROWDED,
    ...[9, 10, 12, 14, 17, 20, 24, 25].map(largeMaze),
  ];
  return mazes;
}
