/** The parts of a report that are only words: its heading, its fault and a pass. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { Fault, Warning } from '../../../src/check/languages/language.js';
import { counted } from '../../../src/messages/words.js';
import { COW } from '../../draw/cow.js';
import type { Status } from '../../runners/protocol.js';
import { button } from '../../widgets/controls.js';
import { STATEMENT_URL } from '../../widgets/rules.js';

import { printed } from './output.js';

export function progress({ activity, download }: Status): TemplateResult {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  const bar =
    download &&
    html`<progress aria-label=${activity} max=${download.total} value=${download.done}></progress>
      <p class="quiet">${megabytes(download.done)} of ${megabytes(download.total)} MB. Your program stays in this browser.</p>`;
  return html`<h2 class="busy">${COW}${activity}…</h2>${bar}`;
}

export function reportHeading(report: Report, gained = 0): TemplateResult {
  const { title, headline, failure, compileError } = report;
  return html`<h2>${title}</h2>
    <p>
      ${compileError?.fault ? 'Mend the first error first: the others often follow from it.' : headline} ${failure?.says}
      ${gained > 0 ? html`<b class="gained">${counted(gained, 'more rule')} than last time.</b>` : nothing}
    </p>`;
}

export function warningsOf(
  report: Report | undefined,
  belongs: (code: Warning['code']) => boolean,
): unknown {
  const warnings = report?.warnings.filter(({ code }) => belongs(code));
  return warnings?.map(({ message }) => html`<p class="warning">${message}</p>`);
}

export function faultCard(
  { line, code, message }: Fault,
  goTo: (line: number) => void,
): TemplateResult {
  const place =
    line &&
    html`<button type="button" class="link" title="Go to this line" @click=${() => goTo(line)}>Line ${line}</button>: `;
  return html`<div class="fault">
    <p>${place || nothing}${message}</p>
    ${code?.trim() ? printed('Your line', code.trim()) : nothing}
  </div>`;
}

/** Without `save`, the program that passed is not the one in the editor. */
export function celebration({ speed, warnings }: Report, save?: () => void): TemplateResult {
  // That warning tells the time itself.
  const isClose = warnings.some(({ code }) => code === 'close-to-limit');
  return html`<div class="celebration">
      <div class="moo" aria-hidden="true" translate="no">${COW}<b>M</b><b>O</b><b>O</b></div>
      <p>Now for the real judge. Save your program, log in at USACO, and send the file from the foot of the problem's page.</p>
      <div class="row">
        ${save ? button('Save my program', save) : nothing}
        <a class="primary" href=${STATEMENT_URL} target="_blank" rel="noopener">Submit at USACO</a>
      </div>
    </div>
    ${speed && !isClose ? html`<p>${speed.says}</p>` : nothing}`;
}
