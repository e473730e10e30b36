/** From reading a maze to one win in each direction. Almost any bug can show here, so there are many inquiries. */
import { listed } from '../../messages/words.js';
import { walledIn } from '../../model/maze.js';
import { DEPENDS_ON_ORDER } from './branching.js';
import { WHICH_LINES } from './lines.js';
import { ASK } from './rules.js';
import {
  always,
  type Conclusion,
  type Inquiry,
  ifMendedBy,
  ifPasses,
  type Rung,
  rung,
  whenTooFew,
  whenTooMany,
} from './rung.js';
import { corridor, mirrored, turned, WIN } from './shapes.js';

const EAST = corridor(`BBB ${WIN}`);
const WEST = corridor('O13 O12 M11 BBB');
const HEADINGS = { east: EAST, south: mirrored(EAST), west: WEST, north: mirrored(WEST) };
type Heading = keyof typeof HEADINGS;

const SIDESTEP = walledIn(['BBB', `... ${WIN}`]);
/** In each, Bessie takes one step in that direction over floor, and then turns to the papers. */
const SIDESTEPS: Readonly<Record<Heading, string>> = {
  south: SIDESTEP,
  east: mirrored(SIDESTEP),
  north: walledIn([`... ${WIN}`, 'BBB']),
  west: mirrored(walledIn([`... ${WIN}`, 'BBB'])),
};

/** A maze that is there to see the search end. A win that is counted in it breaks another rule. */
function withoutAWin(says: string, maze: string): Rung {
  const shownOn = { says: 'There are too few papers here to spell MOO.', maze };
  return rung('search-ends', { says, maze }, always({ rule: 'only-moo', shownOn }));
}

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
    return stepsEveryWay
      ? { ...DEPENDS_ON_ORDER, finding, hints: [ASK.links] }
      : { rule: 'four-directions', finding };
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
          hints: ['Which of your numbers count characters, and which count cells?', ASK.reading],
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
          hints: ['Do M and O stand for the same things everywhere in your program?'],
        }
      : undefined,
};

const ONE_MORE_CELL = corridor(`BBB ${WIN} ...`);

const WALKS_ON: Inquiry = whenTooMany({
  mazes: [ONE_MORE_CELL],
  conclude: ({ got, printed }) =>
    (printed(ONE_MORE_CELL) ?? got) === got
      ? {
          hints: [
            'Print each board as you count it. Do you see the same one twice, or one without MOO?',
          ],
        }
      : {
          hints: [ASK.playsOn, 'Do you count different boards, or every time that you see a win?'],
        },
});

/** The experiment that made the program right leads to better questions than the rule's own. */
const EXPERIMENT_TELLS: Conclusion = { rulesOutUsualCauses: true };

const WHY_NO_WIN: readonly Inquiry[] = [
  ifMendedBy(['position', 'size'], EXPERIMENT_TELLS),
  LEFT_SIDE_ONLY,
  WHICH_HEADINGS,
  WHICH_LINES,
  LETTERS_SWAPPED,
  ifMendedBy(['paper-beyond', 'floor'], EXPERIMENT_TELLS),
  ifPasses(corridor('BBB O13 O12 M11'), {
    rule: 'any-order',
    finding: 'It counts this board when the M is written last.',
  }),
  ifPasses(corridor(`BBB M21 M22 M23 M31 M32 M33 ${WIN}`), {
    finding: 'It counts this win when all nine squares are filled.',
    hints: ['Does a board have to be full to win?', ASK.writeFirst],
    rulesOutUsualCauses: true,
  }),
  ifPasses(corridor('BBB M11 M11 O12 O12 O13 O13'), {
    finding: 'It counts this win when each paper comes twice.',
    hints: ['What does your program do the first time that it steps on a paper?', ASK.writeFirst],
    rulesOutUsualCauses: true,
  }),
  always({
    hints: [
      'Are the three letters never all written, or are they written but the win is not counted?',
    ],
  }),
];

/** The same corridor, with its start only in the first column, only in the first row, and in neither. */
const ELSEWHERE = [
  walledIn(['###', '###', `BBB ${WIN}`]),
  walledIn([`### ### BBB ${WIN}`]),
  walledIn([...Array<string>(5).fill('###'), `### ### BBB ${WIN}`]),
];

const ONE_WIN = 'Three papers spell MOO. That is one board.';

export const FIRST_STEPS: readonly Rung[] = [
  rung('runs', { says: 'With no paper, there is no win.', maze: corridor('BBB') }),
  withoutAWin('Bessie can pace between two papers, and never wins.', corridor('BBB M11 O12')),
  withoutAWin('Bessie can walk round a ring, and never wins.', walledIn(['BBB ...', '... ...'])),
  rung('one-win', { says: ONE_WIN, maze: EAST }, WALKS_ON, ...WHY_NO_WIN),
  ...ELSEWHERE.map((maze) =>
    rung(
      'one-win',
      { says: 'The same three papers win in any part of the maze.', maze },
      ifMendedBy(['position', 'size'], EXPERIMENT_TELLS),
    ),
  ),
  ...(['south', 'west', 'north'] as const).map((heading) =>
    rung(
      'four-directions',
      { says: `Bessie can walk ${heading}.`, maze: HEADINGS[heading] },
      whenTooFew(WHICH_HEADINGS),
      always(DEPENDS_ON_ORDER),
    ),
  ),
];
