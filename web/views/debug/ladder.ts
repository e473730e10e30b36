/** The rules, ticked off as they hold. */
import { html, type TemplateResult } from 'lit';
import { RULE_IDS, RULES, type RuleId } from '../../../src/check/ladder/rules.js';

export interface Climb {
  readonly held: readonly RuleId[];
  readonly rule: RuleId | null;
}

/** What has become of `rule`. */
export type Current = 'trying' | 'broken';

const MARKS = {
  held: 'M6.5 12.5l4 4 7-8.5',
  broken: 'M8 8l8 8m0-8l-8 8',
  trying: 'M12 2a10 10 0 0 1 10 10',
  untried: '',
};

function stateOf(id: RuleId, { held, rule }: Climb, current: Current): keyof typeof MARKS {
  if (id === rule) return current;
  return held.includes(id) ? 'held' : 'untried';
}

export function ladder(climb: Climb, current: Current): TemplateResult {
  const rung = (id: RuleId): TemplateResult => {
    const state = stateOf(id, climb, current);
    return html`<li class=${state}>
      <svg viewBox="0 0 24 24" role="img" aria-label=${state}><circle cx="12" cy="12" r="10" /><path d=${MARKS[state]} /></svg>${RULES[id].title}
    </li>`;
  };
  return html`<div class="ladder">
    <h2>A right program…</h2>
    <ol>${RULE_IDS.map(rung)}</ol>
  </div>`;
}

/** The same at a glance, for where the list is out of sight. */
export function meter(climb: Climb, current: Current): TemplateResult {
  const parts = RULE_IDS.map((id) => html`<i class=${stateOf(id, climb, current)}></i>`);
  return html`<div class="meter" aria-hidden="true">${parts}</div>`;
}
