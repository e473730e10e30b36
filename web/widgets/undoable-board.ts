/**
 * A board whose squares the user clicks, and whose clicks Ctrl+Z takes back. The key goes on to the
 * maze only if the maze is what changed last on this screen. So pressing it once too often never
 * swaps the maze.
 */
import { effect } from '@preact/signals-core';
import { undoDirection } from '../stage/keys.js';
import type { Field } from '../state/state.js';
import type { Tools } from '../state/tools.js';

const MOST_STEPS = 100;

export type UndoTools = Pick<Tools, 'state' | 'onShow' | 'mazeText'>;

interface UndoableBoard {
  enter(board: string): void;
  onKey(event: KeyboardEvent): boolean;
}

/** `changed` is called after each click, undo and redo. */
export function undoableBoard(
  { state, onShow, mazeText }: UndoTools,
  board: Field<string>,
  changed: () => void,
): UndoableBoard {
  // In each list, the next board to go to comes last.
  const steps = state.field<Record<'undo' | 'redo', readonly string[]>>('steps', {
    first: { undo: [], redo: [] },
  });
  let mazeAtLastStep = '';
  effect(() => {
    if (onShow.value) mazeAtLastStep = mazeText.peek();
  });

  function goTo(next: string, undo: readonly string[], redo: readonly string[]): void {
    steps.value = { undo: undo.slice(-MOST_STEPS), redo };
    board.value = next;
    mazeAtLastStep = mazeText.value;
    changed();
  }

  function onKey(event: KeyboardEvent): boolean {
    const direction = undoDirection(event);
    if (!direction || mazeText.value !== mazeAtLastStep) return false;
    const { undo, redo } = steps.value;
    const next = steps.value[direction].at(-1);
    if (next === undefined) return direction === 'undo';
    if (direction === 'undo') goTo(next, undo.slice(0, -1), [...redo, board.value]);
    else goTo(next, [...undo, board.value], redo.slice(0, -1));
    return true;
  }

  return { enter: (next) => goTo(next, [...steps.value.undo, board.value], []), onKey };
}
