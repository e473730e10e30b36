/** Painting the maze, with the count and the gallery following each stroke. */
import { html, nothing, type TemplateResult } from 'lit';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { EMPTY_BOARD, moveLetter, moveName, moveSquare, SQUARES } from '../../src/model/board.js';
import { FLOOR, formatMaze, type Grid, WALL } from '../../src/model/maze.js';
import { COW } from '../draw/cow.js';
import { paperShapes } from '../draw/papers.js';
import { cellsBetween, cleared, painted, resized, START } from '../state/painting.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { answer } from '../widgets/answer.js';
import { button, type Choice, choices } from '../widgets/controls.js';
import { Gallery } from '../widgets/gallery.js';
import { boardButtons } from '../widgets/large-board.js';
import { historyButtons } from '../widgets/text-panel.js';
import type { Screen, View } from './view.js';

const HELP = 'Arrow keys move the cursor. Space paints, and Shift with an arrow paints a line.';
const FIRST_M = SQUARES;

export class EditView implements View {
  readonly staysOpen = true;
  readonly #session: Session;
  readonly #gallery: Gallery;
  /** A cell's value, or START. */
  #brush = WALL;
  #paper = FIRST_M;
  #cursor = 0;
  #size = 0;

  constructor(session: Session) {
    this.#session = session;
    this.#gallery = new Gallery(session);
  }

  open({ maze }: Puzzle): void {
    if (maze.size !== this.#size) this.#cursor = maze.start;
    this.#size = maze.size;
  }

  onKey(event: KeyboardEvent, onMaze: boolean): boolean {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      this.#session.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      return true;
    }
    const paints = onMaze && (key === ' ' || key === 'enter');
    if (paints) this.#stroke(this.#cursor, this.#cursor, {});
    return paints;
  }

  render({ maze, solution }: Puzzle): Screen {
    const session = this.#session;
    const move = session.act((cell: number, key?: KeyboardEvent) => {
      if (key?.shiftKey) this.#stroke(this.#cursor, cell, {});
      this.#cursor = cell;
    });
    const onStroke = session.act((from: number, to: number, gesture: object) =>
      this.#stroke(from, to, gesture),
    );
    const showsBoards = !session.concealed && solution.count > 0;
    return {
      scene: {
        maze,
        bessie: maze.start,
        help: HELP,
        cursor: { cell: this.#cursor, move },
        onStroke,
      },
      below: this.#sizeAndHistory(maze),
      side: html`${this.#palette()} ${answer(session, solution.count)}
        ${showsBoards ? this.#gallery.render({ name: 'Winning boards', boards: solution.boards }) : nothing}`,
    };
  }

  #palette(): TemplateResult {
    const session = this.#session;
    const tool = (value: number, label: string, picture: unknown): Choice<number> => ({
      value,
      label,
      content: html`${picture}${label}`,
    });
    const tools = [
      tool(WALL, 'Wall', html`<span class="swatch hay"></span>`),
      tool(FLOOR, 'Floor', html`<span class="swatch"></span>`),
      tool(START, 'Start', COW),
      tool(
        this.#paper,
        'Paper',
        html`<svg class="papers" viewBox="0 0 100 100">${paperShapes(this.#paper, [[0, 0]])}</svg>`,
      ),
    ];
    const [letter, square] = [moveLetter(this.#paper), moveSquare(this.#paper)];
    const letters = [
      { value: FIRST_M + square, label: 'M' },
      { value: square, label: 'O' },
    ];
    const pick = session.act((brush: number) => {
      this.#brush = brush;
      if (brush >= 0 && brush < FLOOR) this.#paper = brush;
    });
    const picker = EMPTY_BOARD.slice(0, square) + letter + EMPTY_BOARD.slice(square + 1);
    return html`<div class="palette">
      <div>
        ${choices('Brush', tools, this.#brush, pick, 'tools')}
        <p class="quiet">Click, tap or drag on the maze. ${HELP}</p>
      </div>
      <div class="picker">
        ${boardButtons(session, "The paper's square", picker, (chosen) => pick(this.#paper - square + chosen))}
        <div>${choices("The paper's letter", letters, this.#paper, pick)}<p class="quiet">Paper ${moveName(this.#paper)}</p></div>
      </div>
    </div>`;
  }

  #sizeAndHistory(grid: Grid): TemplateResult {
    const resize = this.#session.act((event: Event) => {
      const input = event.target as HTMLInputElement;
      const wanted = Math.round(input.valueAsNumber) || grid.size;
      const size = Math.max(CONTEST_MIN_SIZE, Math.min(wanted, MAX_DETAILED_SIZE));
      input.valueAsNumber = size;
      if (size !== grid.size) this.#commit(resized(grid, size), {});
    });
    return html`<div class="row" part="controls">
      ${historyButtons(this.#session, 'edit')}
      <label>Size <input type="number" min=${CONTEST_MIN_SIZE} max=${MAX_DETAILED_SIZE} .value=${String(grid.size)} @change=${resize} /></label>
      ${button('Clear', () => this.#commit(cleared(Math.max(grid.size, CONTEST_MIN_SIZE)), {}))}
    </div>`;
  }

  #stroke(from: number, to: number, gesture: object): void {
    // Several pointer events can arrive between two renders, so the rendered maze may be behind.
    const grid = this.#session.workspace.puzzle?.maze;
    this.#cursor = to;
    if (grid) this.#commit(painted(grid, cellsBetween(grid, from, to), this.#brush), gesture);
  }

  #commit(grid: Grid, gesture: object): void {
    const text = formatMaze(grid);
    if (text !== this.#session.workspace.text) this.#session.edit(text, gesture);
  }
}
