/** The parts of a report that are words: its heading, what we saw, its warnings, and a pass. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import { RULE_IDS, RULES, type RuleId } from '../../../src/check/ladder/rules.js';
import type { Fault } from '../../../src/check/languages/language.js';
import { counted } from '../../../src/messages/words.js';
import { COW } from '../../draw/cow.js';
import { button } from '../../widgets/controls.js';
import { STATEMENT_URL } from '../../widgets/rules.js';
import { printed } from './output.js';

/** A program that crashed on a rule's maze, or printed too much there, has not broken that rule. */
export function breaksRule({ verdict }: Report): boolean {
  return verdict === 'wrong-answer' || verdict === 'timeout';
}

function ruleInWords(rule: RuleId): TemplateResult {
  const what = RULES[rule].title.replace(/^./, (letter) => letter.toLowerCase());
  return html`<b>Rule ${RULE_IDS.indexOf(rule) + 1}:</b> A right program ${what}.`;
}

export function reportHeading(report: Report, gained = 0): TemplateResult {
  const { title, headline, failure, compileError, rule } = report;
  // A compiler's first error has a card of its own, and a reason for not checking has a box.
  const fixFirst =
    compileError?.fault && 'Fix the first error first. The others often come from it.';
  const rest = fixFirst ?? (report.verdict === 'not-checked' ? '' : headline);
  // For the rule about speed, the heading has said it all.
  const broken = rule && rule !== 'speed' && breaksRule(report) ? ruleInWords(rule) : nothing;
  return html`<h2>${title}</h2>
    <p>
      ${rest} ${broken} ${failure?.says}
      ${gained > 0 ? html`<b class="gained">${counted(gained, 'more rule')} than last time.</b>` : nothing}
    </p>`;
}

/** The facts that timing and further runs showed. */
export function observations({ speed, failure }: Report): unknown {
  const facts = [speed?.says, failure?.experiments[0]?.says, ...(failure?.findings ?? [])];
  return facts.some(Boolean) ? html`<p>${facts.filter(Boolean).join(' ')}</p>` : nothing;
}

export function warningsOf({ warnings }: Report): unknown {
  return warnings.map(({ message }) => html`<p class="warning">${message}</p>`);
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

export function celebration(save: () => void): TemplateResult {
  return html`<div class="celebration">
    <div class="moo" aria-hidden="true" translate="no">${COW}<b>M</b><b>O</b><b>O</b></div>
    <p>Now for the real judge. Save your program, log in at USACO, and send the file from the bottom of the problem's page.</p>
    <div class="row">
      ${button('Save my program', save)}
      <a class="primary" href=${STATEMENT_URL} target="_blank" rel="noopener">Submit at USACO</a>
    </div>
  </div>`;
}
