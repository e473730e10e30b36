/** Narrows the gallery to the boards that win on one line. */
import { html, nothing, type TemplateResult } from 'lit';
import { boardRowViewBox, boardRules, linesPath } from '../../../src/draw/board.js';
import { counted, formatNumber } from '../../../src/messages/words.js';
import { type Board, LINE_NAMES, winningLines } from '../../../src/model/board.js';
import { type Choice, choices } from '../../widgets/controls.js';

type Line = number | undefined;

function lineIcon(line: number): TemplateResult {
  return html`<svg viewBox=${boardRowViewBox(1)} aria-hidden="true"><path d=${boardRules()} /><path class="line" d=${linesPath([line])} /></svg>`;
}

export class LineFilter {
  readonly #all: readonly Board[];
  readonly #byLine: Board[][] = LINE_NAMES.map(() => []);
  readonly #options: Choice<Line>[] = [{ value: undefined, label: 'All lines' }];

  constructor(boards: readonly Board[]) {
    this.#all = boards;
    for (const board of boards)
      for (const line of winningLines(board)) this.#byLine[line]?.push(board);
    this.#byLine.forEach(({ length }, line) => {
      const label = `Wins on the ${LINE_NAMES[line]} (${formatNumber(length)})`;
      if (length > 0) this.#options.push({ value: line, label, content: lineIcon(line) });
    });
  }

  /** With no line, all of them. */
  boardsOn(line: Line): readonly Board[] {
    return line === undefined ? this.#all : (this.#byLine[line] ?? []);
  }

  render(line: Line, choose: (line: Line) => void): TemplateResult {
    const share = `${formatNumber(this.boardsOn(line).length)} of ${counted(this.#all.length, 'board')}`;
    return html`${choices('Filter by winning line', this.#options, line, choose, 'line-filter')}
      ${line === undefined ? nothing : html`<p class="filter-summary">${share}: the ${LINE_NAMES[line]}</p>`}`;
  }
}
