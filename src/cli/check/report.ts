/** What `check` says about one program. */

import { abridge } from '../../diagnose/failure.js';
import { MISTAKES } from '../../diagnose/mistakes.js';
import type { Failure, Fault, Report } from '../../diagnose/report.js';
import { RULE_IDS, RULES } from '../../diagnose/rules.js';
import { type Board, boardRows } from '../../model/board.js';
import { Route } from '../../model/game.js';
import { formatLink } from '../../model/link.js';
import { type Maze, readMaze } from '../../model/maze.js';
import { narrateStep } from '../../model/narrate.js';
import { solveMaze } from '../../model/solution.js';
import { builtFile } from '../page.js';
import { indent } from '../terminal.js';

const BOARDS_SHOWN = 12;
const STEPS_SHOWN = 12;

type Section = string | false | null | undefined;

function titled(title: string, lines: readonly string[]): Section {
  return lines.length > 0 && `${title}\n${indent(lines.join('\n'))}`;
}

function describeRules({ held, rule, verdict }: Report): Section {
  if (held.length === RULE_IDS.length && !rule) return `All ${held.length} rules held.`;
  const lines = held.map((id) => `ok      ${RULES[id].title}`);
  if (rule) lines.push(`BROKEN  ${RULES[rule].title} (${rule})`);
  return verdict !== 'pass' && titled('The rules, simplest first:', lines);
}

function describeFault(fault: Fault | null | undefined): Section {
  if (!fault?.line) return fault && `What went wrong: ${fault.message}`;
  return `Line ${fault.line}: ${fault.message}\n${indent(fault.code ?? '')}`;
}

function describeBoards(boards: readonly Board[]): Section {
  if (boards.length === 0) return 'This maze has no winning board.';
  const shown = boards.slice(0, BOARDS_SHOWN).map(boardRows);
  const rows = [0, 1, 2].map((row) => shown.map((board) => board[row]).join('   '));
  const more = boards.length > BOARDS_SHOWN ? `, the first ${BOARDS_SHOWN}` : '';
  return titled(`The winning boards${more}:`, rows);
}

/** A long walk is told by the steps that write. */
function describeWalk(maze: Maze, route: Route): Section {
  const lines = Array.from({ length: route.steps }, (_, index) => {
    const [before, after] = [route.at(index), route.at(index + 1)];
    const told = route.steps <= STEPS_SHOWN || before.board !== after.board;
    return told ? `${String(index + 1).padStart(2)}. ${narrateStep(maze, before, after)}` : '';
  });
  return titled('A walk to follow with your program:', lines.filter(Boolean));
}

function describeFailure(failure: Failure, { mistake }: Report): Section[] {
  const maze = readMaze(failure.maze);
  const route = new Route(maze, failure.walk);
  const { boards } = solveMaze(maze);
  const board = boards.find((candidate) => candidate === route.at(route.steps).board);
  const got = failure.got ?? (failure.stdout.replaceAll('\n', '\n          ') || '(nothing)');
  return [
    `It fails on this maze${failure.says ? `. ${failure.says}` : ':'}\n${indent(failure.maze)}`,
    `Expected: ${failure.expected}\nGot:      ${got}`,
    describeFault(failure.fault),
    failure.stderr && !failure.fault?.line && titled('Its standard error:', [failure.stderr]),
    describeBoards(boards),
    describeWalk(maze, route),
    failure.findings.join('\n'),
    mistake && `Likely mistake: ${MISTAKES[mistake]} (${mistake}).`,
    titled(
      'Ask yourself:',
      failure.hints.map((hint) => `- ${hint}`),
    ),
    titled('To watch it, open this in a browser:', [
      `${builtFile('index.html')}${formatLink(maze, { board })}`,
    ]),
  ];
}

function describePass({ heaviest, warnings }: Report, cpp: boolean): Section {
  const eleven = warnings.some(({ code }) => code === 'choose-cpp11');
  const lines = [
    heaviest?.finished && `The heaviest maze took ${heaviest.seconds.toFixed(2)} s.`,
    cpp && !eleven && 'Choose C++17 when you submit.',
  ];
  return lines.filter(Boolean).join(' ');
}

export function describeReport(report: Report, cpp: boolean): string {
  const { headline, compileError, failure, warnings, verdict } = report;
  const code = compileError?.fault?.code;
  const sections: Section[] = [
    code ? `${headline}\n${indent(code)}` : headline,
    warnings.map(({ message }) => `Warning: ${message}`).join('\n'),
    compileError && titled('The compiler said:', [abridge(compileError.output, 20)]),
    describeRules(report),
    ...(failure ? describeFailure(failure, report) : []),
    verdict === 'pass' && describePass(report, cpp),
  ];
  return sections.filter(Boolean).join('\n\n');
}

export function reportAsJson(report: Omit<Report, 'verdict'> & { verdict: string }): object {
  const { verdict, failure, mistake, rule, warnings } = report;
  return {
    verdict,
    maze: failure?.maze ?? null,
    expected: failure?.expected ?? null,
    got: failure ? (failure.got ?? failure.stdout.trim()) : null,
    mistakes: mistake ? [mistake] : [],
    rule,
    warnings,
  };
}
