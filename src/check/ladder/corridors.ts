/** The rules of writing and winning. In a corridor the letters come in one order, whatever the search. */
import { walledIn } from '../../model/maze.js';
import { DEPENDS_ON_ORDER, KEEPS_WINNING_LETTER, LEAKING } from './branching.js';
import { TURNS } from './changes.js';
import { SPELLINGS, WHICH_LINES } from './lines.js';
import type { MistakeId } from './mistakes.js';
import type { RuleId } from './rules.js';
import {
  always,
  type Case,
  type Conclusion,
  type Inquiry,
  ifMendedBy,
  ifPasses,
  type Rung,
  rung,
  SHORTFALL_IS_UNEXPLAINED,
  SURPLUS_IS_UNEXPLAINED,
  when,
  whenTooFew,
  whenTooMany,
} from './rung.js';
import { corridor, floor, mirrored, turned, WIN } from './shapes.js';

/** A misread rule is wrong in every direction. If only one direction fails, the search's order is at fault. */
const ONE_WAY_ONLY: Inquiry = when(({ mendedBy }) => mendedBy('mirror') && !mendedBy('position'), {
  mazes: LEAKING.mazes,
  conclude: (seen) => LEAKING.conclude(seen) ?? DEPENDS_ON_ORDER,
});

/**
 * Tries plain corridors as long as the rung's, in case the length alone is the trouble. Each has one of
 * `leads` before the win. Another bug could spoil one of them, so all must fail, in both directions.
 */
function plainWalk(steps: number, leads = [floor(steps - 3)]): Inquiry {
  const forwards = leads.map((lead) => corridor(`BBB ${lead} ${WIN}`));
  const mazes = [...forwards, ...forwards.map(turned)];
  const shownOn = { says: `This win takes ${steps} steps.`, maze: forwards[0] ?? '' };
  return whenTooFew({
    mazes,
    conclude: ({ missesWins }) =>
      mazes.every(missesWins)
        ? { rule: 'long-walks', shownOn, mistake: 'capped-visits' }
        : undefined,
  });
}

const FULL_BOARD = `M21 M22 M23 M31 M32 M33 ${WIN}`;

/** Every paper in this corridor has its own square and cannot be avoided, so just one board is right. */
const losesLetters = (rule: RuleId | null): Inquiry => ({
  mazes: [corridor(`BBB ${FULL_BOARD}`)],
  conclude({ printed }) {
    const boards = printed(corridor(`BBB ${FULL_BOARD}`)) ?? 0;
    if (boards < 2) return undefined;
    return {
      rule,
      finding: `In a corridor of nine papers, where only one game is possible, it counts ${boards} boards.`,
      hints: [
        'Does every game start at BBB and follow a real walk? Bessie cannot step over a paper, or choose not to write its letter.',
        'Can your search lose a letter that is already on the board?',
      ],
      needsWholeSearch: true,
    };
  },
});

function inCorridor(rule: RuleId, says: string, cells: string, ...inquiries: Inquiry[]): Rung {
  const maze = corridor(`BBB ${cells}`);
  const steps = cells.split(' ').length;
  const length = steps > 4 ? [plainWalk(steps)] : [];
  return rung(rule, { says, maze }, ONE_WAY_ONLY, ...length, ...inquiries);
}

/** A corridor has one game, so too many boards points to a letter that was not undone, not to this rule. */
function withSpareLetters(says: string, cells: string, ...inquiries: Inquiry[]): Rung {
  return inCorridor(
    'spare-letters',
    says,
    cells,
    whenTooMany(KEEPS_WINNING_LETTER),
    ...inquiries,
    SURPLUS_IS_UNEXPLAINED,
  );
}

/** If the fault stays when one of the two papers says something else, their being twins is not its cause. */
function withTwin(says: string, cells: string): Rung {
  const maze = walledIn([cells]);
  return rung('twin-papers', { says, maze }, ifMendedBy(['twin'], {}), always({ rule: null }));
}

/** Names a mistake if the program prints just what that mistake gives, on each of these corridors. */
function fingerprint(mistake: MistakeId, answers: Readonly<Record<string, number>>): Inquiry {
  const predictions = Object.entries(answers).map(
    ([cells, answer]) => [corridor(`BBB ${cells}`), answer] as const,
  );
  return {
    mazes: predictions.map(([maze]) => maze),
    conclude: ({ printed }) =>
      predictions.every(([maze, answer]) => printed(maze) === answer) ? { mistake } : undefined,
  };
}

const NEAR_MISSES: readonly Case[] = Object.entries({
  'M11 O12 M13': 'MOM is not a win.',
  'O11 M12 M13': 'OMM is not a win.',
  'O11 M12 O13': 'OMO is not a win.',
  'O11 O12 O13': 'OOO is not a win.',
  'M11 M12 M13': 'MMM is not a win.',
  'M11 M12 O13': 'MMO is not a win.',
  'M11 O13': 'An empty square is not an O.',
  'O12 O13': 'An empty square is not an M.',
  'M13 O21 O22': 'A line does not run on into the next row.',
  'M12 O13 O21': 'A line does not run on into the next row.',
  'M11 O12 O22': 'A line does not bend.',
}).map(([cells, says]) => ({ says, maze: corridor(`BBB ${cells}`) }));

const WHICH_NEAR_MISS: Inquiry = {
  mazes: NEAR_MISSES.map(({ maze }) => maze),
  conclude({ printed }) {
    const shownOn = NEAR_MISSES.find(({ maze }) => (printed(maze) ?? 0) > 0);
    return shownOn && { shownOn };
  },
};

/** Full boards with no MOO. Between them they hold every other word of three letters, and a MOO that runs on into the next row. */
const LOSING_BOARDS = ['MMOOMOMMO', 'MOMOOOMOM', 'OMMOMMOOO'];

function papersFor(board: string): string {
  return [...board]
    .map((letter, square) => `${letter}${Math.floor(square / 3) + 1}${(square % 3) + 1}`)
    .join(' ');
}

const FLOOR_DOWN = mirrored(corridor(`BBB ... ... ${WIN}`));

const SAME_CELLS: Conclusion = {
  rule: 'coordinates',
  finding:
    'It wins a corridor with floor in it that runs across the maze, or one that runs down it, but not both.',
  hints: ['When you mark one cell as visited, can that mark another cell too?'],
};

export const CORRIDORS: readonly Rung[] = [
  inCorridor(
    'floor',
    'Bessie can walk over floor.',
    `... ${WIN}`,
    plainWalk(4, ['M33', 'O21', 'M11']),
    ifPasses(FLOOR_DOWN, SAME_CELLS),
  ),
  inCorridor(
    'floor',
    'There may be floor between papers.',
    'M11 ... ... O12 O13',
    ifPasses(FLOOR_DOWN, SAME_CELLS),
  ),
  rung(
    'floor',
    { says: 'Bessie can walk down over floor.', maze: FLOOR_DOWN },
    ONE_WAY_ONLY,
    always(SAME_CELLS),
  ),
  // The start and the last floor cell have the same sum and the same product of row and column.
  rung(
    'floor',
    {
      says: 'Bessie can turn corners on floor.',
      maze: walledIn(['### BBB', '... ...', 'M11', 'O12', 'O13']),
    },
    whenTooFew(ifMendedBy(TURNS, { rule: 'coordinates' })),
  ),
  inCorridor('any-order', 'The M may be written last.', 'O13 O12 M11'),
  inCorridor('any-order', 'The middle O may be written last.', 'O13 M11 O12'),
  ...NEAR_MISSES.slice(0, 8).map((nearMiss) => rung('only-moo', nearMiss)),
  ...SPELLINGS.slice(1).map((spelling) =>
    rung('every-line', spelling, ONE_WAY_ONLY, WHICH_LINES, {
      mazes: [],
      conclude: ({ got }) => (got > 1 ? { rule: 'distinct-boards' } : undefined),
    }),
  ),
  rung(
    'walls',
    {
      says: 'A paper behind a wall is out of reach.',
      maze: walledIn(['BBB M11 O12 ### O13']),
    },
    always({
      needsWholeSearch: true,
      hints: [
        'Does your program follow Bessie from BBB one step at a time, or does it use papers wherever they lie?',
      ],
    }),
  ),
  rung('walls', {
    says: 'Bessie cannot step diagonally.',
    maze: walledIn(['### ### ### O13', 'BBB M11 O12', '### ### ### O13']),
  }),
  inCorridor(
    'filled-stays',
    'O11 fills the top left, so M11 does nothing.',
    `O11 ${WIN}`,
    losesLetters('filled-stays'),
    fingerprint('overwrites', { [`O11 ${WIN}`]: 1, 'O11 O12 O13 M11': 1, 'O11 ... O12 O13': 0 }),
  ),
  inCorridor('filled-stays', 'M12 fills the top middle, so O12 does nothing.', `M12 ${WIN}`),
  inCorridor('used-papers', 'O11 does nothing here, and Bessie walks on.', 'M11 O11 O12 O13'),
  inCorridor('twin-papers', 'Two papers may have the same text.', `M11 ${WIN}`),
  ...[`BBB ${WIN} ### O12`, `O12 ### BBB ${WIN}`].map((cells) =>
    withTwin('The O12 behind the wall is another paper, and changes nothing.', cells),
  ),
  ...[`BBB M11 ### ${WIN}`, 'O13 O12 M11 ### M11 BBB'].map((cells) =>
    withTwin('Bessie reaches one M11, but not the other, nor what lies beside it.', cells),
  ),
  inCorridor(
    'stops-at-win',
    'The game ends at O13, so Bessie never gets to M33.',
    `${WIN} M33`,
    SHORTFALL_IS_UNEXPLAINED,
    KEEPS_WINNING_LETTER,
    fingerprint('plays-on', { [`${WIN} M33`]: 2, [`${WIN} ...`]: 1, [`${WIN} M33 M32`]: 3 }),
  ),
  withSpareLetters('A board with a spare letter still wins.', `M33 ${WIN}`, losesLetters(null)),
  withSpareLetters(
    'M in the centre does not stop a win along an edge.',
    `M22 ${WIN}`,
    fingerprint('centre-m', { [`M22 ${WIN}`]: 0, 'M22 M31 O32 O33': 0, [`O22 ${WIN}`]: 1 }),
  ),
  withSpareLetters(
    'Other lines nearly spell MOO before this one does.',
    'M11 O12 M21 M33 O22 O31 M13',
  ),
  withSpareLetters('The ninth letter can win.', FULL_BOARD, losesLetters(null)),
  // These need the rules above: every line, spare letters and a full board.
  inCorridor('any-order', 'The centre may be the last square of this diagonal.', 'M11 O33 O22'),
  inCorridor('any-order', 'The centre may be the last square of this diagonal.', 'M13 O31 O22'),
  ...LOSING_BOARDS.map((board) =>
    rung(
      'only-moo',
      { says: 'This board never spells MOO.', maze: corridor(`BBB ${papersFor(board)}`) },
      WHICH_NEAR_MISS,
    ),
  ),
];
