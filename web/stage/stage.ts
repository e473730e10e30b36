/** The maze on screen: Bessie, pointing, the cursor, and what follows each of her steps. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { borderCrop } from '../../src/draw/ground.js';
import { UNIT } from '../../src/draw/shapes.js';
import { moveName, moveSquare } from '../../src/model/board.js';
import { cellAt, cellText, paperAt } from '../../src/model/maze.js';
import { COW } from '../draw/cow.js';
import { THEMED } from '../draw/theme.js';
import { prefersStillness } from '../state/playback.js';
import type { Session } from '../state/session.js';
import { ARROWS, cellTowards, isShortcut } from '../widgets/keys.js';
import { SizeWatcher } from '../widgets/size-watcher.js';
import { cellLocator, flyLetter } from './flight.js';
import { mazePicture } from './maze-picture.js';
import { cellUnder, MazePointer } from './maze-pointer.js';
import type { Scene } from './scene.js';
import { dragToPan, Zoom } from './zoom.js';

const QUICK_GLIDE = 120;
const USUAL_TEXT_PIXELS = 15;
const CONTENT_NAMES: Readonly<Record<string, string>> = {
  '###': 'wall',
  '...': 'floor',
  BBB: 'start',
};

export class Stage {
  readonly #session: Session;
  readonly #pointer = new MazePointer();
  readonly #zoom: Zoom;
  readonly #viewport = new SizeWatcher((viewport) => {
    // Large text means a screen that is seen from far off, where the picture needs bolder lines too.
    const enlargement = Number.parseFloat(getComputedStyle(viewport).fontSize) / USUAL_TEXT_PIXELS;
    this.#width = viewport.getBoundingClientRect().width / Math.max(1, enlargement);
    this.#session.update();
  });
  #width = 460;
  #shown: Scene | undefined;
  #pointedCell: number | undefined;
  #gliding = false;
  /** Left for after the render, when there is something to measure. */
  #follows = false;
  #flyingSquare: number | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#zoom = new Zoom(session);
  }

  render(scene: Scene, outOfDate: boolean): TemplateResult {
    this.#compare(scene);
    const { maze, still } = scene;
    const zoom = this.#zoom.factor;
    const crop = scene.onStroke ? 0 : borderCrop(maze, scene.marks?.highlight);
    const span = maze.size - (2 * crop) / UNIT;
    const picture = mazePicture(scene, {
      palette: THEMED,
      cellPixels: (this.#width * zoom) / span,
      crop,
      litSquare: this.#session.litSquare,
      gliding: this.#gliding,
    });
    const onPointer = (event: PointerEvent): void => this.#onPointer(event, scene);
    const acts = scene.cursor ?? scene.onTap;
    const follow = (): void => {
      this.#follows = true;
    };
    return html`<div class="stage ${outOfDate ? 'out-of-date' : ''}" part="maze" translate="no">
        <div
          class="viewport ${zoom > 1 ? 'zoomed' : ''}"
          tabindex=${still ? nothing : 0}
          role=${still ? 'img' : acts ? 'application' : 'group'}
          aria-label="The maze, ${maze.size} by ${maze.size}. ${scene.help ?? ''}"
          ${ref(this.#viewport.attach)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event, scene)}
        >
          <div class="crop" .style=${`--size:${maze.size};--span:${span};--zoom:${zoom}`}>
            <div
              class="field ${acts ? 'acts' : ''} ${scene.onStroke ? 'paints' : ''}"
              .style=${`--glide:${this.#glide(scene)}ms`}
              @pointerdown=${onPointer}
              @pointermove=${onPointer}
              @pointerup=${onPointer}
              @pointercancel=${onPointer}
              @pointerleave=${() => this.#pointAt(undefined, scene)}
            >${picture}${this.#bessie(scene)}${this.#nameTag(scene)}</div>
          </div>
        </div>
        ${outOfDate ? html`<p class="out-of-date-badge" translate="yes">Out of date: see the text</p>` : nothing}
      </div>
      ${still ? nothing : this.#zoom.buttons(maze.size, follow)}`;
  }

  afterRender(root: ParentNode): void {
    const [scene, viewport, square] = [this.#shown, this.#viewport.element, this.#flyingSquare];
    const follows = this.#follows && this.#zoom.factor > 1;
    this.#follows = false;
    this.#flyingSquare = undefined;
    if (!scene || !viewport) return;
    const cell = scene.cursor?.cell ?? scene.bessie ?? scene.maze.start;
    if (follows) this.#zoom.follow(viewport, cellLocator(root, scene.maze)(cell));
    if (square !== undefined && !prefersStillness())
      flyLetter(root, square, cellLocator(root, scene.maze)(cell), this.#glide(scene));
  }

  #glide(scene: Scene): number {
    return this.#gliding ? (scene.glide ?? QUICK_GLIDE) : 0;
  }

  /** She glides only to a neighbouring cell; anything else is a cut to another moment. */
  #compare(scene: Scene): void {
    const before = this.#shown;
    this.#shown = scene;
    if (before?.maze.size !== scene.maze.size || scene.still) this.#zoom.factor = 1;
    const moved = scene.bessie !== undefined && before?.bessie !== scene.bessie;
    const cursorMoved = before?.cursor?.cell !== scene.cursor?.cell && !this.#pointer.pressed;
    if (scene.cursor ? cursorMoved : moved) {
      this.#follows = true;
      // Only a step that the user takes undoes the user's panning.
      if (scene.glide === undefined) this.#zoom.resumeFollowing();
    }
    if (!moved) return;
    const distance = Math.abs(scene.bessie - (before?.bessie ?? Number.NaN));
    this.#gliding = before?.maze === scene.maze && (distance === 1 || distance === scene.maze.size);
    const move = paperAt(scene.maze, scene.bessie);
    if (move !== undefined && this.#gliding && before?.board?.[moveSquare(move)] === '.') {
      this.#flyingSquare = moveSquare(move);
    }
  }

  #bessie({ maze, bessie, still }: Scene): unknown {
    if (bessie === undefined) return nothing;
    const { row, column } = cellAt(maze, bessie);
    return html`<div
      class="bessie ${still && paperAt(maze, bessie) !== undefined ? 'makes-room' : ''}"
      data-testid="bessie"
      data-row=${row}
      data-column=${column}
      .style=${`translate:${100 * column}% ${100 * row}%`}
    >${COW}</div>`;
  }

  /** The name of the paper being pointed at, on the side where there is room. */
  #nameTag({ maze }: Scene): unknown {
    const move = paperAt(maze, this.#pointedCell ?? -1);
    if (move === undefined) return nothing;
    const { row, column } = cellAt(maze, this.#pointedCell ?? -1);
    return html`<span
      class="name-tag ${row < maze.size / 4 ? 'below' : ''}"
      .style=${`--row:${row};--column:${column}`}
    >${moveName(move)}</span>`;
  }

  #pointAt(cell: number | undefined, { maze }: Scene): void {
    const move = paperAt(maze, cell ?? -1);
    const paper = move === undefined ? undefined : cell;
    if (paper !== this.#pointedCell) this.#session.update();
    this.#pointedCell = paper;
    this.#session.light(move === undefined ? undefined : moveSquare(move));
  }

  #onPointer(event: PointerEvent, scene: Scene): void {
    const viewport = this.#viewport.element;
    if (viewport && !scene.onTap && !scene.cursor) dragToPan(viewport, event);
    this.#pointAt(cellUnder(event, scene.maze.size), scene);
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
