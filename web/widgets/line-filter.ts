/** Narrows the gallery to the boards that win on one line. */
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Board, EMPTY_BOARD, LINE_NAMES, winningLines } from '../../src/model/board.js';
import { boardRow } from '../draw/board.js';
import { type Choice, choices } from './controls.js';

const ALL = -1;

export class LineFilter {
  line = ALL;
  #boards: readonly Board[] = [];
  #byLine: Board[][] = [];

  /** Takes on a new list. A line that it lacks cannot stay chosen. */
  open(boards: readonly Board[]): void {
    this.#boards = boards;
    this.#byLine = LINE_NAMES.map(() => []);
    for (const board of boards)
      for (const line of winningLines(board)) this.#byLine[line]?.push(board);
    if (this.boards.length === 0) this.clear();
  }

  clear(): void {
    this.line = ALL;
  }

  get boards(): readonly Board[] {
    return this.#byLine[this.line] ?? this.#boards;
  }

  render(choose: (line: number) => void): TemplateResult {
    const lines = this.#byLine.flatMap(({ length }, line): Choice<number>[] =>
      length > 0
        ? [
            {
              value: line,
              label: `Wins on the ${LINE_NAMES[line]} (${length})`,
              content: guard([line], () => boardRow([EMPTY_BOARD], () => [line])),
            },
          ]
        : [],
    );
    return choices(
      'Filter by winning line',
      [{ value: ALL, label: 'All lines' }, ...lines],
      this.line,
      choose,
      'filter',
    );
  }
}
