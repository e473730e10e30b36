import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { BESSIE } from '../../src/draw/cow.js';

export const COW: TemplateResult = html`<svg class="cow" viewBox="0 0 100 100" aria-hidden="true">${unsafeSVG(BESSIE)}</svg>`;
