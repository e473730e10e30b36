/** The foot of a report: a row of tabs, and the one panel that is open. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Field } from '../../state/state.js';
import { choices } from '../../widgets/controls.js';

const TAB_NAMES = ['hints', 'maze', 'boards', 'walk', 'warnings', 'start'] as const;

export type TabName = (typeof TAB_NAMES)[number];

export interface Tab {
  readonly label: string;
  readonly panel: unknown;
}

/**
 * A tab with nothing to show is left out. If that is the one wanted, `otherwise` is open. Each panel
 * keeps its place in the document, open or not, so that the maze box keeps its focus and its undo,
 * and a host page can read the output.
 */
export function tabs(
  all: Readonly<Record<TabName, Tab | undefined>>,
  wanted: Field<TabName>,
  otherwise: TabName | undefined,
): TemplateResult {
  const open = all[wanted.value] ? wanted.value : otherwise;
  const offered = TAB_NAMES.flatMap((value) =>
    all[value] ? { value, label: all[value].label } : [],
  );
  const choose = (name: TabName = 'maze'): void => {
    wanted.value = name;
  };
  const panel = (name: TabName): TemplateResult =>
    html`<div class="tab-panel" data-tab=${name} ?hidden=${name !== open}>${all[name]?.panel ?? nothing}</div>`;
  return html`<div class="details ${open ? '' : 'closed'}">
    ${choices<TabName | undefined>('Details', offered, open, choose, 'detail-tabs')}${TAB_NAMES.map(panel)}
  </div>`;
}
