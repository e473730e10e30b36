/** From a link's fields to the element's settings, and back. */
import type { LinkFields } from '../../src/model/link.js';
import type { Presenter } from '../element/presenter.js';
import type { Settings } from '../state/tools.js';

/** Present or absent, whatever their value. */
export const FLAGS = ['frame', 'readonly', 'hide-answer', 'autoplay', 'discover', 'compact'];

/** Not `compilers`: a link must not be able to choose where the page loads code from. */
export function settingsIn(fields: LinkFields): Omit<Settings, 'compilers'> {
  const { views = null, highlight = null, theme } = fields;
  // Outside a frame, the page starts by playing.
  const plays = !('frame' in fields);
  return {
    views,
    highlight,
    theme: theme === 'light' || theme === 'dark' ? theme : null,
    readonly: 'readonly' in fields,
    hideAnswer: 'hide-answer' in fields,
    autoplay: plays || 'autoplay' in fields,
    discover: plays || 'discover' in fields,
    compact: 'compact' in fields,
  };
}

/** All that is on show but the maze. `flags` sets or clears some. */
export function linkFields(
  { settings, workspace: { hidden }, state, name }: Presenter,
  flags: Readonly<Record<string, boolean>>,
): LinkFields {
  const { views, readonly, compact, theme, highlight } = settings.value;
  const all = { views, readonly, compact, theme, highlight, 'hide-answer': hidden, ...flags };
  const set = Object.entries(all).flatMap(([field, value]) =>
    value ? [[field, value === true ? '1' : value]] : [],
  );
  return { ...Object.fromEntries(set), view: name.value, ...state.link(all['hide-answer']) };
}
