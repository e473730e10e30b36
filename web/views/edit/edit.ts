/** Painting the maze, with the count and the gallery following each stroke. */
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { type Grid, type Maze, sameGrid } from '../../../src/model/maze.js';
import { ARROWS, cellTowards, isShortcut } from '../../stage/keys.js';
import type { Field } from '../../state/state.js';
import { answer } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { historyButtons } from '../../widgets/text-panel.js';
import type { Screen, Tools, View } from '../view.js';
import { cellsBetween, cleared, painted, START } from './painting.js';
import { Palette } from './palette.js';
import { textWith } from './rewrite.js';
import { SizeField } from './size.js';

type EditTools = Pick<Tools, 'state' | 'puzzle' | 'workspace' | 'lit' | 'afterRender'>;

const HELP = 'Arrow keys move the cursor. Space paints, and Shift with an arrow paints a line.';
const WAITING = html`<p class="warning">Painting waits while the text has a mistake. Mend the text, or undo.</p>`;

export class EditView implements View {
  readonly maxSize = MAX_DETAILED_SIZE;
  readonly staysOpen = true;
  readonly #tools: EditTools;
  readonly #palette: Palette;
  readonly #sizeField: SizeField;
  /** It stays through edits, but not into a maze of another size. */
  readonly #cursorAt: Field<{ size: number; cell: number }>;
  /** The latest gesture, and the maze that it began on. It has none if it is to paint nothing. */
  #stroke: { gesture: object; maze: Maze | undefined } | undefined;
  /** The gesture of a line that is being painted with Shift and the arrows, and the text so far. */
  #line: { text?: string } = {};

  constructor(tools: EditTools) {
    this.#tools = tools;
    this.#palette = new Palette(tools);
    this.#sizeField = new SizeField(tools);
    this.#cursorAt = tools.state.field('cursor', { first: { size: 0, cell: 0 } });
  }

  get #cursor(): number {
    const [{ maze }, { size, cell }] = [this.#tools.puzzle.value, this.#cursorAt.value];
    return size === maze.size ? cell : maze.start;
  }

  set #cursor(cell: number) {
    this.#cursorAt.value = { size: this.#tools.puzzle.value.maze.size, cell };
  }

  onKey(event: KeyboardEvent, onMaze: boolean): boolean {
    const { workspace, afterRender } = this.#tools;
    const direction = ARROWS[event.key];
    if (!workspace.maze || isShortcut(event)) return false;
    if (direction) {
      afterRender((root) => root.querySelector<HTMLElement>('.viewport')?.focus());
      this.#moveCursor(cellTowards(workspace.maze, this.#cursor, direction), event);
      return true;
    }
    const paints = onMaze && (event.key === ' ' || event.key === 'Enter');
    if (paints) this.#paint(this.#cursor, this.#cursor, {});
    return paints;
  }

  render(): Screen {
    const { workspace, puzzle } = this.#tools;
    const { maze } = puzzle.value;
    const boards = puzzle.value.answer?.boards ?? [];
    return {
      scene: {
        maze,
        bessie: maze.start,
        help: HELP,
        cursor: { cell: this.#cursor, move: (cell, key) => this.#moveCursor(cell, key) },
        onStroke: (from, to, gesture) => this.#paint(from, to, gesture),
        onCancel: (gesture) => workspace.cancel(gesture),
      },
      below: this.#controls(maze),
      side: html`${workspace.error.value ? WAITING : this.#sizeField.renderChange(maze)}
        ${answer(workspace)}
        ${this.#palette.render(HELP)}
        ${boards.length > 0 ? gallery({ name: 'Winning boards', boards }) : nothing}`,
    };
  }

  #controls(grid: Grid): TemplateResult {
    const { workspace } = this.#tools;
    const clear = (): void => this.#commit(cleared(Math.max(grid.size, CONTEST_MIN_SIZE)), {});
    return html`<div class="row" part="controls">
      ${historyButtons(workspace, 'edit')}
      ${this.#sizeField.render(grid)}
      ${button('Clear', clear, { disabled: workspace.outOfDate })}
    </div>`;
  }

  #moveCursor(cell: number, key?: KeyboardEvent): void {
    const { text } = this.#tools.workspace;
    if (!key?.shiftKey || this.#line.text !== text.value) this.#line = {};
    if (key?.shiftKey) {
      this.#paint(this.#cursor, cell, this.#line);
      this.#line.text = text.value;
    }
    this.#cursor = cell;
  }

  #paint(from: number, to: number, gesture: object): void {
    const { workspace } = this.#tools;
    if (this.#stroke?.gesture !== gesture) {
      // A click that ends the typing of a size does no more than that.
      this.#stroke = { gesture, maze: this.#sizeField.enter() ? undefined : workspace.maze };
    }
    const brush = this.#palette.brush.value;
    const [first, latest] = [this.#stroke.maze, workspace.maze];
    if (!first || !latest) return;
    this.#cursor = to;
    // The start is carried, and leaves whatever it passes over as it was.
    const grid = painted(brush === START ? first : latest, cellsBetween(latest, from, to), brush);
    if (sameGrid(grid, first)) workspace.cancel(gesture);
    else this.#commit(grid, gesture);
  }

  #commit(grid: Grid, gesture: object): void {
    const { workspace } = this.#tools;
    const { maze } = workspace;
    if (maze && !sameGrid(grid, maze)) workspace.edit(textWith(maze, grid), gesture);
  }
}
