/** Beside the maze before there is any result: ways to begin. */
import { html, nothing, type TemplateResult } from 'lit';
import type { LanguageId } from '../../../src/check/languages/language.js';
import { LANGUAGE_IDS, LANGUAGES } from '../../../src/check/languages/languages.js';
import { button } from '../../widgets/controls.js';
import type { Bench } from './bench.js';
import { BUGGY_EXAMPLE, isOwnWork, STARTERS } from './program/starters.js';

export function welcome(bench: Bench, invitesCoaches: boolean): TemplateResult {
  const tryExample = (): void => {
    bench.load({ source: BUGGY_EXAMPLE });
    bench.check();
  };
  const starter = (language: LanguageId): TemplateResult => {
    const { name } = LANGUAGES[language];
    const load = (): void => bench.load({ source: STARTERS[language], language });
    return html`<button type="button" aria-label="Starter code in ${name}" @click=${load}>${name}</button>`;
  };
  const waysToBegin = html`<div class="welcome">
    <h3>No program yet?</h3>
    <p>Take starter code that reads the maze:</p>
    <div class="row tight">${LANGUAGE_IDS.map(starter)}</div>
    <p>Or see how this works:</p>
    <div>${button('Try a buggy example', tryExample)}</div>
  </div>`;
  return html`${isOwnWork(bench.program.value.source) ? nothing : waysToBegin}
    <p class="quiet">Your program is not sent anywhere.</p>
    ${invitesCoaches ? html`<p class="quiet"><b>Coaches:</b> drop your class's ZIP here.</p>` : nothing}`;
}
