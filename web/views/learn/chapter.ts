import type { View } from '../view.js';

export interface Chapter extends View {
  readonly title: string;
  /** It shows the count or the winning boards, so it waits while they are hidden. */
  readonly spoils: boolean;
}
