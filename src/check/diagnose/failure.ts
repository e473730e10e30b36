/** Puts a run into words, and finds the walk that shows a failure's point. */
import { DIRECTIONS, type GameState, newGame, step } from '../../model/game.js';
import type { Maze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { walkCells } from '../../model/walk.js';
import { hasNumbers } from '../judge/answer.js';
import { ranOut, type Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../languages/limits.js';
import type { Failure, Outcome } from './report.js';

const BOARDS_COMPARED = 12;

const SIGNALS: Readonly<Record<string, string>> = {
  SIGFPE: 'an impossible sum, such as a division by zero',
  SIGSEGV: 'a use of memory that is not its own',
  SIGABRT: 'a failed check, or an exception that nothing caught',
};

export interface Heading {
  /** The kind of result, such as "Wrong answer". */
  readonly label: string;
  /** What the program did. */
  readonly title: string;
  /** What the title leaves out. It may be empty. */
  readonly detail: string;
}

function heading(label: string, did: string, detail = ''): Heading {
  return { label, title: `Your program ${did}`, detail };
}

export function inOneLine({ label, title, detail }: Heading): string {
  return `${label}: ${title.replace(/^Y/, 'y')}. ${detail}`.trim();
}

function howItCrashed({ run }: Trial): string {
  if (run.ending === 'finished') return 'One of its threads ended with an error.';
  const meaning = SIGNALS[/SIG\w+/.exec(run.status ?? '')?.[0] ?? ''];
  return `It ended with ${run.status ?? 'an error'}${meaning ? `, which means ${meaning}` : ''}.`;
}

function finished({ run, verdict, printed, expected }: Trial): Heading {
  if (verdict === 'pass') return heading('Right answer', `answered ${printed}`);
  if (verdict === 'wrong-answer')
    return heading('Wrong answer', `answered ${printed}, but the right answer is ${expected}`);
  const rule = 'It must print one whole number and nothing else.';
  if (hasNumbers(run))
    return heading(
      'Extra output',
      'printed more than an answer',
      `We cannot tell which number is its answer. ${rule}`,
    );
  return run.stdout.trim() === ''
    ? heading('No output', 'printed nothing')
    : heading('No answer', 'printed no number', rule);
}

export function headingOf(trial: Trial, { seconds }: Program): Heading {
  switch (trial.ending) {
    case 'finished':
      return finished(trial);
    case 'crash':
      return heading('Crash', 'crashed', howItCrashed(trial));
    case 'stack':
      return heading(
        'Crash',
        'ran out of stack',
        'This is a stack overflow, which usually means that its recursion went too deep.',
      );
    case 'memory':
      return heading(
        'Crash',
        'ran out of memory',
        `The judge allows ${JUDGE_MEGABYTES} MB of memory.`,
      );
    case 'timeout':
      return heading('Time-out', `was still running after ${seconds} s`);
    case 'stalled':
      return heading('Time-out', 'was waiting, not computing', 'We had to stop it.');
    case 'flood':
      return heading(
        'Too much output',
        'printed too much',
        `We stopped it after ${FLOOD_BYTES >> 20} MB, on the screen or in files.`,
      );
    case 'our-limit':
      return heading('Not checked', 'could not be run on this maze', trial.run.limit);
  }
}

export function describeOutcome(trial: Trial, program: Program): Outcome {
  const { text: maze, expected, printed = null, fault = null, run } = trial;
  const { stdout, stderr } = run;
  const words = headingOf(trial, program);
  // Both answers are shown beside the headline.
  const headline = printed === null ? inOneLine(words) : `${words.label}.`;
  return { maze, headline, expected, got: printed, stdout, stderr, fault, trace: null };
}

/** Where there is no win to walk to, Bessie walks as far as she can without coming back. */
function stroll(maze: Maze): number[] {
  const cells: number[] = [];
  for (let at: GameState | null | undefined = newGame(maze); at; ) {
    const from: GameState = at;
    cells.push(from.cell);
    at = DIRECTIONS.map((way) => step(maze, from, way)).find(
      (to) => to && !cells.includes(to.cell),
    );
  }
  return cells;
}

/** The hardest win is the one most likely to be missed. */
export function tellingWalk(maze: Maze): number[] {
  const { boards } = solveMaze(maze);
  const fullest = [...boards].sort((a, b) => a.split('.').length - b.split('.').length);
  const walks = fullest.slice(0, BOARDS_COMPARED).map((board) => [...walkCells(maze, board)]);
  return walks.sort((a, b) => b.length - a.length)[0] ?? stroll(maze);
}

export const UNEXPLAINED = {
  says: '',
  walk: [],
  findings: [],
  experiments: [],
  hints: [],
  boardLine: null,
} as const;

/** No one walk explains a run that was cut off, so that has none. */
export function describeFailure(trial: Trial, program: Program): Failure {
  const walk = ranOut(trial) ? [] : tellingWalk(trial.maze);
  return { ...describeOutcome(trial, program), ...UNEXPLAINED, walk };
}
