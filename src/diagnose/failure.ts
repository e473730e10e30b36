/** Puts a failed run into words, and finds the walk that shows its point. */

import { DIRECTIONS, type GameState, newGame, step } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { solveMaze } from '../model/solution.js';
import { walkCells } from '../model/walk.js';
import { JUDGE_MEGABYTES } from './program.js';
import type { Failure } from './report.js';
import type { Trial } from './trial.js';

const BOARDS_COMPARED = 12;
const LONGEST_LINE = 200;

/** Keeps both ends of a long text. */
export function abridge(text: string, most: number): string {
  const lines = text.trimEnd().split(/\r?\n/);
  if (lines.length > most) lines.splice(most / 2, lines.length - most, '...');
  return lines
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line))
    .join('\n');
}

export function headline({ run, printed }: Trial): string {
  switch (run.ending) {
    case 'crash':
      return `Crash: the program ended with ${run.status ?? 'an error'}.`;
    case 'stack':
      return 'Crash: the program ran out of stack, where waiting calls and their variables are kept.';
    case 'memory':
      return `Crash: the program needed more than the judge's ${JUDGE_MEGABYTES} MB of memory.`;
    case 'timeout':
      return `Time-out: the program was still running after ${run.seconds} s.`;
    case 'stalled':
      return 'Time-out: the program was waiting, not computing, and was stopped.';
    case 'flood':
      return 'Too much output: the program kept printing, and was stopped.';
    case 'finished':
      if (printed !== undefined) return 'Wrong answer.';
      return run.stdout.trim() === ''
        ? 'No output: the program printed nothing.'
        : 'Extra output: the program must print one whole number and nothing else.';
  }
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
function tellingWalk(maze: Maze): number[] {
  const { boards } = solveMaze(maze);
  const fullest = [...boards].sort((a, b) => a.split('.').length - b.split('.').length);
  const walks = fullest.slice(0, BOARDS_COMPARED).map((board) => [...walkCells(maze, board)]);
  return walks.sort((a, b) => b.length - a.length)[0] ?? stroll(maze);
}

export function describeFailure(
  { text, maze, expected, printed, run }: Trial,
  notes: Pick<Failure, 'says' | 'fault' | 'findings' | 'hints'>,
): Failure {
  return {
    maze: text,
    expected,
    got: printed ?? null,
    stdout: abridge(run.stdout, 8),
    stderr: abridge(run.stderr, 12),
    walk: tellingWalk(maze),
    ...notes,
  };
}
