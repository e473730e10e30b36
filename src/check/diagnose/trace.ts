/**
 * Compares a program's board lines with the boards that real games reach. Whatever its algorithm, a right program meets
 * the same boards on a maze, so the first difference shows a bug that no rule foresaw.
 */
import { CONTEST_MAX_SIZE } from '../../binding/limits.js';
import { counted, printable } from '../../messages/words.js';
import { type Board, EMPTY_BOARD, letterCount, winningLines } from '../../model/board.js';
import { type Maze, readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { boardsAt } from '../../model/study.js';
import type { Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { GAP } from '../languages/limits.js';
import { type BoardLine, boardLines, printsBoardLines } from './board-lines.js';
import { firstMissing, whyExtra } from './differences.js';
import {
  codedReadings,
  hasLetters,
  LETTERS,
  READING_MAZE,
  READING_MAZE_WITH_DECOYS,
  type Reading,
} from './readings.js';
import type { Trace } from './report.js';

const MOST_PICTURES = 300;
/** One search of the reading maze prints fewer lines than this, even with a line for each step that it tries. */
const MANY_LINES = 80;
const SEVERAL_SEARCHES =
  'Your board lines may come from several searches, so we cannot tell at which step things go wrong.';
const USE_LETTERS = 'Print its nine squares as letters, row by row, like this: board MO...O...';

const NOTHING: Trace = {
  reading: '',
  boards: [],
  says: [],
  agrees: false,
  extra: null,
  before: null,
  missing: null,
  walk: [],
  lostAt: null,
};

const wins = (board: Board): boolean => winningLines(board).length > 0;
const quoted = ({ text }: BoardLine): string => `"board${printable(text).slice(0, 50)}"`;

/** Bessie can always walk back, so she can bring every unfinished board to the start. */
export function trueBoards(maze: Maze): Set<Board> {
  return new Set([...boardsAt(maze, maze.start), ...solveMaze(maze).boards]);
}

/** Returns the one way to read `lines`, or a sentence on why there is none. `known` is from the reading maze. */
function chooseReading(lines: readonly BoardLine[], known: readonly BoardLine[]): Reading | string {
  const truth = trueBoards(readMaze(READING_MAZE));
  // A bug may spoil a program's later boards, but its first M and first O are enough to fix the reading.
  const fits = ({ read }: Reading): boolean => {
    const boards = known.map((line) => read(line) ?? '');
    const spoilt = boards.findIndex((board) => !truth.has(board));
    return spoilt < 0 || boards.slice(0, spoilt).some((board) => letterCount(board) > 1);
  };
  const all = [...known, ...lines];
  const formless = all.find(({ squares, text }) => !squares && !/^[\s:=]*-?\d+\s*$/.test(text));
  if (formless && !all.some(hasLetters)) return `We cannot see a board in ${quoted(formless)}.`;
  const lettered =
    all.some(hasLetters) ||
    all.every(({ squares }) => squares?.every((square) => !/^-?\d+$/.test(square)));
  if (lettered) return LETTERS.find(fits) ?? LETTERS[0] ?? '';

  // A program may print false boards from the start. Then only the winning board can fix the reading.
  const showsTheWin = ({ read }: Reading): boolean =>
    known.map(read).some((board) => board && truth.has(board) && wins(board));
  const readings = codedReadings(known);
  const [first, ...others] = readings.filter(readings.some(fits) ? fits : showsTheWin);
  const tried = 'We tried your program on a small maze, to learn what its numbers mean';
  if (!first || known.length === 0)
    return `${tried}. Either its boards are wrong there too, or it writes them in a way that we do not know, so we cannot compare them.`;
  if (others.length === 0) return first;
  const same = lines.every((line) => others.every(({ read }) => read(line) === first.read(line)));
  return same
    ? { ...first, says: 'your numbers in every way that fits, and all give the same boards here' }
    : `${tried}. Several ways of reading them fit, so we cannot compare them.`;
}

/**
 * Some programs search once for each possible board, or for each order of directions. Their lines run
 * together, so the board before another need not be the one that it came from. Such a program prints
 * far too many lines on a tiny maze, or prints more when papers are added that Bessie cannot reach.
 */
async function maySearchAgain(known: readonly BoardLine[], trials: Trials): Promise<boolean> {
  if (known.length > MANY_LINES) return true;
  const { run } = await trials.of(READING_MAZE_WITH_DECOYS);
  return boardLines(run).length !== known.length;
}

export async function traceOf({ maze, run, ending }: Trial, trials: Trials): Promise<Trace | null> {
  if (!printsBoardLines(trials) || maze.size > CONTEST_MAX_SIZE) return null;
  const taught = await trials.of(READING_MAZE);
  const [lines, known] = [boardLines(run), boardLines(taught.run)];
  const reading = chooseReading(lines, known);
  if (typeof reading === 'string') return { ...NOTHING, reading: `${reading} ${USE_LETTERS}` };

  const unread = lines.find((line) => !reading.read(line));
  const printed = lines.flatMap((line) => reading.read(line) ?? []);
  const truth = trueBoards(maze);
  const boards = [...new Set(printed)].map((board) => ({ board, extra: !truth.has(board) }));
  const read = {
    ...NOTHING,
    reading: `We read ${reading.says}.`,
    boards: boards.slice(0, MOST_PICTURES),
  };

  // The student may print before the test for a win, after it or inside it, so we learn which boards to expect.
  const shown = known.flatMap((line) => reading.read(line) ?? []);
  const printsWins = shown.some(wins);
  const onlyWins = printsWins && shown.every(wins);
  const several = await maySearchAgain(known, trials);
  const extra = boards.find((entry) => entry.extra)?.board;
  if (extra) {
    const before = several || onlyWins ? null : (printed[printed.indexOf(extra) - 1] ?? null);
    return { ...read, extra, before, says: whyExtra(maze, extra, before, truth) };
  }
  if (unread)
    return { ...read, says: [`Read that way, ${quoted(unread)} is not a board.`, USE_LETTERS] };
  if (ending !== 'finished' || (run.stdout + run.stderr).includes(GAP))
    return {
      ...read,
      says: [
        'None of the boards that we saw is extra. We did not see them all, so some may be missing.',
      ],
    };

  const due = (board: Board): boolean =>
    wins(board) ? printsWins : !onlyWins && board !== EMPTY_BOARD;
  const seen = new Set(printed);
  const lacking = [...truth].filter((board) => due(board) && !seen.has(board));
  const unfinished = lacking.filter((board) => !wins(board));
  if (lacking.length > 0) {
    const first = firstMissing(maze, unfinished.length > 0 ? unfinished : lacking);
    // Only a search that prints as it goes, and only once, shows the step at which a board was lost.
    const says = [...first.says.slice(0, 1), ...(several ? [SEVERAL_SEARCHES] : [])];
    return { ...read, ...first, ...((several || onlyWins) && { lostAt: null, says }) };
  }
  // One search may have printed a board that another, which needed it, never reached.
  if (several) return { ...read, says: ['No board is extra or missing.', SEVERAL_SEARCHES] };

  const says = [
    `No difference: it printed ${counted(boards.length, 'board')}, with none extra and none missing.`,
  ];
  if (!printsWins) says.push('It does not print winning boards, so those were not compared.');
  if (onlyWins)
    says.push('On a test maze it printed only winning boards, so only those were compared.');
  return { ...read, says, agrees: true };
}
