/** Where a gallery's boards go. Lengths are in pixels. */

/** The least and the greatest width of a board with its margin, in ems. */
const LEAST_PITCH = 4.1;
const MOST_PITCH = 10;
const SPARE_ROWS = 1;

export interface GalleryBox {
  readonly width: number;
  readonly height: number;
  /** How far it is scrolled. */
  readonly top: number;
  readonly em: number;
}

export class GalleryLayout {
  readonly columns: number;
  readonly rows: number;
  readonly pitch: number;
  /** With the boards at their smallest. It does not depend on the box's own height. */
  readonly leastHeight: number;
  readonly #box: GalleryBox;

  /** The boards are as large as lets them all show. */
  constructor(slots: number, box: GalleryBox) {
    const heightWith = (columns: number): number =>
      (Math.ceil(slots / columns) * box.width) / columns;
    const most = Math.max(1, Math.floor(box.width / (LEAST_PITCH * box.em)));
    let columns = Math.min(most, Math.ceil(box.width / (MOST_PITCH * box.em)));
    while (columns < most && heightWith(columns) > box.height) columns++;
    // No board is left alone in a row.
    if (columns < most && slots > columns && slots % columns === 1) columns++;
    this.columns = columns;
    this.rows = Math.ceil(slots / columns);
    this.pitch = box.width / columns;
    this.leastHeight = Math.ceil(heightWith(most));
    this.#box = box;
  }

  get rowsInSight(): number {
    return Math.max(1, Math.floor(this.#box.height / this.pitch));
  }

  /** Those in sight, and a few more, so that scrolling never shows a gap. */
  get rowsToDraw(): number[] {
    const { top, height } = this.#box;
    // Always as many, so that each row keeps its nodes for as long as it is drawn.
    const length = Math.min(Math.ceil(height / this.pitch) + 1 + 2 * SPARE_ROWS, this.rows);
    // The box may still be scrolled as far as a longer list let it.
    const first = Math.min(
      Math.max(0, Math.floor(top / this.pitch) - SPARE_ROWS),
      this.rows - length,
    );
    return Array.from({ length }, (_, i) => first + i);
  }

  /** A slot's corner, from the corner of the box. */
  place(index: number): { left: number; top: number } {
    const row = Math.floor(index / this.columns);
    return { left: (index % this.columns) * this.pitch, top: row * this.pitch - this.#box.top };
  }

  /** The least scrolling that shows a slot whole. */
  scrollNeeded(index: number): number {
    const { top } = this.place(index);
    return Math.max(Math.min(0, top), top + this.pitch - this.#box.height);
  }
}
