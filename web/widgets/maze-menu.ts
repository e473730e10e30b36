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

type MenuTools = Pick<Tools, 'workspace' | 'settings'>;

/** What the chosen example shows. It may give the answer away. */
export function examplePoint({ workspace }: MenuTools, chosen: Field<string>): string | undefined {
  if (workspace.hidden || workspace.outOfDate) return undefined;
  return EXAMPLES.find(({ name }) => name === chosen.value)?.point;
}

/** `chosen` is the example's name, for as long as its maze is unchanged. */
export function mazeMenu(
  { workspace, settings }: MenuTools,
  chosen: Field<string>,
): TemplateResult {
  const shown = workspace.outOfDate ? '' : chosen.value;
  const discreet = workspace.hidden || settings.value.hideAnswer;
  const choose = (event: Event): void => {
    const example = EXAMPLES[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (!example) return;
    workspace.replace(example.text());
    chosen.value = example.name;
  };
  const invent = (): void => {
    const current = workspace.puzzle.value.maze.size;
    const size = Math.max(SMALLEST_NEW_MAZE, Math.min(current, CONTEST_MAX_SIZE));
    const seed = Math.floor(Math.random() * 2 ** 32);
    workspace.replace(generate({ size, seed, minCount: 3, maxCount: size * 3 }));
  };
  return html`<select class="examples" aria-label="Examples" @change=${choose}>
      <option hidden .selected=${live(!shown)}>Examples</option>
      ${EXAMPLES.map(({ name, discreetName = name }) => html`<option .selected=${live(name === shown)}>${discreet ? discreetName : name}</option>`)}
    </select>
    ${button('New maze', invent)}`;
}
