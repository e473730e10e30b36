/** One rule's maze, as large as the window allows, for a coach to show to a class. */
import { html, nothing, type TemplateResult } from 'lit';
import { tellingWalk } from '../../../src/check/diagnose/failure.js';
import { HOW_CELLS_ARE_COUNTED } from '../../../src/check/diagnose/report.js';
import { mazeOfRule } from '../../../src/check/ladder/ladder.js';
import { RULE_IDS, RULES, type RuleId } from '../../../src/check/ladder/rules.js';
import { readMaze } from '../../../src/model/maze.js';
import type { Field } from '../../state/state.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';
import { Figure, type FigureTools } from './figure.js';

export class Projector {
  readonly #rule: Field<RuleId | undefined>;
  readonly #figure: Figure;

  constructor(tools: FigureTools & Pick<Tools, 'state'>) {
    this.#rule = tools.state.field<RuleId | undefined>('rule', {
      first: undefined,
      stepForBack: true,
    });
    this.#figure = new Figure(tools, () => {
      const maze = this.#rule.value && readMaze(mazeOfRule(this.#rule.value).maze);
      return maze && { maze, walk: tellingWalk(maze) };
    });
  }

  get isOpen(): boolean {
    return this.#rule.value !== undefined;
  }

  show(rule: RuleId | undefined): void {
    this.#rule.value = rule;
    this.#figure.play();
  }

  render(wayBack: TemplateResult): unknown {
    const rule = this.#rule.value;
    if (!rule) return nothing;
    const place = RULE_IDS.indexOf(rule);
    const neighbour = (label: string, icon: 'back' | 'forward', other?: RuleId): TemplateResult =>
      button(label, () => this.show(other), { icon, disabled: !other });
    return html`<div class="projector">
      <div class="about">
        <div class="row">
          ${wayBack}
          <span class="quiet">Rule ${place + 1} of ${RULE_IDS.length}</span>
          ${neighbour('Previous rule', 'back', RULE_IDS[place - 1])}
          ${neighbour('Next rule', 'forward', RULE_IDS[place + 1])}
        </div>
        <h2><span class="quiet">A right program…</span> ${RULES[rule].title}</h2>
        <p>${mazeOfRule(rule).says}</p>
      </div>
      ${this.#figure.picture()}
      <div class="about" part="side">
        <div class="tally"><h3>Right answer</h3>${this.#figure.count()}${this.#figure.boards()}</div>
        ${this.#figure.walk()}
        <p class="quiet">${HOW_CELLS_ARE_COUNTED}</p>
      </div>
    </div>`;
  }
}
