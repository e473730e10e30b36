/** Edit's Size field, and its word on what resizing did. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { counted, listed } from '../../../src/messages/words.js';
import { moveName } from '../../../src/model/board.js';
import { cellAt, type Grid, type Maze } from '../../../src/model/maze.js';
import { undoDirection } from '../../stage/keys.js';
import { setter } from '../../state/state.js';
import type { Tools } from '../view.js';
import { lostPapers, resized } from './painting.js';
import { textWith } from './rewrite.js';

const MOST_NAMED = 6;

function describeChange(before: Grid, after: Grid): string | undefined {
  if (after.size > before.size)
    return 'The maze is larger now, but its old border is still a wall. Paint floor over that wall to let Bessie through.';
  const lost = lostPapers(before, after).map(moveName);
  const names = lost.length <= MOST_NAMED ? ` (${listed(lost)})` : '';
  const [from, to] = [cellAt(before, before.start), cellAt(after, after.start)];
  const effects = [
    ...(lost.length > 0 ? [`removed ${counted(lost.length, 'paper')}${names}`] : []),
    ...(from.row !== to.row || from.column !== to.column ? ['moved the start'] : []),
  ];
  return effects.length > 0 ? `Shrinking ${listed(effects)}. Undo takes that back.` : undefined;
}

interface SizeField {
  /** Resizes the maze to what was typed. Returns whether anything had been. */
  enter(): boolean;
  input(grid: Grid): TemplateResult;
  note(grid: Grid): unknown;
}

export function sizeField({ state, workspace }: Pick<Tools, 'state' | 'workspace'>): SizeField {
  // What has been typed and not yet entered.
  const typed = state.passing<string | undefined>(undefined);
  // The maze before the latest resizings in a row, so that the arrows end where typing would.
  const unresized = state.passing<Maze | undefined>(undefined);

  function enter(): boolean {
    const [text, { maze }] = [typed.value, workspace];
    typed.value = undefined;
    if (text === undefined || !maze) return false;
    const size = Math.max(CONTEST_MIN_SIZE, Math.min(Math.round(Number(text)), MAX_DETAILED_SIZE));
    if (text === '' || size === maze.size) return true;
    const before = unresized.value ?? maze;
    workspace.edit(size === before.size ? before.source : textWith(before, resized(before, size)));
    unresized.value = before;
    return true;
  }

  /** Undo first takes back a size that was not entered, and after that goes to the one history. */
  function onKey(event: KeyboardEvent): void {
    if (typed.value === undefined || (event.key !== 'Escape' && !undoDirection(event))) return;
    event.preventDefault();
    typed.value = undefined;
  }

  return {
    enter,
    input: (grid) => html`<label>Size <input
      class="changes-maze"
      type="number"
      min=${CONTEST_MIN_SIZE}
      max=${MAX_DETAILED_SIZE}
      ?readonly=${workspace.outOfDate}
      .value=${live(typed.value ?? String(grid.size))}
      @input=${(event: Event) => setter(typed)((event.target as HTMLInputElement).value)}
      @change=${enter}
      @keydown=${onKey}
    /></label>`,
    note(grid) {
      const change = unresized.value && describeChange(unresized.value, grid);
      return change ? html`<p class="warning" role="alert">${change}</p>` : nothing;
    },
  };
}
