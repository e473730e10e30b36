/** Puts a run into words, and finds the walk that shows a failure's point. */
import { DIRECTIONS, type GameState, newGame, step } from '../../model/game.js';
import type { Maze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { walkCells } from '../../model/walk.js';
import { hasNumbers } from '../judge/answer.js';
import type { Trial } from '../judge/judge.js';
import type { Program } from '../judge/run.js';
import { FLOOD_BYTES, JUDGE_MEGABYTES } from '../languages/limits.js';
import type { Failure, Outcome } from './report.js';

const BOARDS_COMPARED = 12;

const SIGNALS: Readonly<Record<string, string>> = {
  SIGFPE: 'an impossible sum, such as a division by zero',
  SIGSEGV: 'a use of memory that is not its own',
  SIGABRT: 'a failed check, or an exception that nothing caught',
};

function crash({ run }: Trial): string {
  if (run.ending === 'finished') return 'Crash: one of its threads ended with an error.';
  const meaning = SIGNALS[/SIG\w+/.exec(run.status ?? '')?.[0] ?? ''];
  return `Crash: the program ended with ${run.status ?? 'an error'}${meaning ? `, which means ${meaning}` : ''}.`;
}

function finished({ run, verdict }: Trial): [string, string] {
  if (verdict === 'pass') return ['Right answer', 'Right answer.'];
  if (verdict === 'wrong-answer') return ['It gives a wrong answer', 'Wrong answer.'];
  if (hasNumbers(run))
    return [
      'We cannot tell which number is its answer',
      'Extra output: we cannot tell which number is its answer. The program must print one whole number and nothing else.',
    ];
  return run.stdout.trim() === ''
    ? ['It prints no answer', 'No output: the program printed nothing.']
    : [
        'It prints no answer',
        'No answer: the program must print one whole number and nothing else.',
      ];
}

/** A title, and a headline. */
function words(trial: Trial, limit: number): [string, string] {
  switch (trial.ending) {
    case 'finished':
      return finished(trial);
    case 'crash':
      return ['It crashed', crash(trial)];
    case 'stack':
      return [
        'It ran out of stack',
        'Crash: the program ran out of stack, where waiting calls and their variables are kept.',
      ];
    case 'memory':
      return [
        'It ran out of memory',
        `Crash: the program needed more than the judge's ${JUDGE_MEGABYTES} MB of memory.`,
      ];
    case 'timeout':
      return ['It ran out of time', `Time-out: the program was still running after ${limit} s.`];
    case 'stalled':
      return [
        'It was waiting',
        'Time-out: the program was waiting, not computing, and was stopped.',
      ];
    case 'flood':
      return [
        'It prints too much',
        `Too much output: the program wrote over ${FLOOD_BYTES >> 20} MB, to the screen or to files, and was stopped.`,
      ];
    case 'our-limit':
      return ['It was not checked', trial.run.limit ?? ''];
  }
}

export function titleOf(trial: Trial): string {
  return words(trial, 0)[0];
}

export function describeOutcome(trial: Trial, { seconds }: Program): Outcome {
  const { text: maze, expected, printed = null, fault = null, run } = trial;
  const { stdout, stderr } = run;
  const [, headline] = words(trial, seconds);
  return { maze, headline, expected, got: printed, stdout, stderr, fault, trace: null };
}

/** With no win to walk to: as far as she gets without coming back. */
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

export function describeFailure(trial: Trial, program: Program): Failure {
  const unexplained = { says: '', findings: [], experiments: [], hints: [], boardLine: null };
  return { ...describeOutcome(trial, program), walk: tellingWalk(trial.maze), ...unexplained };
}
