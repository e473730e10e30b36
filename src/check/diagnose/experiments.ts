/**
 * Runs a program on changed copies of a maze that it gets wrong. Only copies with the same right
 * answer are used, so any difference in the program's answer is a fact about the program.
 */
import { formatNumber } from '../../messages/words.js';
import type { Board } from '../../model/board.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import { ranOut, type Trial } from '../judge/judge.js';
import type { Trials } from '../judge/trials.js';
import { type Change, type ChangeKind, changesOf } from '../ladder/changes.js';
import type { Experiment } from './report.js';

/** All the experiments on one maze may take this many times the limit for one run. */
const BUDGET_IN_LIMITS = 6;

/** A change that moved the program's answer. */
export interface Effect extends Change {
  readonly got: number;
  /** The program is right on the changed maze. */
  readonly mends: boolean;
}

function keepsAnswer({ kind, maze, square }: Change, { maze: original, expected }: Trial): boolean {
  const { count, boards } = solveMaze(readMaze(maze));
  if (count !== expected || kind !== 'spare-paper') return count === expected;
  // Without a paper, the count can stay by chance, so the wins must be the same apart from its square.
  const apart = (all: readonly Board[]): string =>
    all
      .map((board) => [...board].filter((_, at) => at !== square).join(''))
      .sort()
      .join();
  // Where there is no win, taking a letter away from a false one mends any program.
  return expected > 0 && apart(boards) === apart(solveMaze(original).boards);
}

/** A paper beyond the win shows a win that is noticed too late, so it is tried only when wins are missed. */
function fits({ kind }: Change, { printed = 0, expected }: Trial): boolean {
  return kind !== 'paper-beyond' || printed < expected;
}

/** Changes that make the program right come first, and among those the simplest. */
export async function experimentOn(
  failure: Trial,
  trials: Trials,
  only?: ChangeKind,
): Promise<Effect[]> {
  if (failure.verdict !== 'wrong-answer') return [];
  const changes = changesOf(failure.maze).filter(
    (change) =>
      (!only || change.kind === only) && fits(change, failure) && keepsAnswer(change, failure),
  );
  const effects: Effect[] = [];
  let secondsLeft = BUDGET_IN_LIMITS * trials.program.seconds;
  for await (const trial of trials.each(changes.map(({ maze }) => maze))) {
    const change = changes.find(({ maze }) => maze === trial.text);
    if (change && trial.printed !== undefined && trial.printed !== failure.printed)
      effects.push({ ...change, got: trial.printed, mends: trial.verdict === 'pass' });
    secondsLeft -= trial.run.seconds;
    if (ranOut(trial) || secondsLeft < 0) break;
  }
  return effects.sort((a, b) => Number(b.mends) - Number(a.mends));
}

export function describeEffect({ change, maze, got, mends }: Effect): Experiment {
  const instruction = change.replace(/^./, (letter) => letter.toUpperCase());
  const result = mends ? 'gets it right' : `answers ${formatNumber(got)}, which is wrong too`;
  const says = `${instruction}. The right answer stays the same, but now your program ${result}.`;
  return { change, maze, got, says };
}
