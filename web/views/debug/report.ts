/** What a check found: the broken rule and its hints, a compile error, or a pass. */
import { html, nothing, type TemplateResult } from 'lit';
import { JUDGE_SECONDS } from '../../../src/diagnose/program.js';
import type { Fault } from '../../../src/diagnose/report.js';
import { RULE_IDS, RULES } from '../../../src/diagnose/rules.js';
import { counted } from '../../../src/messages/words.js';
import { COW } from '../../draw/cow.js';
import { button } from '../../widgets/controls.js';
import type { Check, Checked } from './check.js';
import { type Evidence, printed } from './evidence.js';
import { meter } from './ladder.js';
import { LANGUAGE_NAMES } from './language.js';

function title({ report: { verdict, rule, held }, language }: Checked): [string, string] {
  if (rule)
    return [
      `Rule ${RULE_IDS.indexOf(rule) + 1} of ${RULE_IDS.length} is broken`,
      `A right program ${RULES[rule].title.replace(/^./, (first) => first.toLowerCase())}`,
    ];
  if (verdict === 'pass') return [`All ${held.length} rules hold`, 'Moo! Your program passes'];
  if (verdict === 'compile-error')
    return ['Before the mazes', `It does not compile as ${LANGUAGE_NAMES[language]}`];
  return [`${held.length} of ${RULE_IDS.length} rules hold`, 'The judge would not accept it yet'];
}

function faultCard({ line, code, message }: Fault): TemplateResult {
  return html`<div class="fault">
    <p><b>${line ? `Line ${line}: ` : ''}</b>${message}</p>
    ${printed('Your line', code?.trim() ?? '')}
  </div>`;
}

function hints(check: Check, all: readonly string[]): unknown {
  if (all.length === 0) return nothing;
  const { hintsOpen } = check.state;
  const left = all.length - hintsOpen;
  const label = hintsOpen === 0 ? 'Show a hint' : left > 0 ? 'Another hint' : 'No more hints';
  return html`<div class="hints">
    <ol aria-label="Hints" aria-live="polite">${all.slice(0, hintsOpen).map((hint) => html`<li>${hint}</li>`)}</ol>
    ${button(label, () => check.openHint(), { disabled: left <= 0 })}
  </div>`;
}

function celebration({ report: { heaviest }, language }: Checked, inIde: boolean): TemplateResult {
  const time = html`<p><strong>${heaviest?.seconds.toFixed(2)} s</strong> on the heaviest maze</p>
    <p class="quiet">The judge allows ${JUDGE_SECONDS[language]} s, on lighter mazes. ${inIde ? 'Its computer may be faster or slower than yours.' : 'A browser is often slower than the judge.'}</p>`;
  return html`<div class="celebration">
    <div class="moo" aria-hidden="true" translate="no">${COW}<b>M</b><b>O</b><b>O</b></div>
    ${heaviest?.finished ? time : nothing}
  </div>`;
}

export function report(
  check: Check,
  checked: Checked,
  evidence: Evidence | undefined,
): TemplateResult {
  const { report: found, gained } = checked;
  const { verdict, rule, headline, failure, compileError, warnings } = found;
  const [place, name] = title(checked);
  const fault = failure?.fault ?? compileError?.fault;
  const inIde = check.state.trip !== undefined;
  const secondOpinion = html`<p class="quiet">Does it work in your IDE? A browser is not quite the judge.</p>
    ${button('Check it in my own IDE', () => check.takeTrip())}`;
  return html`<div class="report" data-testid="program-verdict" data-verdict=${verdict} data-rule=${rule ?? ''}>
    ${meter(found, 'broken')}
    <div class="finding">
      <p class="place">${place}${gained > 0 ? html`<span>${counted(gained, 'more rule')} than last time</span>` : nothing}</p>
      <h2>${name}</h2>
      <p>${headline} ${failure?.says}</p>
    </div>
    ${check.edited ? html`<p class="warning">You have changed the program since. Press Check again.</p>` : nothing}
    ${verdict === 'pass' ? celebration(checked, inIde) : nothing}
    ${fault ? faultCard(fault) : nothing}
    ${evidence?.render()}
    ${failure?.findings.map((finding) => html`<p>${finding}</p>`)}
    ${hints(check, failure?.hints ?? [])}
    ${warnings.map(({ message }) => html`<p class="warning">${message}</p>`)}
    ${evidence?.renderText()}
    ${compileError ? html`<h3>All that the compiler said</h3>${printed('Compiler output', compileError.output)}` : nothing}
    ${inIde || verdict === 'pass' || verdict === 'wrong-answer' ? nothing : secondOpinion}
  </div>`;
}
