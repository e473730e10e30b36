/** Where another maze comes from: the examples, or the generator. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { generate } from '../../src/api/generate.js';
import { CONTEST_MAX_SIZE } from '../../src/binding/limits.js';
import { EXAMPLES } from '../state/examples.js';
import type { Field } from '../state/state.js';
import type { Tools } from '../state/tools.js';
import { button } from './controls.js';

const SMALLEST_NEW_MAZE = 9;

export class MazeMenu {
  readonly #tools: Pick<Tools, 'workspace' | 'settings'>;
  /** The chosen example's name, for as long as its maze is unchanged. */
  readonly #chosen: Field<string>;

  constructor(tools: Pick<Tools, 'state' | 'workspace' | 'settings'>) {
    this.#tools = tools;
    this.#chosen = tools.state.field('example', { first: '', ofMaze: true });
  }

  /** What the example shows. It may give the answer away. */
  get point(): string | undefined {
    const { hidden, outOfDate } = this.#tools.workspace;
    if (hidden || outOfDate) return undefined;
    return EXAMPLES.find(({ name }) => name === this.#chosen.value)?.point;
  }

  render(): TemplateResult {
    const { workspace, settings } = this.#tools;
    const chosen = workspace.outOfDate ? '' : this.#chosen.value;
    const discreet = workspace.hidden || settings.value.hideAnswer;
    const options = EXAMPLES.map(
      ({ name, discreetName = name }) =>
        html`<option .selected=${live(name === chosen)}>${discreet ? discreetName : name}</option>`,
    );
    return html`<select class="examples" aria-label="Examples" @change=${(event: Event) => this.#choose(event)}>
        <option hidden .selected=${live(!chosen)}>Examples</option>${options}
      </select>
      ${button('New maze', () => this.#generate())}`;
  }

  #choose(event: Event): void {
    const example = EXAMPLES[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (!example) return;
    this.#tools.workspace.replace(example.text());
    this.#chosen.value = example.name;
  }

  #generate(): void {
    const { workspace } = this.#tools;
    const current = workspace.puzzle.value.maze.size;
    const size = Math.max(SMALLEST_NEW_MAZE, Math.min(current, CONTEST_MAX_SIZE));
    const seed = Math.floor(Math.random() * 2 ** 32);
    workspace.replace(generate({ size, seed, minCount: 3, maxCount: size * 3 }));
  }
}
