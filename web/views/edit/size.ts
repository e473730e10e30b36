/** Edit's Size field, and its word on what resizing did. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { counted, listed } from '../../../src/messages/words.js';
import { moveName } from '../../../src/model/board.js';
import { cellAt, type Grid, type Maze } from '../../../src/model/maze.js';
import { undoDirection } from '../../stage/keys.js';
import type { Field } from '../../state/state.js';
import type { Tools } from '../view.js';
import { lostPapers, resized } from './painting.js';
import { textWith } from './rewrite.js';

const MOST_NAMED = 6;

function describeChange(before: Grid, after: Grid): string | undefined {
  if (after.size > before.size)
    return 'The maze grows behind its old border. Paint floor over that to let Bessie through.';
  const lost = lostPapers(before, after).map(moveName);
  const names = lost.length <= MOST_NAMED ? ` (${listed(lost)})` : '';
  const [from, to] = [cellAt(before, before.start), cellAt(after, after.start)];
  const effects = [
    ...(lost.length > 0 ? [`removed ${counted(lost.length, 'paper')}${names}`] : []),
    ...(from.row !== to.row || from.column !== to.column ? ['moved the start'] : []),
  ];
  return effects.length > 0 ? `Shrinking ${listed(effects)}. Undo takes that back.` : undefined;
}

export class SizeField {
  readonly #workspace: Tools['workspace'];
  /** What has been typed and not yet entered. */
  readonly #typed: Field<string | undefined>;
  /** The maze before the latest resizings in a row, so that the arrows end where typing would. */
  readonly #unresized: Field<Maze | undefined>;

  constructor({ state, workspace }: Pick<Tools, 'state' | 'workspace'>) {
    this.#workspace = workspace;
    this.#typed = state.passing<string | undefined>(undefined);
    this.#unresized = state.passing<Maze | undefined>(undefined);
  }

  /** Resizes the maze to what was typed. Returns whether anything had been. */
  enter(): boolean {
    const [typed, { maze }] = [this.#typed.value, this.#workspace];
    this.#typed.value = undefined;
    if (typed === undefined || !maze) return false;
    const size = Math.max(CONTEST_MIN_SIZE, Math.min(Math.round(Number(typed)), MAX_DETAILED_SIZE));
    if (typed === '' || size === maze.size) return true;
    const before = this.#unresized.value ?? maze;
    this.#workspace.edit(
      size === before.size ? before.source : textWith(before, resized(before, size)),
    );
    this.#unresized.value = before;
    return true;
  }

  render(grid: Grid): TemplateResult {
    const note = (event: Event): void => {
      this.#typed.value = (event.target as HTMLInputElement).value;
    };
    return html`<label>Size <input
      class="changes-maze"
      type="number"
      min=${CONTEST_MIN_SIZE}
      max=${MAX_DETAILED_SIZE}
      ?readonly=${this.#workspace.outOfDate}
      .value=${live(this.#typed.value ?? String(grid.size))}
      @input=${note}
      @change=${() => this.enter()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    /></label>`;
  }

  renderChange(grid: Grid): unknown {
    const change = this.#unresized.value && describeChange(this.#unresized.value, grid);
    return change ? html`<p class="warning" role="alert">${change}</p>` : nothing;
  }

  /** Undo first takes back a size that was not entered, and after that goes to the one history. */
  #onKey(event: KeyboardEvent): void {
    if (this.#typed.value === undefined || (event.key !== 'Escape' && !undoDirection(event)))
      return;
    event.preventDefault();
    this.#typed.value = undefined;
  }
}
