/** Edit's Size field, and its word on what shrinking took away. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { counted, listed } from '../../src/messages/words.js';
import { moveName } from '../../src/model/board.js';
import { cellAt, formatMaze, type Grid } from '../../src/model/maze.js';
import { lostPapers, resized } from '../state/painting.js';
import type { Session } from '../state/session.js';
import { undoDirection } from '../widgets/keys.js';

const MOST_NAMED = 6;

function describeLoss(before: Grid, after: Grid): string | undefined {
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
  readonly #session: Session;
  /** What has been typed and not yet entered. */
  #typed: string | undefined;
  #loss: string | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The maze has changed. */
  reset(): void {
    this.#typed = this.#loss = undefined;
  }

  /** Resizes the maze to what was typed. Returns whether anything had been. */
  enter(): boolean {
    const typed = this.#typed;
    const grid = this.#session.workspace.puzzle?.maze;
    this.#typed = undefined;
    this.#session.update();
    if (typed === undefined || !grid || this.#session.outOfDate) return false;
    const wanted = Math.round(Number(typed));
    const size = Math.max(CONTEST_MIN_SIZE, Math.min(wanted, MAX_DETAILED_SIZE));
    if (typed === '' || size === grid.size) return true;
    const after = resized(grid, size);
    this.#session.edit(formatMaze(after));
    this.#loss = describeLoss(grid, after);
    return true;
  }

  render(grid: Grid): TemplateResult {
    const note = (event: Event): void => {
      this.#typed = (event.target as HTMLInputElement).value;
    };
    return html`<label>Size <input
      class="changes-maze"
      type="number"
      min=${CONTEST_MIN_SIZE}
      max=${MAX_DETAILED_SIZE}
      ?readonly=${this.#session.outOfDate}
      .value=${live(this.#typed ?? String(grid.size))}
      @input=${note}
      @change=${() => this.enter()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    /></label>`;
  }

  renderLoss(): unknown {
    return this.#loss ? html`<p class="warning" role="alert">${this.#loss}</p>` : nothing;
  }

  /** Undo first takes back a size that was not entered, and after that goes to the one history. */
  #onKey(event: KeyboardEvent): void {
    if (this.#typed === undefined || (event.key !== 'Escape' && !undoDirection(event))) return;
    event.preventDefault();
    this.#typed = undefined;
    this.#session.update();
  }
}
