import { html, type TemplateResult } from 'lit';
import { BESSIE } from '../../src/draw/cow.js';
import { drawn } from './drawn.js';

export const COW: TemplateResult = html`<svg class="cow" viewBox="0 0 100 100" aria-hidden="true">${drawn(BESSIE)}</svg>`;
