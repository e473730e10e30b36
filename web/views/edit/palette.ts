/** Edit's brushes. */
import { html, type TemplateResult } from 'lit';
import { moveLetter, moveName, moveSquare, SQUARES } from '../../../src/model/board.js';
import { FLOOR, WALL } from '../../../src/model/maze.js';
import { COW } from '../../draw/cow.js';
import { paperPicture } from '../../draw/papers.js';
import type { Field } from '../../state/state.js';
import { choices } from '../../widgets/controls.js';
import { boardButtons } from '../../widgets/large-board.js';
import type { Tools } from '../view.js';
import { START } from './painting.js';

export interface Brushes {
  /** A cell's value, or START. */
  readonly brush: number;
  /** The paper that was last chosen. */
  readonly paper: number;
}

const FIRST_M = SQUARES;
export const FIRST_BRUSHES: Brushes = { brush: WALL, paper: FIRST_M };

export function palette(chosen: Field<Brushes>, lit: Tools['lit'], keys: string): TemplateResult {
  const { brush, paper } = chosen.value;
  const square = moveSquare(paper);
  const tools = [
    { value: WALL, label: 'Wall', content: html`<span class="swatch hay"></span>Wall` },
    { value: FLOOR, label: 'Floor', content: html`<span class="swatch"></span>Floor` },
    { value: START, label: 'Start', content: html`${COW}Start` },
    { value: paper, label: 'Paper', content: html`${paperPicture(paper)}Paper` },
  ];
  const letters = [
    { value: FIRST_M + square, label: 'M' },
    { value: square, label: 'O' },
  ];
  const pick = (next: number): void => {
    chosen.value = { brush: next, paper: next >= 0 && next < FLOOR ? next : paper };
  };
  const picker = ('.'.repeat(square) + moveLetter(paper)).padEnd(SQUARES, '.');
  return html`<div class="palette">
    <div>
      ${choices('Brush', tools, brush, pick, 'tools')}
      <p class="quiet mouse-help">Click or drag on the maze. ${keys}</p>
      <p class="quiet touch-help">Tap a cell to paint it. To paint a line, start by dragging sideways: dragging up or down scrolls the page.</p>
    </div>
    <div class="picker">
      ${boardButtons(lit, "The paper's square", picker, { press: (other) => pick(paper - square + other) })}
      <div>${choices("The paper's letter", letters, paper, pick)}<p class="quiet">Paper ${moveName(paper)}</p></div>
    </div>
  </div>`;
}
