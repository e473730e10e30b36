import { html, type TemplateResult } from 'lit';
import { papers } from '../../src/draw/papers.js';
import { drawn } from './drawn.js';
import { THEMED } from './theme.js';

export function paperPicture(move: number): TemplateResult {
  const card = papers(move, [[0, 0]], 'fresh', { palette: THEMED, cellPixels: 40 });
  return html`<svg viewBox="0 0 100 100">${drawn(card)}</svg>`;
}
