/** The route for a program that cannot run here: one file out, and its output back. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { tripFile } from '../../runners/trip/trip.js';
import { button } from '../../widgets/controls.js';
import { copyBox } from '../../widgets/copy-box.js';
import { saveFile } from '../../widgets/files.js';
import type { Check } from './check.js';

function fileToRun({ source, language }: Check['state']): TemplateResult {
  const { name, text } = tripFile(source, language);
  const beside = button(`Save ${name}`, () => saveFile(name, text));
  return copyBox('File', text, 4, { testId: 'trip-source', primary: true, beside });
}

export function trip(check: Check): unknown {
  const { source, language, trip: journey } = check.state;
  if (!journey) return nothing;
  const { obstacle, pasted } = journey;
  const excuse = obstacle?.kind === 'limit' ? 'That is our limit, not a bug of yours.' : '';
  const why = html`<p class="warning">${obstacle?.message} ${excuse}</p>
    ${obstacle?.kind === 'broken' ? button('Try again', () => check.start(), { primary: true }) : nothing}`;
  return html`<div class="trip">
    ${obstacle ? why : nothing}
    <h2>${obstacle?.kind === 'broken' ? 'Or take' : 'Take'} one trip to your own IDE</h2>
    ${language === 'java' ? html`<p>Java does not run in a browser, so your IDE runs the check.</p>` : nothing}
    <ol class="steps">
      <li>
        <p><b>Copy this file.</b> It holds your program and our mazes.</p>
        ${guard([source, language], () => fileToRun(check.state))}
      </li>
      <li><p><b>Run it</b> as a new program, with no input.</p></li>
      <li>
        <label for="trip-result"><b>Paste what it prints</b> here.</label>
        <textarea
          id="trip-result"
          data-testid="trip-result"
          rows="4"
          spellcheck="false"
          .value=${live(pasted)}
          @input=${({ target }: Event) => check.paste((target as HTMLTextAreaElement).value)}
        ></textarea>
        ${check.tripProblem.value ? html`<p class="error" role="alert">${check.tripProblem.value}</p>` : nothing}
      </li>
    </ol>
  </div>`;
}
