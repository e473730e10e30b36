/** What `check` says. */

import { solveMaze } from '../../api/solve.js';
import { counted, formatNumber } from '../../messages/words.js';
import type { Board } from '../../model/board.js';
import { formatLink } from '../../model/link.js';
import { formatMaze } from '../../model/maze.js';
import { censusOf } from '../../model/study.js';
import { builtFile } from '../page.js';
import { indent } from '../terminal.js';
import { boardRows } from '../walk-text.js';
import { SMALL_SIZE } from './battery.js';
import type { Failure, Findings } from './examine.js';
import type { Trial } from './trial.js';

/** The (cell, board) states of the contest's test 10. */
const CONTEST_STATES = 2_800_000;
const BOARDS_SHOWN = 12;

/** Keeps both ends of a long text. */
function abridge(text: string, most: number): string {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => (line.length > 200 ? `${line.slice(0, 200)}...` : line));
  if (lines.length > most) lines.splice(most / 2, lines.length - most, '...');
  return lines.join('\n');
}

function describeBadOutput({ outcome }: Trial): string {
  if (outcome.stopped) return 'Too much output: the program kept printing, and was stopped.';
  if (outcome.stdout.trim() === '') {
    return 'No output: the program printed nothing. It must read standard input and write standard output, not files such as maze.in.';
  }
  return 'Extra output: the program must print one whole number and nothing else. Send debugging lines to standard error.';
}

function describeTimeout({ trial, failedOn, passed, seconds }: Failure): string {
  const headline = `Time-out: the program was still running after ${seconds} s.`;
  if (failedOn === 'small')
    return `${headline} The maze is tiny, so look for a loop or a search that never ends.`;
  const states = censusOf(trial.maze).cellStates;
  const comparison =
    states > CONTEST_STATES
      ? "heavier than the contest's largest test (2.8 million), so the program may still pass there"
      : "no heavier than the contest's largest test (2.8 million), so it would be too slow there too";
  return `${headline}\nEvery finished answer was right (${counted(passed, 'maze')}).\nThis maze has ${formatNumber(states)} (cell, board) states: ${comparison}.`;
}

function headline(failure: Failure): string {
  const { signal, exitCode } = failure.trial.outcome;
  switch (failure.verdict) {
    case 'wrong-answer':
      return 'Wrong answer.';
    case 'crash':
      return `Crash: the program ended with ${signal ? `signal ${signal}` : `exit code ${exitCode}`}.`;
    case 'timeout':
      return describeTimeout(failure);
    case 'bad-output':
      return describeBadOutput(failure.trial);
  }
}

function describeBoards(boards: readonly Board[]): string {
  if (boards.length === 0) return 'This maze has no winning board.';
  const shown = boards.slice(0, BOARDS_SHOWN).map(boardRows);
  const rows = [0, 1, 2].map((row) => shown.map((board) => board[row]).join('   '));
  const more = boards.length > BOARDS_SHOWN ? `, the first ${BOARDS_SHOWN}` : '';
  return `The winning boards${more}:\n${indent(rows.join('\n'))}`;
}

function describeCause({ verdict, mistake, failedOn, trial, passed }: Failure): string {
  if (mistake) return `Likely mistake: ${mistake.title} (${mistake.id}).\nHint: ${mistake.hint}`;
  if (verdict === 'timeout' || verdict === 'bad-output') return '';
  if (/\.in\b|FileNotFound/.test(trial.outcome.stderr)) {
    return 'No known mistake matches. The program seems to open a file, but the maze comes on standard input.';
  }
  if (verdict === 'crash' && passed === 0) {
    return 'No known mistake matches. This is the simplest maze of all, so look at how it is read: it comes on standard input, not from a file such as maze.in.';
  }
  if (failedOn === 'small' || trial.maze.size <= SMALL_SIZE) return 'No known mistake matches.';
  return 'No known mistake matches. The small mazes were all right, so look at what grows with N: array sizes, keys made from coordinates, and the depth of recursion.';
}

function describeFailure(failure: Failure): string {
  const { maze, expected, outcome } = failure.trial;
  const got = abridge(outcome.stdout, 6).replaceAll('\n', '\n          ') || '(nothing)';
  const sections = [
    headline(failure),
    `It fails on this maze:\n${indent(formatMaze(maze))}`,
    `Expected: ${expected}\nGot:      ${got}`,
    outcome.stderr.trim() && `Its standard error:\n${indent(abridge(outcome.stderr, 12))}`,
    describeBoards(solveMaze(maze).boards),
    describeCause(failure),
    `To watch the walks, open this in a browser, or paste the maze into the page of "maze-tac-toe serve":\n  ${builtFile('index.html')}${formatLink(maze)}`,
  ];
  return sections.filter(Boolean).join('\n\n');
}

export function describeFindings(findings: Findings): string {
  if (findings.verdict === 'pass')
    return `Passed: the right answer on all ${findings.passed} mazes.`;
  if (findings.verdict !== 'compile-error') return describeFailure(findings);
  return `Compile error:\n${indent(abridge(findings.compilerOutput, 30))}`;
}

export function findingsAsJson(findings: Findings): object {
  const failure = 'trial' in findings ? findings : undefined;
  const trial = failure?.trial;
  return {
    verdict: findings.verdict,
    maze: trial ? formatMaze(trial.maze) : null,
    expected: trial?.expected ?? null,
    got: trial ? (trial.printed ?? trial.outcome.stdout.trim().slice(0, 1000)) : null,
    mistakes: failure?.mistake ? [failure.mistake.id] : [],
  };
}
