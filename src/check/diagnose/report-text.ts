/** A report as plain text, for a terminal or a message to a coach, and as the command's JSON. */
import { type Board, boardRows } from '../../model/board.js';
import { Route } from '../../model/game.js';
import { type Maze, readMaze } from '../../model/maze.js';
import { narrateStep } from '../../model/narrate.js';
import { solveMaze } from '../../model/solution.js';
import { MISTAKES } from '../ladder/mistakes.js';
import { RULE_IDS, RULES } from '../ladder/rules.js';
import type { Fault } from '../languages/language.js';
import type { Failure, Report, Trace } from './report.js';

const BOARDS_SHOWN = 12;
const STEPS_SHOWN = 12;
const LINES_SHOWN = 60;
const LONGEST_LINE = 200;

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

function describeRules({ held, rule }: Report): Section {
  if (held.length === RULE_IDS.length && !rule) return `All ${held.length} rules held.`;
  const lines = held.map((id) => `ok      ${RULES[id].title}`);
  return titled(
    'The rules, simplest first:',
    ...lines,
    rule && `BROKEN  ${RULES[rule].title} (${rule})`,
  );
}

function describeFault(fault: Fault | null): Section {
  if (!fault?.line) return fault && `What went wrong: ${fault.message}`;
  return titled(`Line ${fault.line}: ${fault.message}`, fault.code || '...');
}

function sideBySide(
  title: string,
  boards: readonly Board[],
  captions: readonly string[] = [],
): Section {
  const columns = boards
    .slice(0, BOARDS_SHOWN)
    .map((board, at) => [...boardRows(board), captions[at] ?? '']);
  const rows = [0, 1, 2, 3].map((row) =>
    columns
      .map((column) => column[row]?.padEnd(6))
      .join('')
      .trimEnd(),
  );
  return titled(
    `${title}${boards.length > BOARDS_SHOWN ? `, the first ${BOARDS_SHOWN}` : ''}:`,
    ...rows,
  );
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

function describeWalk(title: string, maze: Maze, cells: readonly number[]): Section {
  const told = toldSteps(maze, cells);
  return titled(
    title,
    ...told,
    told.length < cells.length - 1 && '(The steps that write nothing are left out.)',
  );
}

function describeTrace(
  maze: Maze,
  { reading, says, boards, extra, before, walk }: Trace,
): Section[] {
  const marks = boards.map((entry) => (entry.extra ? 'EXTRA' : 'right'));
  return [
    titled('Your board lines:', reading, ...says),
    extra &&
      before &&
      sideBySide(
        'The board before the extra one, and the extra one',
        [before, extra],
        ['right', 'EXTRA'],
      ),
    sideBySide(
      'Your boards, in order',
      boards.map(({ board }) => board),
      marks,
    ),
    describeWalk('The shortest walk to the missing board:', maze, walk),
  ];
}

function describeFailure(failure: Failure, { mistake }: Report): Section[] {
  const { says, expected, got, stdout, stderr, fault, trace, boardLine, findings, hints } = failure;
  const maze = readMaze(failure.maze);
  const { boards } = solveMaze(maze);
  const saidMore = stdout.trim() !== String(got);
  return [
    titled(`It fails on this maze${says ? `. ${says}` : ':'}`, failure.maze),
    `Expected: ${expected}\nGot:      ${got ?? (stdout.trim() ? '(see its output)' : '(nothing)')}`,
    describeFault(fault),
    saidMore && titled('Its output:', abridge(stdout, LINES_SHOWN)),
    titled('Its standard error:', abridge(stderr, LINES_SHOWN)),
    sideBySide('The winning boards', boards) || 'This maze has no winning board.',
    !trace?.missing && describeWalk('A walk to follow with your program:', maze, failure.walk),
    findings.join('\n'),
    ...(trace ? describeTrace(maze, trace) : []),
    mistake && `Likely mistake: ${MISTAKES[mistake]} (${mistake}).`,
    titled('Ask yourself:', ...hints.map((hint) => `- ${hint}`)),
    boardLine &&
      titled(
        `To see the first board where your search goes wrong, ${trace ? 'print letters' : 'add this line'} and check again:`,
        boardLine.code,
        boardLine.advice,
      ),
  ];
}

export function reportAsText(report: Report): string {
  const { headline, compileError, failure, warnings, speed } = report;
  const sections: Section[] = [
    titled(headline, compileError?.fault?.code) || headline,
    warnings.map(({ message }) => `Warning: ${message}`).join('\n'),
    compileError && titled('The compiler said:', abridge(compileError.output, 20)),
    describeRules(report),
    ...(failure ? describeFailure(failure, report) : []),
    !warnings.some(({ code }) => code === 'close-to-limit') && speed?.says,
  ];
  return sections.filter(Boolean).join('\n\n');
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
    trace: trace ? { extra: trace.extra, missing: trace.missing } : null,
  };
}
