/** Keys: the one undo, the view's own keys, and keeping from the host page those that we use. */
import { isShortcut, isTextField, undoDirection } from '../stage/keys.js';
import type { Presenter } from './presenter.js';

const SCROLLS = /^(Arrow|Page|Home$|End$| $)/;
const PRESSES = /^( |Enter)$/;
const NEVER_OURS = /^(Tab|Escape|F\d+)$/;

/** The browser will act on this key for the focused control. */
function worksControl(event: KeyboardEvent, control: Element): boolean {
  if (NEVER_OURS.test(event.key)) return false;
  if (isTextField(control)) return true;
  if (isShortcut(event)) return false;
  if (control.matches('select')) return true;
  if (control.matches('input')) return SCROLLS.test(event.key);
  if (control.matches('button, summary, a')) return PRESSES.test(event.key);
  const overflows =
    control.scrollHeight > control.clientHeight || control.scrollWidth > control.clientWidth;
  return overflows && control.matches('[tabindex="0"]') && SCROLLS.test(event.key);
}

function viewTakes({ view }: Presenter, event: KeyboardEvent, target: Element): boolean {
  // A menu or a slider keeps the focus after a choice, and a player's or a clicker's next key is not for it.
  const passesOn = target.matches('.examples')
    ? !PRESSES.test(event.key)
    : target.matches('select, input') && event.key.startsWith('Page');
  const onMaze = target.matches('.viewport');
  if (isTextField(target) || (!passesOn && !onMaze && worksControl(event, target))) return false;
  return view?.onKey?.(event, onMaze) === true;
}

/** Acts on a key, if it means something here. */
export function offerKey(presenter: Presenter, event: KeyboardEvent, target: Element): void {
  if (event.defaultPrevented) return;
  if (!viewTakes(presenter, event, target)) {
    const direction = undoDirection(event);
    // A guess that is being typed has the browser's undo. The fields that change the maze have ours.
    const ownUndo = isTextField(target) && !target.matches('.changes-maze');
    if (!direction || ownUndo || !presenter.editable) return;
    presenter.workspace.travel(direction);
  }
  event.preventDefault();
}

/** For `keydown`, `keypress` and `keyup` in the frame. */
export function keyListener(presenter: Presenter): (event: KeyboardEvent) => void {
  // The keys that we used and that are still down, whose other events are ours too.
  const held = new Set<string>();
  return (event) => {
    const target = event.target as Element;
    if (target.getRootNode() !== (event.currentTarget as Element).getRootNode()) return;
    if (event.type === 'keydown') {
      offerKey(presenter, event, target);
      if (event.defaultPrevented || worksControl(event, target)) held.add(event.code);
      else held.delete(event.code);
    }
    if (held.has(event.code)) event.stopPropagation();
  };
}
