/** The mazes with a fork. Every win lies straight ahead of its fork, so Bessie never needs to turn back. */
import { walledIn } from '../../model/maze.js';
import { ASK } from './rules.js';
import {
  always,
  type Case,
  type Conclusion,
  type Inquiry,
  type Rung,
  rung,
  SHORTFALL_IS_UNEXPLAINED,
  SURPLUS_IS_UNEXPLAINED,
  whenTooFew,
} from './rung.js';
import { diamond, hall, mirrored, WIN } from './shapes.js';

function fork(way: string, ahead: string, aside: string): string {
  const corridor = `BBB ${way}`;
  const below = corridor.replace(/\S+(?= )/g, '###').replace(/\S+$/, aside);
  return walledIn([`${corridor} ${ahead}`, below]);
}

/** Whichever way a search tries first, in one of these it is the losing way. */
export const LEAKS: readonly Case[] = [
  fork('O12 O13', 'M11', 'O11'),
  fork('O12 O13', 'O11', 'M11'),
].map((maze) => ({ says: 'O11 spoils one branch. The other still wins.', maze }));

/** For a maze that is right when it is turned. That experiment brings its own question. */
export const DEPENDS_ON_ORDER: Conclusion = { rule: 'branches' };

export const FEW_BOARDS: Case = {
  says: 'Eight different boards must pass the cell before M11.',
  maze: hall('M21 M23', 'M32'),
};

/** The same forks with floor before each paper. A shared board still fails, but a search that only skips a neighbouring paper passes. */
const DISTANT_LEAKS = [
  ['M11', 'O11'],
  ['O11', 'M11'],
].map(([ahead, aside]) =>
  walledIn([`BBB O12 O13 ... ${ahead}`, '### ### ...', `### ### ${aside}`]),
);

const TWO_SQUARES = fork('O12 O13 O23', 'M11', 'M33');

/**
 * Looks for a letter that leaks from one branch into the next. A program that plays just one game fails
 * these forks in the same way, so a shared board is named only if it counts two boards at another fork.
 */
export const LEAKING: Inquiry = {
  mazes: [...[...LEAKS, FEW_BOARDS].map(({ maze }) => maze), ...DISTANT_LEAKS, TWO_SQUARES],
  conclude({ passes, missesWins, printed }) {
    const shownOn = LEAKS.find(({ maze }) => missesWins(maze));
    if (!shownOn || !LEAKS.some(({ maze }) => passes(maze))) return undefined;
    const leak = { rule: 'branches', shownOn } as const;
    if (DISTANT_LEAKS.every(passes)) {
      const hint =
        'When a cell has two papers beside it, does your search try both, each from the board as it was?';
      return { ...leak, hints: [hint, ASK.afterAWin] };
    }
    // A shared board loses wins even where no two papers want the same square.
    if (passes(FEW_BOARDS.maze))
      return {
        ...leak,
        hints: ['When two papers for one square are both in reach, does your search try both?'],
      };
    return (printed(TWO_SQUARES) ?? 0) > 1 ? { ...leak, mistake: 'shared-board' } : leak;
  },
};

const TWICE = fork('O12 O13', 'M11', 'M11');
const TWO_ORDERS = walledIn([`BBB ${WIN}`, 'O13', 'O12', 'M11']);
const TWO_LETTERS: Case = {
  says: 'M12 wins, and so does O12. The boards differ in one letter.',
  maze: fork('M11 O13 O22 O32', 'M12', 'O12'),
};

const WINNING_LETTER_HINT =
  'Print the board at each step. Is the winning letter still there when your search tries the other branch?';

/** A search that undoes every letter but a winning one can then walk over that paper, as if it played on. */
export const KEEPS_WINNING_LETTER: Inquiry = {
  mazes: [...LEAKS, TWO_LETTERS].map(({ maze }) => maze),
  conclude: ({ passes, missesWins }) =>
    LEAKS.every(({ maze }) => passes(maze)) && missesWins(TWO_LETTERS.maze)
      ? { rule: 'branches', shownOn: TWO_LETTERS, hints: [WINNING_LETTER_HINT] }
      : undefined,
};

const FAR_APART = diamond('M33', 'O33');

const MERGES_BOARDS: Inquiry = {
  mazes: [FEW_BOARDS.maze, FAR_APART],
  conclude: ({ passes, missesWins }) =>
    passes(FEW_BOARDS.maze) && missesWins(FAR_APART)
      ? {
          rule: 'distinct-boards',
          finding:
            'The two winning boards here have the same squares filled. On another maze, where they do not, its count is right.',
          hints: [ASK.sameBoard],
        }
      : undefined,
};

/** These fork like TWO_SQUARES, but one winning board has an M more than the other. */
const UNLIKE_LETTERS = [
  fork('O12 O13 M31 O32', 'M11', 'O33'),
  fork('O12 O13 M31 O32', 'O33', 'M11'),
];

const IGNORES_SQUARES: Inquiry = whenTooFew({
  mazes: UNLIKE_LETTERS,
  conclude: ({ passes }) =>
    UNLIKE_LETTERS.every(passes)
      ? {
          rule: 'distinct-boards',
          finding: 'It does count both branches when one board has more Ms than the other.',
          hints: [ASK.sameBoard],
        }
      : undefined,
});

/** O33 writes nothing here. A search that empties its square on backing out then finds a false win without M33. */
const NOTHING_TO_UNDO = [
  walledIn(['BBB M33 O12 O13 O33 M11', '### ### ### M11']),
  walledIn(['BBB M33 O12 O13 M11', '### ### ### O33', '### ### ### M11']),
];

export const BRANCHING: readonly Rung[] = [
  rung(
    'distinct-boards',
    { says: 'One board, won in two places, counts once.', maze: TWICE },
    {
      mazes: [mirrored(TWICE)],
      conclude: ({ got, printed }) =>
        got > 1 && printed(mirrored(TWICE)) === got
          ? { mistake: 'counts-arrivals' }
          : { rule: got > 1 ? 'distinct-boards' : 'branches' },
    },
  ),
  // In base 3 this board is a large number from either end, and Java's == fails on large Integers.
  rung(
    'distinct-boards',
    {
      says: 'One board with a spare letter, won in two places, counts once.',
      maze: fork('M33 O12 O13', 'M11', 'M11'),
    },
    whenTooFew(always({ rule: 'branches' })),
    always({
      finding: 'It is right on the same maze without the spare letter.',
      hints: [
        'Do you compare boards by their values? In Java, == on two Integers or Strings can say no when they are equal.',
      ],
    }),
  ),
  rung(
    'distinct-boards',
    {
      says: 'One board, written in two orders, counts once.',
      maze: TWO_ORDERS,
    },
    SHORTFALL_IS_UNEXPLAINED,
  ),
  rung(
    'distinct-boards',
    {
      says: 'A board that spells MOO twice counts once.',
      maze: walledIn(['BBB O12 O13 O21 O31 M11']),
    },
    SHORTFALL_IS_UNEXPLAINED,
  ),
  ...LEAKS.map((leak) => rung('branches', leak, LEAKING)),
  ...NOTHING_TO_UNDO.map((maze) =>
    rung(
      'branches',
      { says: 'O33 does nothing, so both branches win with the same board.', maze },
      always({
        finding: 'It gets simpler forks right, where every paper writes.',
        hints: ['When your search backs out of O33, what does it undo? What had that step done?'],
      }),
    ),
  ),
  ...[TWO_SQUARES, fork('O12 O13 O23', 'M33', 'M11')].map((maze) =>
    rung(
      'branches',
      { says: 'Each branch wins with a board of its own.', maze },
      IGNORES_SQUARES,
      whenTooFew(
        always({
          hints: [
            ASK.afterAWin,
            'Print each board as you count it. Does your search find both, and are both still there at the end?',
          ],
        }),
      ),
    ),
  ),
  rung('branches', TWO_LETTERS, MERGES_BOARDS, always({ hints: [WINNING_LETTER_HINT] })),
  rung(
    'branches',
    {
      says: 'One game is won sooner than the other. Both boards count.',
      maze: walledIn([
        'BBB O12 O13 O23 M11',
        '### ### ### ...',
        '### ### ### ...',
        '### ### ### M33',
      ]),
    },
    SURPLUS_IS_UNEXPLAINED,
    always({
      finding: 'It does count two wins that are the same number of steps away.',
      hints: [ASK.afterAWin],
    }),
  ),
  // Whichever M11 a search comes to second, that board has been counted already.
  rung(
    'stops-at-win',
    {
      says: 'Both M11s win with the same board. The game ends at either, so Bessie never gets to an M33.',
      maze: walledIn(['BBB O12 O13 M11 M33', '### ### M11', '### ### M33']),
    },
    SHORTFALL_IS_UNEXPLAINED,
    always({
      finding: 'It is right in a corridor with one paper beyond the win.',
      hints: [
        'What does your search do next when a winning board is one that it has counted before?',
      ],
    }),
  ),
];
