import { html, type TemplateResult } from 'lit';
import { type MarkKind, region, rings } from '../../src/draw/marks.js';
import { drawn } from '../draw/drawn.js';
import { THEMED } from '../draw/theme.js';

const ONE_CELL = { size: 1 };
const LOOK = { palette: THEMED, cellPixels: 20 };

/** Says in words what each mark on the maze means. */
export function legend(meanings: Partial<Record<MarkKind, string>>): TemplateResult {
  const item = ([kind, meaning]: [string, string]): TemplateResult => {
    const mark =
      kind === 'region' ? region(ONE_CELL, [0], LOOK) : rings(ONE_CELL, { [kind]: [0] }, LOOK);
    return html`<li><svg viewBox="-8 -8 116 116" aria-hidden="true">${drawn(mark)}</svg>${meaning}</li>`;
  };
  return html`<ul class="legend">${Object.entries(meanings).map(item)}</ul>`;
}
