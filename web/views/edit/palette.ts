/** Edit's brushes. */
import { html, type TemplateResult } from 'lit';
import {
  EMPTY_BOARD,
  moveLetter,
  moveName,
  moveSquare,
  SQUARES,
} from '../../../src/model/board.js';
import { FLOOR, WALL } from '../../../src/model/maze.js';
import { COW } from '../../draw/cow.js';
import { paperShapes } from '../../draw/papers.js';
import type { Field } from '../../state/state.js';
import { type Choice, choices } from '../../widgets/controls.js';
import { boardButtons } from '../../widgets/large-board.js';
import type { Tools } from '../view.js';
import { START } from './painting.js';

const FIRST_M = SQUARES;

export class Palette {
  /** A cell's value, or START. */
  readonly brush: Field<number>;
  /** The paper that was last chosen. */
  readonly #paper: Field<number>;
  readonly #lit: Tools['lit'];

  constructor({ state, lit }: Pick<Tools, 'state' | 'lit'>) {
    this.brush = state.field('brush', { first: WALL });
    this.#paper = state.field('paper', { first: FIRST_M });
    this.#lit = lit;
  }

  render(keyHelp: string): TemplateResult {
    const paper = this.#paper.value;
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
        paper,
        'Paper',
        html`<svg class="papers" viewBox="0 0 100 100">${paperShapes(paper, [[0, 0]])}</svg>`,
      ),
    ];
    const [letter, square] = [moveLetter(paper), moveSquare(paper)];
    const letters = [
      { value: FIRST_M + square, label: 'M' },
      { value: square, label: 'O' },
    ];
    const pick = (brush: number): void => {
      this.brush.value = brush;
      if (brush >= 0 && brush < FLOOR) this.#paper.value = brush;
    };
    const picker = EMPTY_BOARD.slice(0, square) + letter + EMPTY_BOARD.slice(square + 1);
    return html`<div class="palette">
      <div>
        ${choices('Brush', tools, this.brush.value, pick, 'tools')}
        <p class="quiet mouse-help">Click or drag on the maze. ${keyHelp}</p>
        <p class="quiet touch-help">Tap a cell. For a line, start the stroke sideways: up and down scrolls the page.</p>
      </div>
      <div class="picker">
        ${boardButtons(this.#lit, "The paper's square", picker, { press: (chosen) => pick(paper - square + chosen) })}
        <div>${choices("The paper's letter", letters, paper, pick)}<p class="quiet">Paper ${moveName(paper)}</p></div>
      </div>
    </div>`;
  }
}
