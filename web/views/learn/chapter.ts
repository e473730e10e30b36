import type { TemplateResult } from 'lit';
import type { Tools, View } from '../view.js';

/** A chapter has its own `state`, and is `onShow` only while it is the chapter on show. */
export type ChapterTools = Pick<
  Tools,
  'state' | 'settings' | 'puzzle' | 'onShow' | 'running' | 'speed' | 'lit' | 'announce'
>;

export interface Chapter extends Pick<View, 'render' | 'playback'> {
  readonly title: string;
  /** Its opening paragraph. A figure folds it away, as the text around a figure says as much. */
  readonly idea?: TemplateResult;
}
