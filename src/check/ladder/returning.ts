/** The mazes in which Bessie comes to a cell again: with another board, by turning back, or many times over. */
import { walledIn } from '../../model/maze.js';
import { FEW_BOARDS } from './branching.js';
import { TURNS } from './changes.js';
import { ASK } from './rules.js';
import {
  always,
  type Case,
  type Conclusion,
  type Evidence,
  type Inquiry,
  type Rung,
  rung,
  SURPLUS_IS_UNEXPLAINED,
} from './rung.js';
import { corridor, diamond, floor, hall, mirrored, relabelled, turned, WIN } from './shapes.js';

const DEAD_END = walledIn(['BBB ... M11', '### O12', '### O13']);
const OVER_THE_START = corridor('M11 BBB O12 O13');
/** She must cross one cell twice, but can do so by going round a ring. */
const LOOP = walledIn(['### O11 O12 O13', '### ...', 'BBB ... ...', '### ... M11']);
const RETURNS = [DEAD_END, OVER_THE_START, turned(OVER_THE_START), LOOP, turned(LOOP)];

const NEVER_RETURNS: Inquiry = {
  mazes: RETURNS,
  conclude: ({ printed }) =>
    RETURNS.every((maze) => printed(maze) === 0)
      ? {
          finding:
            'It finds no win in any of the five mazes that we tried where Bessie must cross a cell twice.',
          mistake: 'cell-only-visited',
          hints: [ASK.boardInVisited],
        }
      : undefined,
};

const MANY_BOARDS: Case = {
  says: '162 different boards must pass the cell before M11.',
  maze: hall('M21 O21 M23 O23 M22', 'M31 O31 M32 O32'),
};

/** Each M lies behind an O whose square must first be filled from the other end, so Bessie crosses seven times. */
export function shuttle(length: number): string {
  const [near, far] = ['M31 O23 M22 O21 M13 O12 M11', 'O11 M12 O13 M21 O22 M23 O31 M32'];
  return corridor([near, 'BBB', floor(length - 16), far].join(' '));
}

/**
 * In these, Bessie must walk back and forth, but every game ends on the same board. A search that keeps
 * to its first choice wins them. One that limits its walking does not, and that tells the two apart. Each comes
 * in three forms, because another bug could spoil one form by chance.
 */
const WITHOUT_CHOICES: readonly (readonly string[])[] = [
  [
    '### ### ### O13',
    '### ### ### M23',
    '### ### ### M22',
    'M11 M31 M32 BBB',
    '### ### ### M33',
    '### ### ### M21',
    '### ### ### O12',
  ],
  ['O12 ### O13 ### M11', '... ... ... ... ...', '### ### BBB'],
]
  .map((rows) => walledIn(rows))
  .map((maze) => [maze, turned(maze), relabelled(maze)]);

/** These need many choices, but no long walk. A search that gets them right does go back for its choices. */
const WITH_CHOICES = [FEW_BOARDS.maze, turned(FEW_BOARDS.maze), mirrored(FEW_BOARDS.maze)];

/**
 * Three causes lose wins that need much walking: a limit on walking, a search that never goes back for
 * its other choices, and a graph that lacks links. The limit is named only when the other two are
 * ruled out. Either it fails where there is no choice to get wrong, or it handles choices well and yet
 * fails in a plain corridor, however that is laid out.
 */
function whyWinsAreLost(
  { passes, missesWins, mendedBy }: Evidence,
  inCorridor: boolean,
): Conclusion {
  const goesBack = WITH_CHOICES.every(passes);
  const layoutMatters = mendedBy('position', 'size', ...TURNS);
  if (
    WITHOUT_CHOICES.some((forms) => forms.every(missesWins)) ||
    (goesBack && inCorridor && !layoutMatters)
  )
    return { mistake: 'capped-visits' };
  return {
    failsOnlyWithChoices: !goesBack && WITHOUT_CHOICES.flat().every(passes),
    hints: [ASK.links],
  };
}

/**
 * A limit on walking loses boards whatever their letters, so it loses as many in `twin`, which has
 * other papers in the same places. A key that mixes boards up loses a different number.
 */
function limitOrMixUp(shownOn: Case, twin: string, { inCorridor = false } = {}): Inquiry {
  const { maze } = shownOn;
  return {
    mazes: [maze, twin, mirrored(maze), ...WITHOUT_CHOICES.flat(), ...WITH_CHOICES],
    conclude(seen) {
      const [first, second] = [seen.printed(maze), seen.printed(twin)];
      if (!seen.missesWins(maze) || second === undefined) return undefined;
      const cause = whyWinsAreLost(seen, inCorridor);
      // The mirrored maze's walks are just as long, so their length is not the trouble.
      if (seen.passes(mirrored(maze))) return { ...cause, rule: null, mistake: undefined };
      if (first !== second) return { rule: 'board-in-state', shownOn, hints: [ASK.sameBoard] };
      return { ...cause, rule: 'long-walks', shownOn };
    },
  };
}

const LIMIT_ON_FEW = limitOrMixUp(FEW_BOARDS, hall('O31 M22', 'O23'));
const LIMIT_ON_MANY = limitOrMixUp(MANY_BOARDS, relabelled(MANY_BOARDS.maze));

/** Only one of the two ways has a paper, so any "visited" that looks at the board can tell them apart. */
const PLAIN_DIAMONDS = [diamond('M31', '...'), diamond('...', 'M31')];

const LETTERS_MIXED_UP: Inquiry = {
  mazes: PLAIN_DIAMONDS,
  conclude({ passes, got }) {
    if (!PLAIN_DIAMONDS.every(passes)) return undefined;
    const finding = 'It counts both boards when one way has M31 and the other has no paper.';
    // Mixing the two boards up would lose only one of them.
    return got > 0
      ? {
          finding,
          hints: [ASK.sameBoard],
        }
      : {
          finding,
          hints: [
            'Here it finds neither board, so it stops on both ways. What does your search mark as visited when it writes a letter?',
          ],
        };
  },
};

const SAME_LINE: Case = {
  says: 'Both wins are on the top row, but one board has a spare M. They count as two boards.',
  maze: walledIn([`BBB M21 ${WIN}`, 'M11', 'O12', 'O13']),
};

/** No cell is needed twice in this maze, so a board that is lost there is lost in the counting. */
const COUNTS_LINES: Inquiry = {
  mazes: [SAME_LINE.maze, mirrored(SAME_LINE.maze)],
  conclude: ({ printed }) =>
    printed(SAME_LINE.maze) === 1 && printed(mirrored(SAME_LINE.maze)) === 1
      ? {
          rule: 'distinct-boards',
          shownOn: SAME_LINE,
          hints: [
            'Do you count the different lines that spell MOO, or the different whole boards?',
          ],
        }
      : undefined,
};

const ONLY_BY_A_RING: Inquiry = {
  mazes: RETURNS,
  conclude: ({ passes }) =>
    RETURNS.filter(passes).length > 0 && ![DEAD_END, OVER_THE_START].some(passes)
      ? {
          finding: 'It does find a win where Bessie can come back by going round a ring.',
          mistake: 'capped-visits',
        }
      : undefined,
};

function turningBack(says: string, maze: string, hint: string): Rung {
  const inquiries = [SURPLUS_IS_UNEXPLAINED, NEVER_RETURNS, ONLY_BY_A_RING];
  return rung('walks-back', { says, maze }, ...inquiries, always({ hints: [hint] }));
}

/** The maze must be one corridor. */
export function longWalk(says: string, maze: string): Rung {
  const inquiry = limitOrMixUp({ says, maze }, relabelled(maze), { inCorridor: true });
  return rung('long-walks', { says, maze }, SURPLUS_IS_UNEXPLAINED, inquiry);
}

export const RETURNING: readonly Rung[] = [
  rung(
    'board-in-state',
    { says: 'Two ways meet at M11, each with its own board.', maze: diamond('M33', 'O33') },
    SURPLUS_IS_UNEXPLAINED,
    NEVER_RETURNS,
    COUNTS_LINES,
    LETTERS_MIXED_UP,
    LIMIT_ON_FEW,
    LIMIT_ON_MANY,
  ),
  turningBack(
    'Bessie can turn back out of a dead end.',
    DEAD_END,
    'Does your search let Bessie step back to the cell that she just left?',
  ),
  turningBack(
    'Bessie can walk over her starting cell again.',
    OVER_THE_START,
    'Once Bessie has left the start, what kind of cell is BBB?',
  ),
  turningBack(
    'Bessie can walk back over a paper that she has used.',
    walledIn(['BBB O12 M11', '### O13']),
    'Once Bessie has used a paper, what kind of cell is it?',
  ),
  longWalk(
    'One of these wins needs Bessie to go back and forth.',
    corridor('O31 M12 O11 BBB M11 O12 M13'),
  ),
  longWalk('This win takes 20 steps.', corridor(`BBB ${floor(17)} ${WIN}`)),
  rung('long-walks', FEW_BOARDS, SURPLUS_IS_UNEXPLAINED, LIMIT_ON_FEW),
  longWalk('Bessie must walk this corridor from end to end seven times.', shuttle(21)),
  rung('long-walks', MANY_BOARDS, SURPLUS_IS_UNEXPLAINED, LIMIT_ON_MANY),
  rung('search-ends', {
    says: 'An empty room has few cells, but very many paths.',
    maze: walledIn([`BBB ${floor(5)}`, ...Array<string>(5).fill(floor(6))]),
  }),
];
