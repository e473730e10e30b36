/** One row of a gallery: one picture of all its boards, under a tile for each to click and to read aloud. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { describeBoard } from '../../src/draw/board.js';
import type { Board } from '../../src/model/board.js';
import { boardsPicture } from '../draw/board.js';

export interface GalleryContents {
  readonly name: string;
  readonly boards: readonly Board[];
  /** Empty slots follow the boards, up to this many in all. */
  readonly slots?: number | undefined;
  /** Such a board has its tile, but its slot looks empty. */
  readonly isAwaited?: ((board: Board) => boolean) | undefined;
  readonly chosen?: Board | undefined;
  readonly choose?: (board: Board) => void;
  readonly onScroll?: () => void;
}

export function slotCount({ boards, slots = 0 }: GalleryContents): number {
  return Math.max(boards.length, slots);
}

function tile(contents: GalleryContents, index: number, vacant: boolean): TemplateResult {
  const { boards, chosen, choose } = contents;
  const board = boards[index];
  if (!board) return html`<div class="tile vacant"></div>`;
  const ifOption = <Value>(value: Value): Value | typeof nothing => (choose ? value : nothing);
  return html`<div
    class=${vacant ? 'tile vacant' : 'tile'}
    id=${ifOption(`board-${index}`)}
    role=${choose ? 'option' : 'img'}
    aria-label=${describeBoard(board)}
    aria-selected=${ifOption(board === chosen)}
    aria-posinset=${ifOption(index + 1)}
    aria-setsize=${ifOption(boards.length)}
    data-testid="board"
    data-board=${board}
  ></div>`;
}

export function shelf(contents: GalleryContents, row: number, columns: number): unknown {
  const { boards, isAwaited, chosen } = contents;
  const first = row * columns;
  const own = boards.slice(first, first + columns);
  const drawn = Array.from({ length: columns }, (_, i) => {
    const board = own[i];
    return board && !isAwaited?.(board) ? board : null;
  });
  const slots = Math.min(columns, slotCount(contents) - first);
  return guard(
    [own.join(), drawn.join(), first, slots, boards.length, own.indexOf(chosen ?? '')],
    () => html`<div class="shelf" role="none" .style=${`top:calc(${row} * var(--pitch))`}>
      ${boardsPicture(drawn)}${drawn.slice(0, slots).map((board, i) => tile(contents, first + i, !board))}
    </div>`,
  );
}
