/** Zooming into a large maze. */
import { html, nothing } from 'lit';
import { type Field, setter } from '../state/state.js';
import { button } from './controls.js';

/** Smaller mazes are readable on any screen. */
export const LARGE_FROM_SIZE = 10;
const FEWEST_CELLS = 9;
const MAX_ZOOM = 16;

export function zoomButtons(zoom: Field<number>, size: number): unknown {
  if (size < LARGE_FROM_SIZE) return nothing;
  const [factor, zoomTo] = [zoom.value, setter(zoom)];
  const closest = factor >= MAX_ZOOM || size / factor < FEWEST_CELLS;
  return html`<div class="zoom">
    ${button('Zoom out', () => zoomTo(factor / 2), { icon: 'minus', disabled: factor === 1 })}
    ${button('Zoom in', () => zoomTo(factor * 2), { icon: 'plus', disabled: closest })}
  </div>`;
}
