/** A scrolling grid of boards. Only the rows in sight exist, so 6,996 scroll as smoothly as 8. */
import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { SizeWatcher } from '../stage/size-watcher.js';
import { type GalleryBox, GalleryLayout } from './gallery-layout.js';
import { type GalleryContents, shelf, slotCount } from './gallery-shelf.js';

/** About the width of a sheet of paper. */
const PRINTED_BOX: GalleryBox = { width: 680, height: 0, top: 0, em: 15 };

/** A directive, so that scrolling redraws the gallery and nothing around it. */
class Gallery extends AsyncDirective {
  readonly #scroller = new SizeWatcher((scroller) => this.#resized(scroller));
  #box: GalleryBox = { width: 320, height: 160, top: 0, em: 15 };
  #measured = false;
  #shown: GalleryContents = { name: '', boards: [] };
  /** The board that the arrow keys are on. */
  #active = 0;
  #printing = false;
  #listening: AbortController | undefined;

  get #layout(): GalleryLayout {
    return new GalleryLayout(slotCount(this.#shown), this.#printing ? PRINTED_BOX : this.#box);
  }

  render(contents: GalleryContents): TemplateResult {
    const { name, choose } = contents;
    this.#follow(contents);
    const { columns, rows, pitch, leastHeight, rowsToDraw } = this.#layout;
    const drawn = this.#printing ? [...Array(rows).keys()] : rowsToDraw;
    const activeIsDrawn = choose && drawn.includes(Math.floor(this.#active / columns));
    // The tiles inherit the custom properties, so only what seldom changes is one.
    const sizes = `--columns:${columns};--pitch:${pitch}px;min-height:min(${leastHeight}px,var(--gallery-height,14.5em))`;
    return html`<div class="gallery" part="gallery" .style=${sizes}>
      <div
        class="scroller"
        tabindex="0"
        role=${choose ? 'listbox' : 'group'}
        aria-label=${name}
        aria-activedescendant=${activeIsDrawn ? `board-${this.#active}` : nothing}
        ${ref(this.#attach)}
        @scroll=${this.#scrolled}
        @click=${this.#onClick}
        @keydown=${this.#onKey}
      >
        <div class="extent" .style=${`height:${rows * pitch}px`}></div>
        ${repeat(
          drawn,
          // A row that scrolls out lends its nodes to the one that comes in.
          (row) => row % drawn.length,
          (row) => shelf(contents, row, columns),
        )}
      </div>
    </div>`;
  }

  #redraw(): void {
    if (this.isConnected) this.setValue(this.render(this.#shown));
  }

  /** Keeps the chosen board in sight, unless the user has scrolled away from the one before. */
  #follow(contents: GalleryContents): void {
    const before = this.#shown;
    this.#shown = contents;
    if (before.boards === contents.boards && before.chosen === contents.chosen) return;
    const index = contents.boards.indexOf(contents.chosen ?? '');
    const layout = this.#layout;
    const wasInSight =
      before.boards !== contents.boards ||
      Math.abs(layout.scrollNeeded(this.#active)) < layout.pitch;
    this.#active = Math.max(0, index);
    // The new boards are not in the DOM until this render ends.
    if (index >= 0 && wasInSight) queueMicrotask(() => this.#reveal());
  }

  #reveal(): void {
    const needed = this.#layout.scrollNeeded(this.#active);
    if (this.#measured && Math.abs(needed) >= 1)
      this.#scroller.element?.scrollTo({ top: this.#box.top + needed });
  }

  readonly #onClick = ({ target }: Event): void => {
    const { board } = (target as HTMLElement).dataset;
    if (board) this.#shown.choose?.(board);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { boards, choose } = this.#shown;
    const { columns, rowsInSight } = this.#layout;
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -columns * rowsInSight,
      PageDown: columns * rowsInSight,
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
  };

  readonly #attach = (scroller?: Element): void => {
    this.#scroller.attach(scroller);
    this.#watchPrinting(scroller?.ownerDocument.defaultView);
    this.#box = { ...this.#box, top: 0 };
    this.#measured = false;
  };

  /** On paper every row is drawn. The events come before the layout; a preview changes only the medium. */
  #watchPrinting(view: Window | null | undefined): void {
    const medium = view?.matchMedia?.('print');
    const listener = ({ type }: Event): void => {
      this.#printing = type === 'change' ? medium?.matches === true : type === 'beforeprint';
      this.#redraw();
    };
    this.#printing = medium?.matches === true;
    this.#listening?.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const type of ['beforeprint', 'afterprint'])
      view?.addEventListener(type, listener, { signal });
    medium?.addEventListener('change', listener, { signal });
  }

  #resized(scroller: Element): void {
    if (this.#printing) return;
    const { clientWidth: width, clientHeight: height, scrollTop: top } = scroller;
    this.#box = { width, height, top, em: Number.parseFloat(getComputedStyle(scroller).fontSize) };
    // The user may have scrolled already.
    if (!this.#measured) requestAnimationFrame(() => scroller.scrollTop === 0 && this.#reveal());
    this.#measured = true;
    this.#redraw();
  }

  readonly #scrolled = ({ target }: Event): void => {
    this.#shown.onScroll?.();
    const before = this.#layout.rowsToDraw.join();
    this.#box = { ...this.#box, top: (target as Element).scrollTop };
    if (this.#layout.rowsToDraw.join() !== before) this.#redraw();
  };
}

export const gallery: (contents: GalleryContents) => unknown = directive(Gallery);
