/** A scrolling grid of boards. Only the rows in sight exist, so 6,996 scroll as smoothly as 8. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Board } from '../../src/model/board.js';
import { boardRow, describeBoard } from '../draw/board.js';
import type { Session } from '../state/session.js';

/** The least width of a board with its margin, in pixels. */
const PITCH = 76;
/** So few boards to choose from are drawn larger. */
const FEW = 12;
const SPARE_ROWS = 1;

export interface GalleryContents {
  readonly name: string;
  readonly boards: readonly Board[];
  readonly chosen?: Board | undefined;
  readonly choose?: (board: Board) => void;
}

export class Gallery {
  readonly #session: Session;
  #scroller: Element | undefined;
  #observer: ResizeObserver | undefined;
  #box = { width: 4 * PITCH, height: 2 * PITCH, top: 0 };
  #shown: GalleryContents | undefined;
  /** The board that the arrow keys are on. */
  #active = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  get #columns(): number {
    const fitting = Math.max(1, Math.floor(this.#box.width / PITCH));
    const few = this.#shown?.choose && this.#shown.boards.length <= FEW;
    return few ? Math.min(fitting, Math.max(4, Math.ceil(fitting * 0.6))) : fitting;
  }

  get #pitch(): number {
    return Math.max(PITCH, this.#box.width / this.#columns);
  }

  render(contents: GalleryContents): TemplateResult {
    const { name, boards, choose } = contents;
    this.#follow(contents);
    const [columns, pitch] = [this.#columns, this.#pitch];
    const rows = Math.ceil(boards.length / columns);
    const drawn = this.#rowsToDraw(rows);
    const activeIsDrawn = choose && drawn.includes(Math.floor(this.#active / columns));
    return html`<div class="gallery" part="gallery" .style=${`--height:${rows * pitch}px;--pitch:${pitch}px`}>
      <div
        class="scroller"
        tabindex="0"
        role=${choose ? 'listbox' : 'group'}
        aria-label=${name}
        aria-activedescendant=${activeIsDrawn ? `board-${this.#active}` : ''}
        ${ref(this.#attach)}
        @scroll=${this.#measure}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, contents)}
      >
        ${repeat(
          drawn,
          (row) => row,
          (row) => this.#row(contents, row),
        )}
      </div>
    </div>`;
  }

  #rowsToDraw(rows: number): number[] {
    const inSight = Math.ceil(this.#box.height / this.#pitch) + 1;
    const top = Math.min(Math.floor(this.#box.top / this.#pitch), rows - inSight + 1);
    const first = Math.max(0, top - SPARE_ROWS);
    return Array.from(
      { length: Math.min(inSight + 2 * SPARE_ROWS, rows - first) },
      (_, i) => first + i,
    );
  }

  /** One picture of all its boards, under an empty tile for each to click and to read aloud. */
  #row(contents: GalleryContents, row: number): unknown {
    const first = row * this.#columns;
    const boards = contents.boards.slice(first, first + this.#columns);
    const marked = boards.indexOf(contents.chosen ?? '');
    return guard(
      [boards.join(), first, contents.boards.length, marked],
      () =>
        html`<div class="shelf" role="none" .style=${`top:calc(${row} * var(--pitch))`}>
        ${boardRow(boards)}${boards.map((board, i) => this.#tile(contents, board, first + i))}
      </div>`,
    );
  }

  #tile({ boards, chosen, choose }: GalleryContents, board: Board, index: number): TemplateResult {
    if (!choose) {
      return html`<div class="tile" role="img" aria-label=${describeBoard(board)} data-testid="board" data-board=${board}></div>`;
    }
    return html`<div
      class="tile"
      id="board-${index}"
      role="option"
      aria-label=${describeBoard(board)}
      aria-selected=${board === chosen}
      aria-posinset=${index + 1}
      aria-setsize=${boards.length}
      data-testid="board"
      data-board=${board}
      @click=${() => choose(board)}
    ></div>`;
  }

  /** Keeps the chosen board in sight, unless the user has scrolled away from the one before. */
  #follow(contents: GalleryContents): void {
    const before = this.#shown;
    this.#shown = contents;
    if (before?.boards === contents.boards && before.chosen === contents.chosen) return;
    const index = contents.boards.indexOf(contents.chosen ?? '');
    const wasInSight =
      before?.boards !== contents.boards ||
      Math.abs(this.#scrollTo(this.#active) - this.#box.top) < this.#pitch;
    this.#active = Math.max(0, index);
    // The new boards are not in the DOM until this render ends.
    if (index >= 0 && wasInSight) queueMicrotask(() => this.#reveal());
  }

  /** The nearest scroll position that shows a board whole. */
  #scrollTo(index: number): number {
    const top = Math.floor(index / this.#columns) * this.#pitch;
    return Math.max(Math.min(this.#box.top, top), top + this.#pitch - this.#box.height);
  }

  #reveal(): void {
    const top = this.#scrollTo(this.#active);
    if (top !== this.#box.top) this.#scroller?.scrollTo({ top });
  }

  #onKey(event: KeyboardEvent, { boards, choose }: GalleryContents): void {
    const page = this.#columns * Math.max(1, Math.floor(this.#box.height / this.#pitch));
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -page,
      PageDown: page,
      Home: -boards.length,
      End: boards.length,
      Enter: 0,
      ' ': 0,
    };
    const move = moves[event.key];
    if (move === undefined || !choose) return;
    event.preventDefault();
    this.#active = Math.max(0, Math.min(boards.length - 1, this.#active + move));
    this.#reveal();
    const board = boards[this.#active];
    if (board) choose(board);
  }

  readonly #attach = (scroller?: Element): void => {
    this.#observer?.disconnect();
    this.#scroller = scroller;
    if (!scroller) return;
    this.#box.top = 0;
    let first = true;
    this.#observer = new ResizeObserver(() =>
      // A frame later, since drawing may resize the scroller again.
      requestAnimationFrame(() => {
        this.#measure();
        if (first) this.#reveal();
        first = false;
      }),
    );
    this.#observer.observe(scroller);
  };

  readonly #measure = (): void => {
    if (!this.#scroller?.clientWidth) return;
    const { clientWidth: width, clientHeight: height, scrollTop: top } = this.#scroller;
    const before = this.#box;
    this.#box = { width, height, top };
    const sameRow = Math.floor(top / this.#pitch) === Math.floor(before.top / this.#pitch);
    if (!sameRow || width !== before.width || height !== before.height) this.#session.update();
  };
}
