/** What a program or a compiler printed, as text. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../../src/check/diagnose/report.js';
import { GAP, KEPT_CHARACTERS } from '../../../src/check/languages/limits.js';
import { counted, formatNumber } from '../../../src/messages/words.js';

export function printed(name: string, text: string): TemplateResult {
  // It may scroll, so the keyboard must be able to reach it.
  return html`<pre class="printed" translate="no" tabindex="0" role="group" aria-label=${name}>${text.trimEnd()}</pre>`;
}

export function stream(name: string, text: string): TemplateResult {
  const lines = text.trimEnd().split('\n').length;
  const length = text.includes(GAP)
    ? 'the middle is left out'
    : lines > 1
      ? counted(lines, 'line')
      : '';
  return html`<div class="stream ${text.trim() === '' ? 'silent' : ''}">
    <h3>${name} <span class="quiet">${length}</span></h3>
    ${text.trim() === '' ? html`<p class="quiet">It printed nothing.</p>` : printed(name, text)}
  </div>`;
}

export function output({ stdout, stderr }: Outcome): TemplateResult {
  const isTooLong =
    Math.max(stdout.length, stderr.length) > KEPT_CHARACTERS && (stdout + stderr).includes(GAP);
  return html`${stream('Your output', stdout)}
    ${stderr.trim() === '' ? nothing : stream('Standard error', stderr)}
    ${isTooLong ? html`<p class="quiet">We keep about the first and the last ${formatNumber(KEPT_CHARACTERS)} characters.</p>` : nothing}`;
}
