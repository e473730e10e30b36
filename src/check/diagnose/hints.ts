/**
 * Chooses the questions to ask about a failure. Each rests on something that the runs showed, and the
 * better the evidence, the earlier it comes: a bad line of code, then board lines, then what further
 * mazes and experiments showed, then the usual causes of the broken rule. Last come the causes that
 * fit any count that is too high, or too low.
 */
import { letterCount, winningLines } from '../../model/board.js';
import type { Maze } from '../../model/maze.js';
import type { Trial } from '../judge/judge.js';
import { type ChangeKind, PAPER_CHANGES, TURNS } from '../ladder/changes.js';
import { ASK, RULES, type RuleId } from '../ladder/rules.js';
import type { Conclusion } from '../ladder/rung.js';
import type { Fault, LanguageId } from '../languages/language.js';
import type { Effect } from './experiments.js';
import type { Trace } from './report.js';
import { paperCells } from './shrink.js';
import type { Growth } from './speed.js';
import { trueBoards } from './trace.js';

export interface Clues extends Conclusion {
  readonly rule: RuleId | null;
  readonly trial: Trial;
  readonly effects: readonly Effect[];
  readonly trace: Trace | null;
  readonly language: LanguageId | undefined;
}

/** The usual causes of these rules are about size or time, so they fit a crash or a time-out too. */
const ABOUT_SIZE: readonly RuleId[] = ['search-ends', 'wide-rows', 'deep-recursion'];
/** These rules are about the test for a win and the counting, which cannot make or lose a board. */
const ABOUT_WINS: readonly RuleId[] = ['any-order', 'only-moo', 'every-line', 'distinct-boards'];
/** Turning or moving a maze is bound to matter to a program that breaks one of these, so it suggests nothing. */
const ABOUT_PLACES: readonly (RuleId | null)[] = ['four-directions', 'wide-rows', 'coordinates'];
/** In the mazes of these rules, and in random ones, Bessie has a choice of papers. */
const WITH_CHOICES: readonly (RuleId | null)[] = ['branches', 'board-in-state', 'long-walks', null];

const SAME_GAME: readonly ChangeKind[] = ['size', 'position', ...TURNS];

const TURNING = 'Turning or mirroring a maze changes which way your search tries first.';
const LEFT_BEHIND =
  'Does one try leave a letter or a "visited" mark behind that spoils the next try? If you undo letters, is exactly that step undone before every return?';

const ABOUT_CHANGES: Readonly<Record<ChangeKind, readonly string[]>> = {
  position: [
    ASK.reading,
    'Which rows and columns does your program let Bessie use? Are the first and the last among them?',
  ],
  mirror: [`${TURNING} ${LEFT_BEHIND}`],
  'quarter-turn': [
    `${TURNING} ${LEFT_BEHIND}`,
    'Does your program mix up rows and columns anywhere, or treat them differently?',
  ],
  'paper-beyond': [ASK.writeFirst],
  floor: [
    ASK.floor,
    'What happens when Bessie steps straight from one paper, or from the start, onto a paper?',
    ASK.writeFirst,
  ],
  size: [
    'Do your loops, and your test for "inside the maze", reach the last row and the last column?',
    ASK.reading,
  ],
  twin: [ASK.twins],
  'unreachable-paper': ['Bessie cannot walk to that paper. How does your program come to use it?'],
  'spare-paper': [
    'What does your program do at that paper, and with the boards that have its letter?',
  ],
  squares: [
    'Does your program treat all nine squares alike when it stores a board, compares two boards and looks for MOO?',
  ],
};

const AS_A_NUMBER =
  'Could the board be one number, with a base-3 digit for each square (0 for empty, 1 for M, 2 for O)?';
const COST_OF_A_STATE: Readonly<Record<LanguageId, string>> = {
  c: `What does one state cost you? ${AS_A_NUMBER} Then "visited" can be a plain array.`,
  cpp: `What does one state cost you? A set, a map, a string or a copied vector is slow at this size. ${AS_A_NUMBER} Then "visited" can be a plain array.`,
  java: `What does one state cost you? A String, a new object, a HashSet entry or a call of List.contains for each is slow at this size. ${AS_A_NUMBER} Then "visited" can be a boolean array.`,
  python: `What does one state cost you? In Python it is slow to build strings or tuples, to copy lists, and to call pop(0) on a list. ${AS_A_NUMBER} Then "visited" can be a bytearray, which is a compact list of small numbers.`,
};
const ONCE_FOR_EACH_BOARD =
  'Do you look for MOO at every step? There are only 19,683 boards, so could you work that out once for each, and keep it in a table?';
const SKIP_THE_FLOOR =
  'Most states are on floor, where the board cannot change. Could you first list, for the start and for each paper, the papers that Bessie can reach over floor alone? Then your search can step straight from paper to paper.';

export function speedHints(growth: Growth, language: LanguageId = 'c'): string[] {
  const costs =
    language === 'python'
      ? [
          COST_OF_A_STATE.python,
          `Python is rarely fast enough to visit every cell with every board, however tidy the code. ${SKIP_THE_FLOOR}`,
          ONCE_FOR_EACH_BOARD,
        ]
      : [COST_OF_A_STATE[language], ONCE_FOR_EACH_BOARD, SKIP_THE_FLOOR];
  switch (growth) {
    case 'steady':
      return [...costs, ASK.manySearches, ASK.repeats];
    case 'slower':
      return [ASK.manySearches, ...costs];
    case 'faster':
      return [
        ASK.repeats,
        'Does it look through a list at every step, for example to see whether a state is visited? That gets slower as the list grows.',
        ASK.manySearches,
        COST_OF_A_STATE[language],
      ];
  }
}

function aboutFault({ kind, line }: Pick<Fault, 'kind' | 'line'>): string {
  const place = line ? `on line ${line}` : 'in your program';
  switch (kind) {
    case 'missing-return':
      return 'Does anything use what that function returns? If not, should its type be void?';
    case 'file':
      return 'The judge gives the maze on standard input. Which file does your program open?';
    case 'division':
      return `What do you divide by ${place}, with / or %, and when can that be 0?`;
    case 'input':
      return `What does your program expect to read ${place}, and what is in the input at that point?`;
    case 'index':
      return `How small and how large can an index ${place} get? How long is the array or list at that moment, and can it be empty?`;
    default:
      return `Print the values used ${place}, just before they are used. Which is not what you expected?`;
  }
}

function aboutSymptom({ trial, rule, language }: Clues): string[] {
  const { ending, verdict, run, fault } = trial;
  if (ending === 'memory')
    return [
      'How many bytes do your largest arrays and collections take?',
      ...(rule === 'speed' ? speedHints('steady', language) : []),
    ];
  if (ending === 'stack') return [];
  if (fault) return [aboutFault(fault)];
  if (ending === 'crash' && run.status?.includes('SIGFPE'))
    return [aboutFault({ kind: 'division' })];
  if (ending === 'crash' && run.status?.includes('SIGSEGV')) return [aboutFault({ kind: 'index' })];
  if (ending === 'stalled') return ['What could your program be waiting for?'];
  if (ending === 'timeout' && rule === 'runs')
    return [
      'There is nothing to search in this maze. Does one of your loops never end? Check that each loop changes what its condition tests.',
      'Does a loop do a huge amount of work whatever the maze is? Print a line before and after each loop to see which one is slow.',
    ];
  if (ending === 'flood')
    return ['Look at the last lines that it printed. Is it stuck in a loop?', ASK.repeats];
  if (verdict !== 'bad-output') return [];
  return run.stdout.trim() === ''
    ? ['Does your program get to the line that prints the answer, on this maze too?']
    : ['The judge compares your whole output with one number. What else do you print?'];
}

const countsTooMany = ({ printed = 0, expected }: Trial): boolean => printed > expected;

/** For a program whose board lines show that it met exactly the right boards. */
function aboutCounting(trial: Trial): string[] {
  return countsTooMany(trial)
    ? [
        'Which of your boards does your test for a win accept? Does each of them spell MOO?',
        'Can your program count one board twice?',
      ]
    : [
        'Give each winning board of this maze to your test for a win. Does it say yes to all of them?',
        'Is each win counted, and still counted at the end? Can two different boards be mistaken for one?',
      ];
}

function aboutTrace(trace: Trace | null): string[] {
  if (trace?.extra)
    return [
      'Where in your program is the extra board made, and from which board?',
      'Does each step write only its own letter, in its own square? Is only that letter removed when your search backs up?',
    ];
  if (!trace?.missing) return [];
  return trace.lostAt === null
    ? ['Follow the walk to the missing board. Why does your program never take that walk?']
    : [
        'Follow the walk to the missing board. Why does your search not take its last step, or not write that letter?',
      ];
}

/** Two games can differ after the same number of letters. */
function offersAChoice(maze: Maze): boolean {
  const counts = [...trueBoards(maze)].map(letterCount);
  return new Set(counts).size < counts.length;
}

/**
 * It finds too few boards where Bessie has a choice, and the runs point away from a small slip: either
 * its answer depends on which way it tries first, or it is right wherever choices do not matter.
 */
export function mayNeverGoBack(clues: Clues): boolean {
  const { trial, rule, mistake, effects, failsOnlyWithChoices = false } = clues;
  if (trial.verdict !== 'wrong-answer' || countsTooMany(trial) || trial.fault) return false;
  if (!WITH_CHOICES.includes(rule) || mistake) return false;
  const movedBy = (...kinds: ChangeKind[]): boolean =>
    effects.some(({ kind }) => kinds.includes(kind));
  // If the names of the squares matter, it mixes boards up, which is a small slip.
  if (!offersAChoice(trial.maze) || movedBy('squares')) return false;
  return failsOnlyWithChoices || movedBy(...TURNS);
}

/** Adding or changing cells makes another game. That says less than a broken rule does, once a first win has been counted. */
function saysMoreThan(rule: RuleId | null, kind: ChangeKind): boolean {
  return (
    SAME_GAME.includes(kind) || (!PAPER_CHANGES.includes(kind) && (!rule || rule === 'one-win'))
  );
}

function aboutEffects({ effects, rule, mistake }: Clues, when: 'early' | 'late'): string[] {
  if (mistake || ABOUT_PLACES.includes(rule)) return [];
  const mending = effects.filter(({ mends }) => mends);
  // One wrong answer in place of another says something only if the game is exactly the same.
  const telling =
    mending.length > 0 ? mending : effects.filter(({ kind }) => SAME_GAME.includes(kind));
  const kinds = [...new Set(telling.map(({ kind }) => kind))];
  // A turn moves the cells too, so it suggests something of its own only if no simpler change did.
  const simplest = kinds.find((kind) => SAME_GAME.includes(kind));
  return kinds
    .filter((kind) => !TURNS.includes(kind) || kind === simplest)
    .filter((kind) => kind !== 'spare-paper' || !rule)
    .slice(0, 2)
    .filter((kind) => saysMoreThan(rule, kind) === (when === 'early'))
    .flatMap((kind) => ABOUT_CHANGES[kind]);
}

function usualCauses({ trial, rule, trace, rulesOutUsualCauses }: Clues): string[] {
  if (!rule || rulesOutUsualCauses) return [];
  if (trial.verdict !== 'wrong-answer' && !ABOUT_SIZE.includes(rule)) return [];
  if ((trace?.extra ?? trace?.missing) && ABOUT_WINS.includes(rule)) return [];
  const opposite = countsTooMany(trial) ? 'too few' : 'too many';
  return RULES[rule].hints.filter(({ only }) => only !== opposite).map(({ text }) => text);
}

function aboutDirection({ trial, rule, mistake }: Clues): string[] {
  if (trial.verdict !== 'wrong-answer' || mistake) return [];
  if (countsTooMany(trial)) {
    const canPlayOn = trial.expected > 0 && paperCells(trial.maze).length > 3;
    const each =
      'Print each board that you count. Does it spell MOO, can Bessie really make it, and is it counted only once?';
    return [...(canPlayOn ? [ASK.playsOn] : []), ...(rule ? [] : [each])];
  }
  const givesUp =
    'Follow the walk to a win that it misses. Does your search skip a step, or give up on a board that could still win?';
  return rule ? [] : [givesUp, ...(trial.expected > 1 ? [ASK.goesBack, ASK.sameBoard] : [])];
}

export function hintsFor(clues: Clues): string[] {
  const { trial, trace, rule } = clues;
  const counting = trial.verdict === 'wrong-answer' && trace?.agrees ? aboutCounting(trial) : [];
  // Without its winning boards we saw only part of its search, so the other causes still stand.
  if (counting.length > 0 && trace?.boards.some(({ board }) => winningLines(board).length > 0))
    return [...aboutSymptom(clues), ...counting];
  const turnMatters = clues.effects.slice(0, 1).some(({ kind }) => TURNS.includes(kind));
  const hints = [
    ...aboutSymptom(clues),
    ...aboutTrace(trace),
    ...counting,
    ...(mayNeverGoBack(clues) ? [ASK.goesBack, ...aboutEffects(clues, 'early').slice(0, 1)] : []),
    ...(clues.hints ?? []),
    // With no rule to go by, a count that is too high says more than a turn of the maze does.
    ...(!rule && countsTooMany(trial) && turnMatters ? aboutDirection(clues) : []),
    ...aboutEffects(clues, 'early'),
    // A count that is too high at a fork is more often playing on than one of the rule's own causes.
    ...(rule && WITH_CHOICES.includes(rule) && countsTooMany(trial) ? aboutDirection(clues) : []),
    ...usualCauses(clues),
    ...aboutEffects(clues, 'late'),
    ...aboutDirection(clues),
  ];
  if (hints.length > 0) return [...new Set(hints)];
  return ['Run your program on this maze, and print as it goes. How far does it get?'];
}
