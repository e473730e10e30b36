/** The maze on screen: Bessie, pointing, the cursor, and what follows each of her steps. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { ref } from 'lit/directives/ref.js';
import { borderCrop } from '../../src/draw/ground.js';
import { UNIT } from '../../src/draw/shapes.js';
import { moveName, moveSquare } from '../../src/model/board.js';
import { cellAt, cellText, type Maze, paperAt } from '../../src/model/maze.js';
import { COW } from '../draw/cow.js';
import { THEMED } from '../draw/theme.js';
import { prefersStillness } from '../state/playback.js';
import type { Tools } from '../state/tools.js';
import { cellLocator, flyLetter, type ScreenPoint } from './flight.js';
import { Follower } from './follower.js';
import { ARROWS, cellTowards, isShortcut } from './keys.js';
import { mazePicture } from './maze-picture.js';
import { cellUnder, MazePointer } from './maze-pointer.js';
import type { Scene } from './scene.js';
import { SizeWatcher } from './size-watcher.js';

const QUICK_GLIDE = 120;
/** A shorter one lasts three frames: too few to see, and each of them has to be painted. */
const LEAST_GLIDE = 60;
const USUAL_TEXT_PIXELS = 15;
const CONTENT_NAMES: Readonly<Record<string, string>> = {
  '###': 'wall',
  '...': 'floor',
  BBB: 'start',
};

type StageTools = Pick<Tools, 'lit' | 'announce'>;

/** A directive, because how she moves depends on the scene that was drawn before. */
class Stage extends Directive {
  readonly #pointer = new MazePointer();
  readonly #follower = new Follower();
  readonly #width = signal(460);
  readonly #pointed = signal<{ maze: Maze; cell: number } | undefined>(undefined);
  readonly #viewport = new SizeWatcher((viewport) => {
    // Large text means a screen that is seen from far off, where the picture needs bolder lines too.
    const enlargement = Number.parseFloat(getComputedStyle(viewport).fontSize) / USUAL_TEXT_PIXELS;
    this.#width.value = viewport.getBoundingClientRect().width / Math.max(1, enlargement);
  });
  #shown: Scene | undefined;
  #gliding = false;

  render(scene: Scene, tools: StageTools): TemplateResult {
    this.#moveTo(scene);
    const { maze, still, zoom = 1, outOfDate } = scene;
    const crop = scene.onStroke ? 0 : borderCrop(maze, scene.marks?.highlight);
    const span = maze.size - (2 * crop) / UNIT;
    const picture = mazePicture(scene, {
      palette: THEMED,
      cellPixels: (this.#width.value * zoom) / span,
      crop,
      litSquare: tools.lit.value,
      gliding: this.#gliding,
    });
    const onPointer = (event: PointerEvent): void => this.#onPointer(event, scene, tools);
    const acts = scene.cursor ?? scene.onTap;
    return html`<div class="stage ${outOfDate ? 'out-of-date' : ''}" part="maze" translate="no">
      <div
        class="viewport ${zoom > 1 ? 'zoomed' : ''}"
        tabindex=${still ? nothing : 0}
        role=${still ? 'img' : acts ? 'application' : 'group'}
        aria-label="The maze, ${maze.size} by ${maze.size}. ${scene.help ?? ''}"
        ${ref(this.#viewport.attach)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, scene, tools)}
      >
        <div class="crop" .style=${`--size:${maze.size};--span:${span};--zoom:${zoom}`}>
          <div
            class="field ${acts ? 'acts' : ''} ${scene.onStroke ? 'paints' : ''}"
            @pointerdown=${onPointer}
            @pointermove=${onPointer}
            @pointerup=${onPointer}
            @pointercancel=${onPointer}
            @pointerleave=${onPointer}
            .style=${`--glide:${this.#glide(scene)}ms`}
          >${picture}${this.#bessie(scene)}${this.#nameTag(scene)}</div>
        </div>
      </div>
      ${outOfDate ? html`<p class="out-of-date-badge" translate="yes">Out of date: see the text</p>` : nothing}
    </div>`;
  }

  #glide(scene: Scene): number {
    return this.#gliding ? (scene.glide ?? QUICK_GLIDE) : 0;
  }

  #moveTo(scene: Scene): void {
    const before = this.#shown;
    const { maze, bessie, cursor, trail } = scene;
    const moved = bessie !== undefined && before?.bessie !== bessie;
    this.#shown = scene;
    // She glides only to a neighbouring cell; anything else is a cut to another moment.
    const distance = Math.abs((bessie ?? 0) - (before?.bessie ?? Number.NaN));
    const isNear = before?.maze === maze && (distance === 1 || distance === maze.size);
    if (moved) this.#gliding = isNear && (scene.glide ?? QUICK_GLIDE) >= LEAST_GLIDE;

    const cursorMoved = before?.cursor?.cell !== cursor?.cell && !this.#pointer.pressed;
    const stepped = cursor ? cursorMoved : moved;
    // The user's panning lasts for as long as one walk plays on.
    const walkBegan =
      trail?.cells !== before?.trail?.cells ||
      (trail?.step ?? 0) < (before?.trail?.step ?? 0) ||
      (scene.glide !== undefined && before?.glide === undefined);
    const resumes = walkBegan || scene.zoom !== before?.zoom || (stepped && !scene.glide);
    if (resumes) this.#follower.resume();
    const follows = (resumes || stepped) && (scene.zoom ?? 1) > 1;
    const move = moved && this.#gliding ? paperAt(maze, bessie) : undefined;
    const writes = move !== undefined && before?.board?.[moveSquare(move)] === '.';
    if (!follows && !writes) return;

    // Once this render has ended, there is something to measure.
    queueMicrotask(() => {
      const viewport = this.#viewport.element;
      if (!viewport) return;
      const root = viewport.getRootNode() as ParentNode;
      const place = (): ScreenPoint =>
        cellLocator(root, maze)(cursor?.cell ?? bessie ?? maze.start);
      if (follows) this.#follower.follow(viewport, place());
      if (writes && !prefersStillness())
        flyLetter(root, moveSquare(move), place(), this.#glide(scene));
    });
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
    const pointed = this.#pointed.value;
    const move = pointed?.maze === maze ? paperAt(maze, pointed.cell) : undefined;
    if (!pointed || move === undefined) return nothing;
    const { row, column } = cellAt(maze, pointed.cell);
    return html`<span
      class="name-tag ${row < maze.size / 4 ? 'below' : ''}"
      .style=${`--row:${row};--column:${column}`}
    >${moveName(move)}</span>`;
  }

  #onPointer(event: PointerEvent, scene: Scene, { lit }: StageTools): void {
    const left = event.type === 'pointerleave';
    if (left && event.pointerType === 'touch') {
      this.#stayLitUntilNextPress(event, lit);
      return;
    }
    // A finger pans by itself. This lets a mouse drag the maze too.
    if (event.pointerType === 'mouse' && event.buttons === 1 && !scene.onTap && !scene.cursor)
      this.#viewport.element?.scrollBy(-event.movementX, -event.movementY);
    if (!left) this.#pointer.handle(event, scene);

    const { maze } = scene;
    const cell = left || event.type === 'pointercancel' ? -1 : cellUnder(event, maze.size);
    const move = paperAt(maze, cell);
    const pointed = this.#pointed.value;
    if (move === undefined) this.#pointed.value = undefined;
    else if (pointed?.cell !== cell || pointed.maze !== maze) this.#pointed.value = { maze, cell };
    lit.value = move === undefined ? undefined : moveSquare(move);
  }

  /** A finger leaves as it lifts, and it hid the paper's name until then. */
  #stayLitUntilNextPress({ currentTarget }: PointerEvent, lit: Tools['lit']): void {
    const [square, listening] = [lit.value, new AbortController()];
    const end = (): void => {
      listening.abort();
      this.#pointed.value = undefined;
      // The press may be on the board, which has lit another square by now.
      if (lit.value === square) lit.value = undefined;
    };
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'keydown'])
      (currentTarget as Element).ownerDocument.addEventListener(type, end, options);
  }

  #onKey(event: KeyboardEvent, { maze, cursor }: Scene, { announce }: StageTools): void {
    const direction = ARROWS[event.key];
    if (!cursor || !direction || isShortcut(event)) return;
    event.preventDefault();
    const cell = cellTowards(maze, cursor.cell, direction);
    const { row, column } = cellAt(maze, cell);
    const text = cellText(maze, cell);
    announce(`Row ${row}, column ${column}: ${CONTENT_NAMES[text] ?? text}`);
    cursor.move(cell, event);
  }
}

export const stage: (scene: Scene, tools: StageTools) => unknown = directive(Stage);
