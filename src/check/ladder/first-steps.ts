/** From reading a maze to one win in each direction. Almost any bug can show here, so most inquiries are. */
import { listed } from '../../messages/words.js';
import { walledIn } from '../../model/maze.js';
import { DEPENDS_ON_ORDER } from './branching.js';
import { WHICH_LINES } from './lines.js';
import { always, type Inquiry, ifPasses, type Rung, rung, whenTooFew } from './rung.js';
import { corridor, mirrored, turned, WIN } from './shapes.js';

const EAST = corridor(`BBB ${WIN}`);
const WEST = corridor('O13 O12 M11 BBB');
const HEADINGS = { east: EAST, south: mirrored(EAST), west: WEST, north: mirrored(WEST) };
type Heading = keyof typeof HEADINGS;

const SIDESTEP = walledIn(['BBB', `... ${WIN}`]);
/** One step each way, over floor, before the papers lead off at a right angle. */
const SIDESTEPS: Readonly<Record<Heading, string>> = {
  south: SIDESTEP,
  east: mirrored(SIDESTEP),
  north: walledIn([`... ${WIN}`, 'BBB']),
  west: mirrored(walledIn([`... ${WIN}`, 'BBB'])),
};

const FALSE_WIN = always({ rule: 'only-moo' });

const WHICH_HEADINGS: Inquiry = {
  mazes: [...Object.values(HEADINGS), ...Object.values(SIDESTEPS)],
  conclude({ passes }) {
    const all = Object.keys(HEADINGS) as Heading[];
    const right = all.filter((heading) => passes(HEADINGS[heading]));
    const wrong = all.filter((heading) => !right.includes(heading));
    if (right.length === 0) return undefined;
    const finding = `It gets this corridor right going ${listed(right)}, but not going ${listed(wrong, 'or')}.`;
    // If it can step every way after all, then what differs is the order in which it tries them.
    const stepsEveryWay = wrong.every((heading) => passes(SIDESTEPS[heading]));
    return stepsEveryWay ? { ...DEPENDS_ON_ORDER, finding } : { rule: 'four-directions', finding };
  },
};

const AT_THE_RIGHT = turned(HEADINGS.north);

const LEFT_SIDE_ONLY: Inquiry = {
  mazes: [HEADINGS.south, AT_THE_RIGHT, WEST],
  conclude: ({ passes }) =>
    passes(HEADINGS.south) && !passes(AT_THE_RIGHT) && !passes(WEST)
      ? {
          rule: 'wide-rows',
          finding:
            'It counts this win down the left side of the maze, but not down the right side.',
          hint: 'Which of your numbers count characters, and which count cells?',
        }
      : undefined,
};

const SWAPPED = corridor('BBB O11 M12 M13');

const LETTERS_SWAPPED: Inquiry = {
  mazes: [SWAPPED],
  conclude: ({ printed }) =>
    printed(SWAPPED) === 1
      ? {
          rule: 'only-moo',
          shownOn: { says: 'OMM is not a win.', maze: SWAPPED },
          finding: 'It counts OMM, and does not count MOO.',
          hint: 'Do M and O stand for the same things everywhere in your program?',
        }
      : undefined,
};

const ONE_MORE_CELL = corridor(`BBB ${WIN} ...`);

const WALKS_ON: Inquiry = {
  mazes: [ONE_MORE_CELL],
  conclude({ got, expected, printed }) {
    if (got < expected) return undefined;
    const longer = printed(ONE_MORE_CELL) ?? got;
    return longer === got
      ? {
          hint: 'Print each board as you count it. Do you see the same one twice, or one without MOO?',
        }
      : {
          finding: `With one more cell of floor beyond the winning paper, it prints ${longer}.`,
          hint: 'Can Bessie ever stand on a cell beyond the winning paper? And what do you count: boards, or times?',
        };
  },
};

const WHY_NO_WIN: readonly Inquiry[] = [
  ifPasses(walledIn(['###', `### BBB ${WIN}`], 8), {
    finding: 'It counts this win when the corridor lies away from the outer wall.',
    hint: 'Which rows and columns does your program allow? Try the first and the last.',
  }),
  LEFT_SIDE_ONLY,
  WHICH_HEADINGS,
  WHICH_LINES,
  LETTERS_SWAPPED,
  ifPasses(ONE_MORE_CELL, {
    finding: 'It counts this win when there is one more cell beyond the last paper.',
    hint: 'Which comes first in your program: writing the letter, or looking for MOO?',
  }),
  ifPasses(corridor('BBB ... M11 ... O12 ... O13'), {
    finding: 'It counts this win when there is floor before each paper.',
    hint: 'What happens when Bessie steps straight from one paper, or from the start, onto a paper?',
  }),
  ifPasses(corridor('BBB O13 O12 M11'), {
    rule: 'any-order',
    finding: 'It counts this board when the M is written last.',
  }),
  ifPasses(corridor(`BBB M21 M22 M23 M31 M32 M33 ${WIN}`), {
    finding: 'It counts this win when all nine squares are filled.',
    hint: 'Does a board have to be full to win?',
  }),
  ifPasses(corridor('BBB M11 M11 O12 O12 O13 O13'), {
    finding: 'It counts this win when each paper comes twice.',
    hint: 'What does your program do the first time that it steps on a paper?',
  }),
  always({
    finding:
      'It counts no win in any of the other simple corridors either, so mazes alone cannot tell why.',
    hint: 'Are the three letters never all written, or are they written and not counted? Board lines will show which.',
  }),
];

/** The start in the first column, in the first row, and in neither, along the last row. */
const ELSEWHERE = [
  walledIn(['###', '###', `BBB ${WIN}`]),
  walledIn([`### ### BBB ${WIN}`]),
  walledIn([...Array<string>(5).fill('###'), `### ### BBB ${WIN}`]),
];

const ONE_WIN = 'Three papers spell MOO. That is one board.';

export const FIRST_STEPS: readonly Rung[] = [
  rung('runs', { says: 'With no paper, there is no win.', maze: corridor('BBB') }),
  rung(
    'search-ends',
    { says: 'Bessie can pace between two papers, and never wins.', maze: corridor('BBB M11 O12') },
    FALSE_WIN,
  ),
  rung(
    'search-ends',
    {
      says: 'Bessie can walk round a ring, and never wins.',
      maze: walledIn(['BBB ...', '... ...']),
    },
    FALSE_WIN,
  ),
  rung('one-win', { says: ONE_WIN, maze: EAST }, WALKS_ON, ...WHY_NO_WIN),
  ...ELSEWHERE.map((maze) =>
    rung(
      'one-win',
      { says: ONE_WIN, maze },
      always({
        finding: 'It gets the same corridor right when it starts in the top left corner.',
        hint: 'Print where your search starts, and the last row that you read. Are they what the picture shows?',
      }),
    ),
  ),
  ...(['south', 'west', 'north'] as const).map((heading) =>
    rung(
      'four-directions',
      { says: `Bessie can walk ${heading}.`, maze: HEADINGS[heading] },
      whenTooFew(WHICH_HEADINGS),
      always({ ...DEPENDS_ON_ORDER, finding: 'It gets this corridor right going east.' }),
    ),
  ),
];
