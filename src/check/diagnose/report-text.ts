/**
 * A report as plain text, for a terminal or a message to a coach, and as the command's JSON. The text
 * reads from the top down: what happened, the maze, what we saw, and what to ask next. It aims to fit
 * one screen, so long output is cut and a large second maze is left to the JSON.
 */
import type { Board } from '../../model/board.js';
import { directionBetween, Route } from '../../model/game.js';
import { cellText, type Maze, paperAt, readMaze } from '../../model/maze.js';
import { narrateStep } from '../../model/narrate.js';
import { solveMaze } from '../../model/solution.js';
import { MISTAKES } from '../ladder/mistakes.js';
import { RULE_IDS, RULES } from '../ladder/rules.js';
import type { Fault } from '../languages/language.js';
import { withoutBoardLines } from './board-lines.js';
import {
  CHAPTER_TITLES,
  type Failure,
  HOW_CELLS_ARE_COUNTED,
  type Report,
  WHOLE_SEARCH,
} from './report.js';

const BOARDS_SHOWN = 6;
const STEPS_SHOWN = 12;
const OUTPUT_LINES = 6;
const COMPILER_LINES = 20;
const HINTS_SHOWN = 5;
const LONGEST_LINE = 200;
/** Two mazes are both drawn if they have no more rows than this between them. */
const ROWS_OF_TWO_MAZES = 20;

type Section = string | false | null | undefined;

/** Keeps both ends of a long text. */
export function abridge(text: string, most: number): string {
  const lines = text.trimEnd().split(/\r?\n/);
  if (lines.length > most) lines.splice(most / 2, lines.length - most, '...');
  return lines
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line))
    .join('\n');
}

function titled(title: string, ...lines: Section[]): Section {
  const body = lines.filter(Boolean).join('\n').trimEnd();
  return body && `${title}\n${body.replace(/^/gm, '  ')}`;
}

function paragraph(...lines: Section[]): string {
  return lines.filter(Boolean).join('\n');
}

function withCounting(text: string): string {
  return /\brow \d+, column/.test(text) ? `${text} (${HOW_CELLS_ARE_COUNTED})` : text;
}

function describeRule({ rule, mistake }: Report): Section {
  return paragraph(
    rule && `This maze tests the rule: ${RULES[rule].title} (${rule}).`,
    mistake && `Likely mistake: ${MISTAKES[mistake]} (${mistake}).`,
  );
}

function describeFault(fault: Fault | null): Section {
  if (!fault?.line) return fault && `What went wrong: ${fault.message}`;
  return titled(`Line ${fault.line}: ${fault.message}`, fault.code || '...');
}

/** A long walk is told by the steps that write. */
export function toldSteps(maze: Maze, cells: readonly number[]): string[] {
  const route = new Route(maze, cells);
  const lines = Array.from({ length: route.steps }, (_, index) => {
    const [before, after] = [route.at(index), route.at(index + 1)];
    const told = route.steps <= STEPS_SHOWN || before.board !== after.board;
    return told && `${String(index + 1).padStart(2)}. ${narrateStep(maze, before, after)}`;
  });
  return lines.filter((line) => line !== false);
}

/** Such as "east to M11, south twice to O12". */
function inDirections(maze: Maze, cells: readonly number[]): string {
  const legs: { way: string; steps: number; paper: string }[] = [];
  for (const [index, cell] of cells.slice(1).entries()) {
    const way = directionBetween(cells[index] ?? cell, cell);
    const paper = paperAt(maze, cell) === undefined ? '' : ` to ${cellText(maze, cell)}`;
    const last = legs.at(-1);
    if (last?.way === way && !last.paper) Object.assign(last, { steps: last.steps + 1, paper });
    else legs.push({ way: `${way}`, steps: 1, paper });
  }
  const told = legs.map(({ way, steps, paper }) => `${steps > 1 ? `${steps} ` : ''}${way}${paper}`);
  if (told.length > 2 * STEPS_SHOWN) told.splice(STEPS_SHOWN, told.length - 2 * STEPS_SHOWN, '...');
  return told.join(', ');
}

function describeWins(maze: Maze, { walk, trace }: Failure): Section {
  const { boards } = solveMaze(maze);
  const named = (board: Board): string => `[${board}]`;
  const more = boards.length > BOARDS_SHOWN ? ` and ${boards.length - BOARDS_SHOWN} more` : '';
  const cells = trace?.missing ? trace.walk : walk;
  const route = new Route(maze, cells);
  return paragraph(
    boards.length > 0 &&
      `The winning boards, each written row by row: ${boards.slice(0, BOARDS_SHOWN).map(named).join(' ')}${more}`,
    route.steps > 0 &&
      `${boards.length > 0 || trace?.missing ? 'A walk to' : 'No walk wins here. This one, for example, gives'} ${named(route.at(route.steps).board)}: ${inDirections(maze, cells)}.`,
  );
}

function describeMaze(failure: Failure, { verdict, rule }: Report): Section {
  const maze = readMaze(failure.maze);
  // Nobody traces a maze that is there for its weight.
  if ((rule === 'speed' || verdict === 'bad-output') && maze.size > ROWS_OF_TWO_MAZES)
    return `The maze is ${maze.size}×${maze.size}, too large to show here. ${failure.says}`.trim();
  return paragraph(
    titled(failure.says ? `The maze. ${withCounting(failure.says)}` : 'The maze:', failure.maze),
    verdict === 'wrong-answer' && describeWins(maze, failure),
  );
}

function describeOutput({ stdout, stderr, got, fault, trace }: Failure): Section {
  const rest = (text: string): string => (trace?.boards.length ? withoutBoardLines(text) : text);
  return paragraph(
    rest(stdout).trim() !== String(got) &&
      titled('Its output:', abridge(rest(stdout), OUTPUT_LINES)),
    // A fault with a line already says what the stack trace does.
    !fault?.line && titled('Its standard error:', abridge(rest(stderr), OUTPUT_LINES)),
  );
}

function describeExperiment({ experiments: [first], maze }: Failure): Section {
  if (!first) return undefined;
  const rows = Number.parseInt(maze, 10) + Number.parseInt(first.maze, 10);
  const says = withCounting(first.says);
  return rows <= ROWS_OF_TWO_MAZES ? titled(says, first.maze) : says;
}

function describeFailure(failure: Failure, report: Report): Section[] {
  const { fault, trace, boardLine, findings, hints } = failure;
  const { speed, lesson } = report;
  return [
    paragraph(failure.headline, describeFault(fault), describeRule(report)),
    paragraph(describeMaze(failure, report), describeOutput(failure)),
    paragraph(
      speed?.finished === false && speed.says,
      ...findings,
      describeExperiment(failure),
      trace && titled('Your board lines:', trace.says.join(' '), trace.reading),
    ),
    paragraph(
      titled('Ask yourself:', ...hints.slice(0, HINTS_SHOWN).map((hint) => `- ${hint}`)),
      lesson?.startAgain && WHOLE_SEARCH,
      lesson &&
        (lesson.startAgain || report.rule === 'speed') &&
        `The chapter "${CHAPTER_TITLES[lesson.chapter]}", under Learn in the page, shows how.`,
    ),
    boardLine &&
      titled(
        `To see the first board where your search goes wrong, ${trace ? 'print letters' : 'add this line'} and check again:`,
        boardLine.code,
        boardLine.advice,
      ),
  ];
}

function describeResult({ verdict, title, headline, compileError, speed }: Report): Section[] {
  if (compileError)
    return [
      titled(headline, compileError.fault?.code) || headline,
      titled('The compiler said:', abridge(compileError.output, COMPILER_LINES)),
    ];
  if (verdict !== 'pass') return [`${title}. ${headline}`];
  return [paragraph(`Passed: all ${RULE_IDS.length} rules held. ${headline}`, speed?.says)];
}

export function reportAsText(report: Report): string {
  const { failure, warnings } = report;
  const [lead, ...rest] = failure ? describeFailure(failure, report) : describeResult(report);
  const cautions = warnings.map(({ message }) => `Warning: ${message}`);
  return [paragraph(lead, ...cautions), ...rest].filter(Boolean).join('\n\n');
}

export function reportAsJson({ verdict, failure, mistake, rule, warnings }: Report): object {
  const trace = failure?.trace;
  return {
    verdict,
    maze: failure?.maze ?? null,
    expected: failure?.expected ?? null,
    got: failure ? (failure.got ?? abridge(failure.stdout, 8).trim()) : null,
    mistakes: mistake ? [mistake] : [],
    rule,
    warnings,
    experiments: failure?.experiments.map(({ change, maze, got }) => ({ change, maze, got })) ?? [],
    trace: trace ? { extra: trace.extra, missing: trace.missing } : null,
  };
}
