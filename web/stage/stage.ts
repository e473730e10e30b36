/** The maze with Bessie on it: zoom, pointing, the cursor, and letters that fly to the board. */
import { html, nothing, type TemplateResult } from 'lit';
import { moveSquare } from '../../src/model/board.js';
import { cellAt, cellText, paperAt } from '../../src/model/maze.js';
import { COW } from '../draw/cow.js';
import { prefersStillness } from '../state/playback.js';
import type { Session } from '../state/session.js';
import { button } from '../widgets/controls.js';
import { ARROWS, cellTowards, isShortcut } from '../widgets/keys.js';
import { mazePicture } from './maze-picture.js';
import { cellUnder, MazePointer } from './maze-pointer.js';
import type { Scene } from './scene.js';

const QUICK_GLIDE = 120;
/** Smaller mazes are readable on any screen. */
const ZOOM_FROM_SIZE = 10;
const CELLS_AT_FULL_ZOOM = 6;
const MAX_ZOOM = 16;
const CONTENT_NAMES: Readonly<Record<string, string>> = {
  '###': 'wall',
  '...': 'floor',
  BBB: 'start',
};

export class Stage {
  readonly #session: Session;
  readonly #pointer = new MazePointer();
  #zoom = 1;
  #shown: Scene | undefined;
  #gliding = false;
  /** Left for after the render, when there is something to measure. */
  #follows = false;
  #flyingSquare: number | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  render(scene: Scene, outOfDate: boolean): TemplateResult {
    this.#compare(scene);
    const { size } = scene.maze;
    const onPointer = (event: PointerEvent): void => this.#onPointer(event, scene);
    const acts = scene.cursor ?? scene.onTap;
    return html`<div class="stage ${outOfDate ? 'out-of-date' : ''}" part="maze">
      <div
        class="viewport ${this.#zoom > 1 ? 'zoomed' : ''}"
        tabindex="0"
        role=${acts ? 'application' : 'group'}
        aria-label="The maze, ${size} by ${size}. ${scene.help ?? ''}"
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, scene)}
      >
        <div
          class="field ${acts ? 'acts' : ''} ${scene.onStroke ? 'paints' : ''}"
          .style=${`--size:${size};--zoom:${this.#zoom};--glide:${this.#glide(scene)}ms`}
          @pointerdown=${onPointer}
          @pointermove=${onPointer}
          @pointerup=${onPointer}
          @pointercancel=${onPointer}
          @pointerleave=${() => this.#session.light(undefined)}
        >
          ${mazePicture(scene, this.#session.litSquare, this.#gliding)}${this.#bessie(scene)}
        </div>
      </div>
      ${outOfDate ? html`<p class="badge">Out of date: see the text below</p>` : nothing}
      ${size >= ZOOM_FROM_SIZE ? this.#zoomButtons(size) : nothing}
    </div>`;
  }

  afterRender(root: ParentNode): void {
    const scene = this.#shown;
    const viewport = root.querySelector('.viewport');
    const field = viewport?.firstElementChild;
    if (!scene || !viewport || !field) return;
    const { row, column } = cellAt(
      scene.maze,
      scene.cursor?.cell ?? scene.bessie ?? scene.maze.start,
    );
    const offset = (index: number): number => ((index + 0.5) * field.clientWidth) / scene.maze.size;

    if (this.#follows && this.#zoom > 1) {
      const half = viewport.clientWidth / 2;
      const [left, top] = [offset(column) - half, offset(row) - half];
      const drift = Math.max(
        Math.abs(left - viewport.scrollLeft),
        Math.abs(top - viewport.scrollTop),
      );
      if (drift > half * 0.7) viewport.scrollTo({ left, top });
    }
    const letter = root.querySelector(
      `[data-testid="live-board"] [data-square="${this.#flyingSquare}"] svg`,
    );
    if (letter && !prefersStillness()) {
      const [from, to] = [field.getBoundingClientRect(), letter.getBoundingClientRect()];
      const x = from.left + offset(column) - to.left - to.width / 2;
      const y = from.top + offset(row) - to.top - to.height / 2;
      const glide = this.#glide(scene);
      const start = { transform: `translate(${x}px, ${y}px)` };
      letter.animate(
        [
          { ...start, opacity: 0 },
          { ...start, offset: 0.3, opacity: 1, easing: 'ease-in-out' },
          {},
        ],
        250 + 1.5 * glide,
      );
    }
    this.#follows = false;
    this.#flyingSquare = undefined;
  }

  #glide(scene: Scene): number {
    return this.#gliding ? (scene.glide ?? QUICK_GLIDE) : 0;
  }

  /** She glides only to a neighbouring cell; anything else is a cut to another moment. */
  #compare(scene: Scene): void {
    const before = this.#shown;
    this.#shown = scene;
    if (before?.maze.size !== scene.maze.size) this.#zoom = 1;
    if (before?.cursor?.cell !== scene.cursor?.cell && !this.#pointer.pressed) this.#follows = true;
    if (before?.bessie === scene.bessie || scene.bessie === undefined) return;
    this.#follows ||= !scene.cursor;
    const distance = Math.abs(scene.bessie - (before?.bessie ?? Number.NaN));
    this.#gliding = before?.maze === scene.maze && (distance === 1 || distance === scene.maze.size);
    const move = paperAt(scene.maze, scene.bessie);
    if (move !== undefined && this.#gliding && before?.board?.[moveSquare(move)] === '.') {
      this.#flyingSquare = moveSquare(move);
    }
  }

  #bessie({ maze, bessie }: Scene): unknown {
    if (bessie === undefined) return nothing;
    const { row, column } = cellAt(maze, bessie);
    return html`<div
      class="bessie"
      data-testid="bessie"
      data-row=${row}
      data-column=${column}
      .style=${`translate:${100 * column}% ${100 * row}%`}
    >${COW}</div>`;
  }

  #zoomButtons(size: number): TemplateResult {
    const by = (factor: number): (() => void) =>
      this.#session.act(() => {
        this.#zoom *= factor;
        this.#follows = true;
      });
    const closest = this.#zoom >= MAX_ZOOM || size / this.#zoom < 1.5 * CELLS_AT_FULL_ZOOM;
    return html`<div class="zoom">
      ${button('Zoom out', by(0.5), { icon: 'minus', disabled: this.#zoom === 1 })}
      ${button('Zoom in', by(2), { icon: 'plus', disabled: closest })}
    </div>`;
  }

  #onPointer(event: PointerEvent, scene: Scene): void {
    const move = paperAt(scene.maze, cellUnder(event, scene.maze.size));
    this.#session.light(move === undefined ? move : moveSquare(move));
    this.#pointer.handle(event, scene);
  }

  #onKey(event: KeyboardEvent, { maze, cursor }: Scene): void {
    const direction = ARROWS[event.key];
    if (!cursor || !direction || isShortcut(event)) return;
    event.preventDefault();
    const cell = cellTowards(maze, cursor.cell, direction);
    const { row, column } = cellAt(maze, cell);
    const text = cellText(maze, cell);
    this.#session.announce(`Row ${row}, column ${column}: ${CONTENT_NAMES[text] ?? text}`);
    cursor.move(cell, event);
  }
}
