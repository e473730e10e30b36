/** Narrows the gallery to the boards that win on one line. */
import { html, nothing, type TemplateResult } from 'lit';
import { boardRowViewBox, boardRules, linesPath } from '../../src/draw/board.js';
import { counted, formatNumber } from '../../src/messages/words.js';
import { type Board, LINE_NAMES, winningLines } from '../../src/model/board.js';
import { type Choice, choices } from './controls.js';

const ALL = -1;

function lineIcon(line: number): TemplateResult {
  return html`<svg viewBox=${boardRowViewBox(1)} aria-hidden="true"><path d=${boardRules()} /><path class="line" d=${linesPath([line])} /></svg>`;
}

function byWinningLine(boards: readonly Board[]): Board[][] {
  const lists: Board[][] = LINE_NAMES.map(() => []);
  for (const board of boards) for (const line of winningLines(board)) lists[line]?.push(board);
  return lists;
}

export class LineFilter {
  line = ALL;
  readonly #boards: readonly Board[];
  #sorted: Board[][] | undefined;

  constructor(boards: readonly Board[]) {
    this.#boards = boards;
  }

  /** Sorted on first use, so that a new count does not wait for it. */
  get #byLine(): Board[][] {
    this.#sorted ??= byWinningLine(this.#boards);
    return this.#sorted;
  }

  clear(): void {
    this.line = ALL;
  }

  get boards(): readonly Board[] {
    return this.line === ALL ? this.#boards : (this.#byLine[this.line] ?? []);
  }

  /** "4 of 8 boards: the top row", or nothing while all are shown. */
  get summary(): string | undefined {
    if (this.line === ALL) return undefined;
    return `${formatNumber(this.boards.length)} of ${counted(this.#boards.length, 'board')}: the ${LINE_NAMES[this.line]}`;
  }

  render(choose: (line: number) => void): TemplateResult {
    const option = ({ length }: Board[], line: number): Choice<number>[] => {
      const label = `Wins on the ${LINE_NAMES[line]} (${length})`;
      return length > 0 ? [{ value: line, label, content: lineIcon(line) }] : [];
    };
    const options = [{ value: ALL, label: 'All lines' }, ...this.#byLine.flatMap(option)];
    return html`${choices('Filter by winning line', options, this.line, choose, 'line-filter')}
      ${this.summary ? html`<p class="filter-summary">${this.summary}</p>` : nothing}`;
  }
}
