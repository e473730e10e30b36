/** The mazes that must be large. Wide rows and coordinates come first, as a slip in those spoils any large maze. */
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { walledIn } from '../../model/maze.js';
import { longWalk, shuttle } from './returning.js';
import { always, ifPasses, type Rung, rung } from './rung.js';
import { corridor, floor, mirrored, scattered, turned, WIN, walls } from './shapes.js';

const INSIDE = CONTEST_MAX_SIZE - 2;
const LONGEST_CORRIDOR = 287;

function atTheFarRight(size: number): Rung {
  const maze = walledIn([`${walls(size - 6)} BBB ${WIN}`]);
  const downTheLeft = mirrored(maze);
  // A run that crashed has no experiments, so this inquiry brings its own maze.
  const cutsRowsShort = ifPasses(downTheLeft, { mistake: 'short-row-buffer' });
  const says = `A row of ${size} cells is ${3 * size} characters.`;
  return rung('wide-rows', { says, maze }, cutsRowsShort);
}

/** A corridor along the top and down the left side, where keys that join a row and a column first collide. */
function roundTheCorner(side: number, ending: readonly string[]): string {
  return walledIn([`${floor(side - 1)} BBB`, ...Array<string>(side - 2).fill('...'), ...ending]);
}

const SHUTTLE = longWalk('Some wins here take over 1,800 steps.', shuttle(LONGEST_CORRIDOR));

export const LARGE: readonly Rung[] = [
  atTheFarRight(13),
  atTheFarRight(CONTEST_MAX_SIZE),
  rung('coordinates', {
    says: 'The cell in row 1, column 11 is not the cell in row 11, column 1.',
    maze: roundTheCorner(12, [`... ${WIN}`]),
  }),
  rung('coordinates', {
    says: 'Bessie can walk to every corner of a 25×25 maze.',
    maze: roundTheCorner(INSIDE, [`${floor(INSIDE - 3)} ${WIN}`]),
  }),
  longWalk(
    `This win takes ${LONGEST_CORRIDOR - 1} steps.`,
    turned(corridor(`BBB ${floor(LONGEST_CORRIDOR - 4)} ${WIN}`)),
  ),
  { ...SHUTTLE, rule: 'deep-recursion' },
];

/** It has nearly as many states and steps of search as the contest's test 10, and no more. */
export const AS_HEAVY_AS_THE_CONTEST: Rung = rung(
  'speed',
  {
    says: "This maze is about as much work as the contest's largest test.",
    maze: scattered(CONTEST_MAX_SIZE, 0.27, 0.075, 117),
  },
  always({ rule: null }),
);

/** In this order, each further square adds wins. */
const SQUARES_IN_TURN = ['11', '12', '13', '22', '33', '21', '31', '23', '32'];

/** The heavy maze with its papers sharing fewer squares. It has the same paths, and fewer boards. */
function withSquares(count: number): string {
  return AS_HEAVY_AS_THE_CONTEST.maze.replace(
    /(?<=[MO])\d\d/g,
    (square) => SQUARES_IN_TURN[SQUARES_IN_TURN.indexOf(square) % count] ?? square,
  );
}

/** Each has about three times the states of the one before, up to a twelfth of the heavy maze's. */
export const GROWING: readonly string[] = [3, 4, 5, 6].map(withSquares);
export const THIRD_AS_HEAVY = withSquares(8);

/** It has every kind of paper and no inner wall, and so twice the states of the contest's largest test. */
export const HEAVIEST = scattered(CONTEST_MAX_SIZE, 0, 0.3, 2);
