/**
 * A page for each student, to hand back or print. It needs no other file, and has no script.
 * Everything on it speaks to the student, so advice that is meant for the coach is left out.
 */
import { boardSvg, mazeSvg } from '../../draw/pictures.js';
import { formatNumber } from '../../messages/words.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import {
  type Experiment,
  type Failure,
  HOW_CELLS_ARE_COUNTED,
  type Report,
  WHOLE_SEARCH,
} from '../diagnose/report.js';
import { abridge, toldSteps } from '../diagnose/report-text.js';
import { RULE_IDS, RULES } from '../ladder/rules.js';
import style from './feedback.css';
import type { Mark } from './marks.js';
import { type Content, Markup, markup } from './markup.js';
import { distinct } from './names.js';
import type { Submission } from './submissions.js';

const BOARDS_SHOWN = 8;
const LINES_SHOWN = 20;
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const ONE_FILE = 'Hand in your whole program as one .cpp, .c, .java or .py file.';
const NOT_YOUR_FAULT =
  'The checker could not finish with it. That does not mean that your program is wrong.';

/** Names each student's page, in a way that any system allows. */
export function feedbackNames(submissions: readonly Submission[]): Map<string, string> {
  const students = [...new Set(submissions.map(({ student }) => student))];
  const stems = students.map((student) => {
    const plain = student.normalize().replace(/[^\p{L}\p{M}\p{N} ()-]|^[ -]/gu, '_');
    return [...plain].slice(0, LONGEST_NAME).join('').replace(WINDOWS_DEVICE, '$&_');
  });
  return new Map(distinct(stems).map((stem, index) => [students[index] ?? '', `${stem}.html`]));
}

function printed(title: string, text: string): Content {
  return text.trim() && markup`<h3>${title}</h3><pre>${abridge(text, LINES_SHOWN)}</pre>`;
}

function list(title: string, items: readonly string[]): Content {
  const lines = items.map((item) => markup`<li>${item}</li>`);
  return items.length > 0 && markup`<div class="whole"><h3>${title}</h3><ul>${lines}</ul></div>`;
}

function rulesHeld({ held, rule, verdict }: Report): Content {
  if (verdict === 'not-checked' && held.length === 0) return '';
  const dots = RULE_IDS.map((id) => {
    const state = id === rule ? 'broken' : held.includes(id) && 'held';
    return markup`<i class="${state}"></i>`;
  });
  return markup`<span class="rules-held">${dots} ${held.length} of ${RULE_IDS.length} rules hold</span>`;
}

function answers(expected: number, got: number | null): Content {
  return markup`<dl><div><dt>Right answer</dt><dd>${formatNumber(expected)}</dd></div>
<div><dt>Yours</dt><dd class="${got !== expected && 'wrong'}">${got ?? 'none'}</dd></div></dl>`;
}

/** The right answer is beside the point when the program ran out of time. */
function failingMaze(failure: Failure, showsAnswer: boolean): Content {
  const { expected, got, walk, says } = failure;
  const maze = readMaze(failure.maze);
  const boards = solveMaze(maze).boards.slice(0, BOARDS_SHOWN);
  const more = expected > boards.length && `and ${formatNumber(expected - boards.length)} more`;
  const steps = toldSteps(maze, walk).map((step) => markup`<li>${step.trim()}</li>`);
  return markup`<div class="evidence whole">${new Markup(mazeSvg(maze, { walk }))}<div>
<p>${says}</p>
${showsAnswer && markup`${answers(expected, got)}<p class="boards">${boards.map((board) => new Markup(boardSvg(board)))}${more}</p>`}
${steps.length > 0 && markup`<h3>Follow this walk with your program</h3><ol>${steps}</ol>`}
</div></div>`;
}

function changedMaze({ maze, says }: Experiment): Content {
  return markup`<div class="experiment whole">${new Markup(mazeSvg(readMaze(maze)))}<p>${says}</p></div>`;
}

function whatWeSaw({ experiments: [experiment], findings, trace }: Failure): Content {
  const facts = [...findings, ...(trace?.says ?? [])];
  if (!experiment && facts.length === 0) return '';
  const namesCells = facts.some((fact) => /\brow \d/.test(fact));
  return markup`<h3>What we saw</h3>${experiment && changedMaze(experiment)}
${facts.map((fact) => markup`<p>${fact}</p>`)}
${namesCells && markup`<p class="quiet">${HOW_CELLS_ARE_COUNTED}</p>`}`;
}

function explanation(failure: Failure, { verdict, lesson }: Report): Content {
  const { maze, got, stdout, stderr, hints } = failure;
  return markup`${failingMaze(failure, verdict !== 'timeout')}
${whatWeSaw(failure)}
${lesson?.startAgain && markup`<p class="warning">${WHOLE_SEARCH}</p>`}
${list('Ask yourself', hints)}
<div class="whole"><h3>The maze, to try yourself</h3><pre>${maze}</pre></div>
${stdout.trim() !== String(got) && printed('What it printed', stdout)}
${printed('Its error output', stderr)}`;
}

function listing(text: string, marked: number | undefined): Content {
  const lines = text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((line, index) => markup`<li class="${index + 1 === marked && 'marked'}">${line}</li>`);
  return markup`<h3>Your program</h3><ol class="listing">${lines}</ol>`;
}

function findings(report: Report, source: string): Content {
  const { verdict, title, headline, rule, failure, compileError, warnings, speed } = report;
  const fault = failure?.fault ?? compileError?.fault;
  const line = fault?.line && markup`<b>Line ${fault.line}:</b> `;
  return markup`<h2>${title}</h2>
<p>${headline} ${speed?.says}</p>
${rule && markup`<p><b>The rule to work on:</b> ${RULES[rule].title}</p>`}
${fault && markup`<div class="fault">${!compileError && [line, fault.message]}<pre>${fault.code}</pre></div>`}
${warnings.map(({ message }) => markup`<p class="warning">${message}</p>`)}
${failure && explanation(failure, report)}
${compileError && printed('What the compiler said', compileError.output)}
${verdict !== 'pass' && listing(source, fault?.line)}`;
}

/**
 * When a program held no rule and was not checked, the reason is about the coach's computer, such
 * as a missing compiler. Once it has held some, the report is about the program itself.
 */
function body(mark: Mark): Content {
  if (mark.kind === 'unusable')
    return markup`<h2>This could not be checked</h2><p>${mark.problem.fact} ${ONE_FILE}</p>`;
  if (mark.report.verdict === 'not-checked' && mark.report.held.length === 0)
    return markup`<h2>Your program was not checked</h2><p>${NOT_YOUR_FAULT}</p>`;
  return findings(mark.report, mark.code.text);
}

function section(mark: Mark, hasOthers: boolean): Content {
  const role = mark.isCounted ? 'This one is your mark' : 'This one is not counted';
  return markup`<section class="${mark.report.verdict}">
<p class="file"><span><code>${mark.ownPath}</code> ${hasOthers && markup`<b>${role}</b>`}</span>${rulesHeld(mark.report)}</p>
${body(mark)}
</section>`;
}

function page(student: string, marks: readonly Mark[]): string {
  const countedFirst = marks.toSorted((a, b) => Number(b.isCounted) - Number(a.isCounted));
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${student}: Maze Tac Toe feedback</title>
<style>${new Markup(style)}</style>
<header><h1>${student}</h1><p>Maze Tac Toe</p></header>
<main>${countedFirst.map((mark) => section(mark, marks.length > 1))}</main>
</html>
`.text;
}

/** Gives each page by its file's name. A student with no mark yet gets none. */
export function feedbackPages(
  marks: readonly Mark[],
  names = feedbackNames(marks),
): Map<string, string> {
  const pages = [...names].flatMap(([student, name]): [string, string][] => {
    const own = marks.filter((mark) => mark.student === student);
    return own.length > 0 ? [[name, page(student, own)]] : [];
  });
  return new Map(pages);
}
