/** The sheet that the coach keeps. */

import { RULES } from '../../check/ladder/rules.js';
import type { Rung } from '../../check/ladder/rung.js';
import { counted, formatNumber } from '../../messages/words.js';
import { solveMaze } from '../../model/solution.js';
import { type Exercise, sheet, walks } from './sheet.js';

export interface Test extends Rung {
  readonly answer: number;
}

function answer({ name, maze }: Exercise): string {
  const boards = counted(solveMaze(maze).count, 'winning board');
  return `<section class="size-${maze.size}"><h2>${name}: ${boards}</h2>${walks(maze)}</section>`;
}

function row({ answer, rule, says }: Test, index: number): string {
  const cells = [
    index + 1,
    formatNumber(answer),
    `${RULES[rule].title} <code>${rule}</code>`,
    says,
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

export function answerKey(exercises: readonly Exercise[], tests: readonly Test[]): string {
  const [a, b, ...others] = exercises.map(answer);
  return sheet(
    'Maze Tac Toe: answer key',
    'Each board is drawn with a shortest walk to it.',
    `<div class="side-by-side">${a}${b}</div>
${others.join('\n')}
<section><h2>The tests</h2>
<p>They go from the simplest rule up, so the first test that a program fails is the one to look at.</p>
<table><thead><tr><th>Test</th><th>Answer</th><th>The rule that it tries</th><th>Its point</th></tr></thead>
<tbody>${tests.map(row).join('\n')}</tbody></table></section>`,
  );
}
