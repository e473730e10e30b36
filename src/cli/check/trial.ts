/** One run of a program on one maze, and its verdict. */

import { solveMaze } from '../../api/solve.js';
import type { Maze } from '../../model/maze.js';
import type { Outcome } from './workshop.js';

export type RunVerdict = 'pass' | 'wrong-answer' | 'crash' | 'timeout' | 'bad-output';

export interface Trial {
  readonly maze: Maze;
  readonly expected: number;
  /** The answer, if the program ended well and printed one number and nothing else. */
  readonly printed: number | undefined;
  readonly verdict: RunVerdict;
  readonly outcome: Outcome;
}

export type Attempt = (maze: Maze) => Promise<Trial>;

export function judge(maze: Maze, outcome: Outcome): Trial {
  const expected = solveMaze(maze).count;
  const failed = (verdict: RunVerdict): Trial => ({
    maze,
    expected,
    printed: undefined,
    verdict,
    outcome,
  });
  if (outcome.stopped) return failed(outcome.stopped === 'timeout' ? 'timeout' : 'bad-output');
  if (outcome.exitCode !== 0) return failed('crash');
  if (!/^-?\d+$/.test(outcome.stdout.trim())) return failed('bad-output');
  const printed = Number(outcome.stdout);
  return {
    maze,
    expected,
    printed,
    verdict: printed === expected ? 'pass' : 'wrong-answer',
    outcome,
  };
}

export function overflowedStack({ outcome }: Trial): boolean {
  return /RecursionError|StackOverflowError|Maximum call stack|stack.overflow|stack level too deep/i.test(
    outcome.stderr,
  );
}

/** Two trials with equal symptoms fail the same way. */
export function symptom(trial: Trial): string {
  const { verdict, printed = 0, expected, outcome } = trial;
  if (verdict === 'wrong-answer') return printed > expected ? 'too many' : 'too few';
  if (verdict === 'crash')
    return `crash ${outcome.signal ?? outcome.exitCode} ${overflowedStack(trial)}`;
  if (verdict === 'bad-output') return `${outcome.stopped} ${outcome.stdout.trim() === ''}`;
  return verdict;
}
