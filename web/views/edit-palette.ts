/** Edit's brushes. */
import { html, type TemplateResult } from 'lit';
import { EMPTY_BOARD, moveLetter, moveName, moveSquare, SQUARES } from '../../src/model/board.js';
import { FLOOR, WALL } from '../../src/model/maze.js';
import { COW } from '../draw/cow.js';
import { paperShapes } from '../draw/papers.js';
import { START } from '../state/painting.js';
import type { Session } from '../state/session.js';
import { type Choice, choices } from '../widgets/controls.js';
import { boardButtons } from '../widgets/large-board.js';

const FIRST_M = SQUARES;

export class Palette {
  /** A cell's value, or START. */
  brush = WALL;
  readonly #session: Session;
  #paper = FIRST_M;

  constructor(session: Session) {
    this.#session = session;
  }

  render(keyHelp: string): TemplateResult {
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
      this.brush = brush;
      if (brush >= 0 && brush < FLOOR) this.#paper = brush;
    });
    const picker = EMPTY_BOARD.slice(0, square) + letter + EMPTY_BOARD.slice(square + 1);
    return html`<div class="palette">
      <div>
        ${choices('Brush', tools, this.brush, pick, 'tools')}
        <p class="quiet">Click, tap or drag on the maze. <span class="key-help">${keyHelp}</span></p>
      </div>
      <div class="picker">
        ${boardButtons(session, "The paper's square", picker, (chosen) => pick(this.#paper - square + chosen))}
        <div>${choices("The paper's letter", letters, this.#paper, pick)}<p class="quiet">Paper ${moveName(this.#paper)}</p></div>
      </div>
    </div>`;
  }
}
