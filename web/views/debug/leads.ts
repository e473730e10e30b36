/** Where a failure leads: the chapter that explains it, and its maze in the other views. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { RuleId } from '../../../src/check/ladder/rules.js';
import type { Board } from '../../../src/model/board.js';
import type { ChapterName, ViewName } from '../../state/public-types.js';
import type { Place } from '../../state/tools.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';

export type LeadTools = Pick<Tools, 'offers' | 'open' | 'settings'>;

/** The other rules are those of the game itself. */
const CHAPTERS: Partial<Record<RuleId, ChapterName>> = {
  'search-ends': 'search',
  'distinct-boards': 'search',
  branches: 'search',
  'board-in-state': 'flood',
  'walks-back': 'flood',
  'long-walks': 'graph',
  coordinates: 'graph',
  'deep-recursion': 'search',
  speed: 'number',
};

function chapterFor({ verdict, rule, failure }: Report): ChapterName | undefined {
  if (!failure || verdict === 'bad-output') return undefined;
  if (rule) return CHAPTERS[rule] ?? 'problem';
  if (verdict === 'crash') return undefined;
  return verdict === 'timeout' ? 'number' : 'search';
}

function lead(tools: LeadTools, label: string, view: ViewName, place: Place): unknown {
  return tools.offers(view) ? button(label, () => tools.open(view, place)) : nothing;
}

export function toLesson(tools: LeadTools, report: Report): unknown {
  const chapter = chapterFor(report);
  return chapter ? lead(tools, 'Learn why', 'learn', { chapter }) : nothing;
}

export function toOtherViews(
  tools: LeadTools,
  maze: string,
  board: Board | undefined,
): TemplateResult | undefined {
  if (tools.settings.value.readonly) return undefined;
  return html`${lead(tools, 'Play this maze', 'play', { maze })}
    ${lead(tools, 'Ask Why not?', 'why-not', { maze, ...(board && { board }) })}`;
}
