import type { TemplateResult } from 'lit';
import type { Maze } from '../../../src/model/maze.js';
import type { View } from '../view.js';

export interface Chapter extends Pick<View, 'render' | 'turnTo' | 'run' | 'playback'> {
  readonly title: string;
  /** Its opening paragraph. A figure folds it away, as the text around a figure says as much. */
  readonly idea?: TemplateResult;
  /** It shows the count or the winning boards, so it waits while they are hidden. */
  readonly spoils: boolean;
  /** Called before it is first shown with a maze. */
  open?(maze: Maze): void;
}
