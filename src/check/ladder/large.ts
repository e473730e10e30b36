/** What only a large maze shows. Rows and coordinates come first, as they can spoil any other. */
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { walledIn } from '../../model/maze.js';
import { longWalk, shuttle } from './returning.js';
import { always, type Inquiry, type Rung, rung } from './rung.js';
import { corridor, floor, mirrored, scattered, turned, WIN, walls } from './shapes.js';

const INSIDE = CONTEST_MAX_SIZE - 2;
const LONGEST_CORRIDOR = 287;

function atTheFarRight(size: number): Rung {
  const maze = walledIn([`${walls(size - 6)} BBB ${WIN}`]);
  const downTheLeft = mirrored(maze);
  const cutsRowsShort: Inquiry = {
    mazes: [downTheLeft],
    conclude: ({ passes }) =>
      passes(downTheLeft)
        ? {
            finding: 'It counts this win when the corridor runs down the left side instead.',
            mistake: 'short-row-buffer',
          }
        : undefined,
  };
  const says = `A row of ${size} cells is ${3 * size} characters.`;
  return rung('wide-rows', { says, maze }, cutsRowsShort);
}

/** Along the top and down the left side, where keys made of a row and a column first collide. */
function roundTheCorner(side: number, ending: readonly string[]): string {
  return walledIn([`${floor(side - 1)} BBB`, ...Array<string>(side - 2).fill('...'), ...ending]);
}

const SHUTTLE = longWalk('Some wins here take over 1,800 steps.', shuttle(LONGEST_CORRIDOR));

export const LARGE: readonly Rung[] = [
  atTheFarRight(13),
  atTheFarRight(CONTEST_MAX_SIZE),
  rung('coordinates', {
    says: 'Row 1, column 11 and row 11, column 1 are different cells.',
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

/** Nearly as many states and steps of search as the contest's test 10, and no more. */
export const AS_HEAVY_AS_THE_CONTEST: Rung = rung(
  'speed',
  {
    says: "This maze is about as much work as the contest's largest test.",
    maze: scattered(CONTEST_MAX_SIZE, 0.27, 0.075, 117),
  },
  always({ rule: null }),
);

/** Every move, and no wall: twice the states of the contest's largest test. */
export const HEAVIEST = scattered(CONTEST_MAX_SIZE, 0, 0.3, 2);
