import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { smallBoard } from '../../draw/board.js';
import type { Playback } from '../../state/playback.js';
import type { PlayerTools } from '../../widgets/walk-player.js';
import type { Tools, View } from '../view.js';

/** A chapter has its own `state`, and is `onShow` only while it is the chapter on show. */
export type ChapterTools = PlayerTools &
  Pick<Tools, 'state' | 'settings' | 'puzzle' | 'mazeText' | 'onShow' | 'lit'>;

export interface Chapter extends Pick<View, 'render'> {
  readonly playback?: Playback | undefined;
  readonly onKey?: (event: KeyboardEvent) => boolean;
  readonly title: string;
  /** Its opening paragraph. A figure folds it away, as the text around a figure says as much. */
  readonly idea?: TemplateResult;
}

/** The step on show: its board, its sentence, and the legend of the maze's marks. */
export function latestStep(
  [step, length]: readonly [number, number],
  board: Board,
  news: unknown,
  marks: TemplateResult,
): TemplateResult {
  return html`<div class="latest step-note">
    ${smallBoard(board)}
    <p><b>Step ${formatNumber(step)} of ${formatNumber(length)}:</b> ${news}</p>
    ${marks}
  </div>`;
}
