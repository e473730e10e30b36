/** Where another maze comes from: the examples, or the generator. */
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { generate } from '../../src/api/generate.js';
import { CONTEST_MAX_SIZE } from '../../src/binding/limits.js';
import { EXAMPLES, type Example } from '../state/examples.js';
import type { Session } from '../state/session.js';
import { button } from './controls.js';

const SMALLEST_NEW_MAZE = 9;

export class MazeMenu {
  readonly #session: Session;
  #chosen: { example: Example; text: string } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The chosen example, for as long as it is unchanged. */
  get #example(): Example | undefined {
    return this.#chosen?.text === this.#session.workspace.text ? this.#chosen.example : undefined;
  }

  /** What the example shows. It may give the answer away. */
  get point(): string | undefined {
    return this.#session.workspace.hidden ? undefined : this.#example?.point;
  }

  render(): TemplateResult {
    const example = this.#example;
    return html`<select class="examples" aria-label="Examples" @change=${(event: Event) => this.#choose(event)}>
        <option hidden .selected=${live(!example)}>Examples</option>
        ${EXAMPLES.map((item) => html`<option .selected=${live(item === example)}>${item.name}</option>`)}
      </select>
      ${button('New maze', () => this.#generate())}`;
  }

  #choose(event: Event): void {
    const example = EXAMPLES[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (!example) return;
    this.#chosen = { example, text: example.text() };
    this.#session.replace(this.#chosen.text);
  }

  #generate(): void {
    const current = this.#session.workspace.puzzle?.maze.size ?? 0;
    const size = Math.max(SMALLEST_NEW_MAZE, Math.min(current, CONTEST_MAX_SIZE));
    const seed = Math.floor(Math.random() * 2 ** 32);
    this.#session.replace(generate({ size, seed, minCount: 3, maxCount: size * 3 }));
  }
}
