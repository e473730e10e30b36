/** A page for each student, to hand back or print. It needs no other file, and has no script. */
import { boardSvg, mazeSvg } from '../../draw/pictures.js';
import { formatNumber } from '../../messages/words.js';
import { readMaze } from '../../model/maze.js';
import { solveMaze } from '../../model/solution.js';
import type { Failure, Report } from '../diagnose/report.js';
import { abridge, toldSteps } from '../diagnose/report-text.js';
import { RULE_IDS } from '../ladder/rules.js';
import style from './feedback.css';
import type { Mark } from './marks.js';
import { type Content, Markup, markup } from './markup.js';
import { distinct } from './names.js';
import type { Submission } from './submissions.js';

const BOARDS_SHOWN = 8;
const LINES_SHOWN = 20;
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Each student's file, under a name that any system allows. */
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

function meter({ held, rule, verdict }: Report): Content {
  if (verdict === 'not-checked') return '';
  const dots = RULE_IDS.map((id) => {
    const state = id === rule ? 'broken' : held.includes(id) && 'held';
    return markup`<i class="${state}"></i>`;
  });
  return markup`<span class="meter">${dots} ${held.length} of ${RULE_IDS.length} rules hold</span>`;
}

function evidence(failure: Failure): Content {
  const { expected, got, stdout, stderr, walk, findings, hints, trace } = failure;
  const maze = readMaze(failure.maze);
  const boards = solveMaze(maze).boards.slice(0, BOARDS_SHOWN);
  const more = expected > boards.length && `and ${formatNumber(expected - boards.length)} more`;
  const steps = toldSteps(maze, walk).map((step) => markup`<li>${step.trim()}</li>`);
  return markup`<div class="evidence whole">${new Markup(mazeSvg(maze, { walk }))}<div>
<dl><div><dt>Right answer</dt><dd>${formatNumber(expected)}</dd></div>
<div><dt>Yours</dt><dd class="${got !== expected && 'wrong'}">${got ?? 'none'}</dd></div></dl>
<p class="boards">${boards.map((board) => new Markup(boardSvg(board)))}${more}</p>
${steps.length > 0 && markup`<h3>Follow this walk with your program</h3><ol>${steps}</ol>`}
</div></div>
${[...findings, ...(trace?.says ?? [])].map((finding) => markup`<p>${finding}</p>`)}
${list('Ask yourself', hints)}
<div class="whole"><h3>The maze, to try yourself</h3><pre>${failure.maze}</pre></div>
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

/** Only the file's own name is shown, as its folders could be named after anyone. */
function section({ file, code, report }: Mark): Content {
  const { verdict, title, headline, failure, compileError, warnings, speed } = report;
  const fault = failure?.fault ?? compileError?.fault;
  const place = fault?.line && markup`<b>Line ${fault.line}:</b> `;
  const failed = verdict !== 'pass' && verdict !== 'not-checked';
  return markup`<section class="${verdict}">
<p class="file"><code>${file.split(/[\\/]/).at(-1)}</code>${meter(report)}</p>
<h2>${title}</h2>
<p>${headline} ${failure?.says ?? speed?.says}</p>
${fault && markup`<div class="fault">${!compileError && [place, fault.message]}<pre>${fault.code}</pre></div>`}
${warnings.map(({ message }) => markup`<p class="warning">${message}</p>`)}
${failure && evidence(failure)}
${compileError && printed('What the compiler said', compileError.output)}
${failed && code && listing(code.text, fault?.line)}
</section>`;
}

function page(student: string, marks: readonly Mark[]): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${student}: Maze Tac Toe feedback</title>
<style>${new Markup(style)}</style>
<header><h1>${student}</h1><p>Maze Tac Toe</p></header>
<main>${marks.map(section)}</main>
</html>
`.text;
}

/** By file name, for the students who have a mark. */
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
