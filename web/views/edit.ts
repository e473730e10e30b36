/** Painting the maze, with the count and the gallery following each stroke. */
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MIN_SIZE } from '../../src/binding/limits.js';
import { formatMaze, type Grid } from '../../src/model/maze.js';
import type { Scene } from '../stage/scene.js';
import { cellsBetween, cleared, painted, START, sameGrid } from '../state/painting.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { answer } from '../widgets/answer.js';
import { button } from '../widgets/controls.js';
import { Gallery } from '../widgets/gallery.js';
import { ARROWS, cellTowards, isShortcut } from '../widgets/keys.js';
import { historyButtons } from '../widgets/text-panel.js';
import { Palette } from './edit-palette.js';
import { SizeField } from './edit-size.js';
import type { Screen, View } from './view.js';

const HELP = 'Arrow keys move the cursor. Space paints, and Shift with an arrow paints a line.';
const WAITING = html`<p class="warning">Painting waits while the text has a mistake. Mend the text, or undo.</p>`;

export class EditView implements View {
  readonly staysOpen = true;
  readonly #session: Session;
  readonly #gallery: Gallery;
  readonly #palette: Palette;
  readonly #sizeField: SizeField;
  #cursor = 0;
  #size = 0;
  /** The latest gesture, and the grid that it began on. It has none if it is to paint nothing. */
  #stroke: { gesture: object; grid: Grid | undefined } | undefined;
  /** The gesture of a line that is being painted with Shift and the arrows, and the text so far. */
  #line: { text?: string } = {};
  #wantsFocus = false;

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
    this.#palette = new Palette(session);
    this.#sizeField = new SizeField(session);
  }

  /** Not the rendered maze: several pointer events can arrive between two renders. */
  get #grid(): Grid | undefined {
    return this.#session.outOfDate ? undefined : this.#session.workspace.puzzle?.maze;
  }

  open({ maze }: Puzzle): void {
    if (maze.size !== this.#size) this.#cursor = maze.start;
    this.#size = maze.size;
    this.#sizeField.reset();
  }

  onKey(event: KeyboardEvent, onMaze: boolean): boolean {
    const grid = this.#grid;
    const direction = ARROWS[event.key];
    if (!grid || isShortcut(event)) return false;
    if (direction) {
      this.#wantsFocus = true;
      this.#moveCursor(cellTowards(grid, this.#cursor, direction), event);
      return true;
    }
    const paints = onMaze && (event.key === ' ' || event.key === 'Enter');
    if (paints) this.#paint(this.#cursor, this.#cursor, {});
    return paints;
  }

  render({ maze, answer: solution }: Puzzle): Screen {
    const session = this.#session;
    const scene: Scene = {
      maze,
      bessie: maze.start,
      help: HELP,
      cursor: { cell: this.#cursor, move: (cell, key) => this.#moveCursor(cell, key) },
      onStroke: (from, to, gesture) => this.#paint(from, to, gesture),
      onCancel: (gesture) => session.cancel(gesture),
    };
    const boards = solution?.boards ?? [];
    return {
      scene,
      below: this.#controls(maze),
      side: html`${session.workspace.error ? WAITING : this.#sizeField.renderLoss()}
        ${answer(session, solution?.count)}
        ${this.#palette.render(HELP)}
        ${boards.length > 0 ? this.#gallery.render({ name: 'Winning boards', boards }) : nothing}`,
    };
  }

  afterRender(root: ShadowRoot): void {
    if (this.#wantsFocus) root.querySelector<HTMLElement>('.viewport')?.focus();
    this.#wantsFocus = false;
  }

  #controls(grid: Grid): TemplateResult {
    const clear = (): void => this.#commit(cleared(Math.max(grid.size, CONTEST_MIN_SIZE)), {});
    return html`<div class="row" part="controls">
      ${historyButtons(this.#session, 'edit')}
      ${this.#sizeField.render(grid)}
      ${button('Clear', clear, { disabled: this.#session.outOfDate })}
    </div>`;
  }

  #moveCursor(cell: number, key?: KeyboardEvent): void {
    const { workspace } = this.#session;
    if (!key?.shiftKey || this.#line.text !== workspace.text) this.#line = {};
    if (key?.shiftKey) {
      this.#paint(this.#cursor, cell, this.#line);
      this.#line.text = workspace.text;
    }
    this.#cursor = cell;
    this.#session.update();
  }

  #paint(from: number, to: number, gesture: object): void {
    if (this.#stroke?.gesture !== gesture) {
      // A click that ends the typing of a size does no more than that.
      this.#stroke = { gesture, grid: this.#sizeField.enter() ? undefined : this.#grid };
    }
    const { brush } = this.#palette;
    const [first, latest] = [this.#stroke.grid, this.#grid];
    if (!first || !latest) return;
    this.#cursor = to;
    this.#session.update();
    // The start is carried, and leaves whatever it passes over as it was.
    const grid = painted(brush === START ? first : latest, cellsBetween(latest, from, to), brush);
    if (sameGrid(grid, first)) this.#session.cancel(gesture);
    else this.#commit(grid, gesture);
  }

  #commit(grid: Grid, gesture: object): void {
    if (this.#grid && !sameGrid(grid, this.#grid)) this.#session.edit(formatMaze(grid), gesture);
  }
}
