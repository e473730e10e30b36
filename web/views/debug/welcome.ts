/** Before any result: ways to begin. */
import { html, nothing, type TemplateResult } from 'lit';
import type { LanguageId } from '../../../src/check/languages/language.js';
import { LANGUAGE_IDS, LANGUAGES } from '../../../src/check/languages/languages.js';
import { button } from '../../widgets/controls.js';
import type { Bench } from './bench.js';
import type { Hints } from './hints.js';
import { BUGGY_EXAMPLE, FIRST_HINTS, isOwnWork, STARTERS } from './program/starters.js';

export function welcome(bench: Bench, hints: Hints): TemplateResult {
  const hasBegun = isOwnWork(bench.draft.program.source);
  const tryExample = (): void => {
    bench.load(BUGGY_EXAMPLE);
    bench.check();
  };
  const starter = (id: LanguageId): TemplateResult =>
    html`<button type="button" aria-label="Starter code in ${LANGUAGES[id].name}" @click=${() => bench.load(STARTERS[id])}>${LANGUAGES[id].name}</button>`;
  const starters = html`<p>Starter code that only reads the maze:</p>
    <div class="row tight">${LANGUAGE_IDS.map(starter)}</div>`;
  const example = html`<div class="welcome">
    <h3>See how it works</h3>
    <div>${button('Try a buggy example', tryExample)}</div>
  </div>`;
  return html`<div class="welcome">
      <h3>${hasBegun ? 'Not sure how to go on?' : 'No program yet?'}</h3>
      ${hasBegun ? nothing : starters}
      <p>${FIRST_HINTS.length} hints lead to the idea, one at a time.</p>
      ${hints.render(FIRST_HINTS)}
    </div>
    ${hasBegun ? nothing : example}
    <p class="quiet">Your program is not sent anywhere.</p>
    <p class="quiet"><b>Coaches:</b> drop your class's ZIP here.</p>`;
}
