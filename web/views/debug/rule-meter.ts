/** The rules at a glance. It opens into a list, in which the rules not yet reached stay hidden. */
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import { RULE_IDS, RULES, type RuleId } from '../../../src/check/ladder/rules.js';
import { counted } from '../../../src/messages/words.js';
import type { Attempts } from './attempts.js';
import { type Choice, menu } from './menu.js';
import { breaksRule } from './report.js';

/** How far up the ladder of rules a check has come. */
interface Climb extends Pick<Report, 'held' | 'rule'> {
  /** What has become of `rule`. */
  readonly current: 'trying' | 'broken' | 'stopped';
  /** The program has been edited since. */
  readonly isStale: boolean;
}

export function climbOf(attempts: Attempts): Climb {
  const { shown, lastCheck } = attempts;
  if (!lastCheck) {
    const { held = [], rule = null } = shown.kind === 'waiting' ? shown.status : {};
    return { held, rule, current: 'trying', isStale: false };
  }
  const { report } = lastCheck;
  const current = breaksRule(report) ? 'broken' : 'stopped';
  return { held: report.held, rule: report.rule, current, isStale: attempts.isStale(lastCheck) };
}

const MARKS = {
  held: 'M6.5 12.5l4 4 7-8.5',
  broken: 'M8 8l8 8m0-8l-8 8',
  stopped: 'M12 7v6m0 4v0',
  trying: '',
  untried: '',
};

function stateOf(id: RuleId, { held, rule, current }: Climb): keyof typeof MARKS {
  if (id === rule) return current;
  return held.includes(id) ? 'held' : 'untried';
}

export class RuleMeter {
  readonly #isUnfolded = signal(false);
  readonly #openRule: (rule: RuleId) => void;

  constructor(openRule: (rule: RuleId) => void) {
    this.#openRule = openRule;
  }

  render(climb: Climb): unknown {
    const label = html`<span class="pips ${climb.isStale ? 'faded' : ''}" aria-hidden="true">${RULE_IDS.map((id) => html`<i class=${stateOf(id, climb)}></i>`)}</span>
      <span>${climb.held.length} of ${RULE_IDS.length} rules${climb.isStale ? html` <span class="quiet">last time</span>` : nothing}</span>`;
    const onOpen = (): void => {
      this.#isUnfolded.value = false;
    };
    return menu({ kind: 'meter', label, onOpen, panel: (choice) => this.#list(climb, choice) });
  }

  #list(climb: Climb, choice: Choice): TemplateResult {
    const isUnfolded = this.#isUnfolded.value;
    const reached = RULE_IDS.filter((id) => stateOf(id, climb) !== 'untried');
    const item = (id: RuleId): TemplateResult => {
      const state = stateOf(id, climb);
      return html`<li class=${state}><button type="button" title="Show this rule's maze" @click=${choice(() => this.#openRule(id))}>
        <svg viewBox="0 0 24 24" role="img" aria-label=${state}><circle cx="12" cy="12" r="10" /><path d=${MARKS[state]} /></svg>${RULES[id].title}
      </button></li>`;
    };
    const fold = (): void => {
      this.#isUnfolded.value = !isUnfolded;
    };
    const rest = counted(RULE_IDS.length - reached.length, 'rule');
    const unfolder = html`<div class="row">
      <button type="button" aria-expanded=${isUnfolded} @click=${fold}>${isUnfolded ? 'Hide' : 'Show'} the ${rest} not yet reached</button>
      <span class="quiet">They give the solution away.</span>
    </div>`;
    return html`<p><b>A right program…</b> <span class="quiet">Choose a rule to see its maze.</span></p>
      <ol aria-label="Rules">${(isUnfolded ? RULE_IDS : reached).map(item)}</ol>
      ${reached.length < RULE_IDS.length ? unfolder : nothing}`;
  }
}
