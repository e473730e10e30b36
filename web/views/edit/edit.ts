/** Painting the maze, with the count and the gallery following each stroke. */
import { html, nothing } from 'lit';
import { CONTEST_MIN_SIZE, MAX_DETAILED_SIZE } from '../../../src/binding/limits.js';
import { type Grid, type Maze, sameGrid } from '../../../src/model/maze.js';
import { ARROWS, cellTowards, isShortcut } from '../../stage/keys.js';
import { answer } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { gallery } from '../../widgets/gallery.js';
import { historyButtons } from '../../widgets/text-panel.js';
import type { Screen, Tools, View } from '../view.js';
import { cellsBetween, cleared, painted, START } from './painting.js';
import { FIRST_BRUSHES, palette } from './palette.js';
import { textWith } from './rewrite.js';
import { sizeField } from './size.js';

type EditTools = Pick<Tools, 'state' | 'puzzle' | 'workspace' | 'lit' | 'afterRender'>;

const HELP = 'Arrow keys move the cursor. Space paints, and Shift with an arrow paints a line.';
const WAITING = html`<p class="warning">You cannot paint while the text has a mistake. Fix the text, or undo.</p>`;

export function editView(tools: EditTools): View {
  const { state, puzzle, workspace, lit, afterRender } = tools;
  const brushes = state.field('brushes', { first: FIRST_BRUSHES });
  const chosenCell = state.field<number | undefined>('cursor', { first: undefined, ofSize: true });
  const cursor = (): number => chosenCell.value ?? puzzle.value.maze.start;
  const size = sizeField(tools);
  /** The latest gesture, and the maze that it began on. It has none if it is to paint nothing. */
  let stroke: { gesture: object; maze: Maze | undefined } | undefined;
  /** The gesture of a line that is being painted with Shift and the arrows, and the text so far. */
  let line: { text?: string } = {};

  function commit(grid: Grid, gesture?: object): void {
    const { maze } = workspace;
    if (maze && !sameGrid(grid, maze)) workspace.edit(textWith(maze, grid), gesture);
  }

  function paint(from: number, to: number, gesture: object): void {
    // A click that ends the typing of a size does no more than that.
    if (stroke?.gesture !== gesture)
      stroke = { gesture, maze: size.enter() ? undefined : workspace.maze };
    const [first, latest, { brush }] = [stroke.maze, workspace.maze, brushes.value];
    if (!first || !latest) return;
    chosenCell.value = to;
    // The start is carried, and leaves whatever it passes over as it was.
    const grid = painted(brush === START ? first : latest, cellsBetween(latest, from, to), brush);
    if (sameGrid(grid, first)) workspace.cancel(gesture);
    else commit(grid, gesture);
  }

  function moveCursor(cell: number, key?: KeyboardEvent): void {
    if (!key?.shiftKey || line.text !== workspace.text.value) line = {};
    if (key?.shiftKey) {
      paint(cursor(), cell, line);
      line.text = workspace.text.value;
    }
    chosenCell.value = cell;
  }

  function onKey(event: KeyboardEvent, onMaze: boolean): boolean {
    const direction = ARROWS[event.key];
    if (!workspace.maze || isShortcut(event)) return false;
    if (direction) {
      afterRender((root) => root.querySelector<HTMLElement>('.viewport')?.focus());
      moveCursor(cellTowards(workspace.maze, cursor(), direction), event);
    } else if (onMaze && (event.key === ' ' || event.key === 'Enter'))
      paint(cursor(), cursor(), {});
    else return false;
    return true;
  }

  function render(): Screen {
    const { maze } = puzzle.value;
    const boards = puzzle.value.answer?.boards ?? [];
    const clear = (): void => commit(cleared(Math.max(maze.size, CONTEST_MIN_SIZE)));
    return {
      scene: {
        maze,
        bessie: maze.start,
        help: HELP,
        cursor: { cell: cursor(), move: moveCursor },
        onStroke: paint,
        onCancel: (gesture) => workspace.cancel(gesture),
      },
      below: html`<div class="row" part="controls">
        ${historyButtons(workspace, 'edit')}
        ${size.input(maze)}
        ${button('Clear', clear, { disabled: workspace.outOfDate })}
      </div>`,
      side: html`${workspace.error.value ? WAITING : size.note(maze)}
        ${answer(workspace)}
        ${palette(brushes, lit, HELP)}
        ${boards.length > 0 ? gallery({ name: 'Winning boards', boards }) : nothing}`,
    };
  }

  return { render, onKey, staysOpen: () => true, maxSize: () => MAX_DETAILED_SIZE };
}
