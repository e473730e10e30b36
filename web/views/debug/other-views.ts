/** Buttons that go from a report to another view: the lesson's chapter, or the maze in Play or Why not. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../src/check/diagnose/report.js';
import type { Board } from '../../../src/model/board.js';
import { button } from '../../widgets/controls.js';
import type { Tools } from '../view.js';

export type OtherViewTools = Pick<Tools, 'offers' | 'open' | 'settings'>;

export function toLesson({ offers, open }: OtherViewTools, { lesson }: Report): unknown {
  if (!lesson || !offers('learn')) return nothing;
  const { chapter, startAgain } = lesson;
  const label = startAgain ? 'See the whole search' : 'Learn why';
  return button(label, () => open('learn', { chapter }), { primary: startAgain });
}

export function toMazeViews(
  { offers, open, settings }: OtherViewTools,
  maze: string,
  board: Board | undefined,
): TemplateResult | undefined {
  if (settings.value.readonly) return undefined;
  const play = (): void => open('play', { maze });
  const ask = (): void => open('why-not', { maze, ...(board && { board }) });
  return html`${offers('play') ? button('Play this maze', play) : nothing}
    ${offers('why-not') ? button('Ask Why not?', ask) : nothing}`;
}
