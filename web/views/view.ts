/**
 * What the element asks of an activity. A view is made once, with the tools that it picks, and lives
 * as long as its element. It is redrawn when a signal that it read changes.
 */
import type { Board } from '../../src/model/board.js';
import type { Scene } from '../stage/scene.js';
import type { Playback } from '../state/playback.js';

export type { Tools } from '../state/tools.js';

export interface Screen {
  /** What is on the maze. A view with the `whole` layout has none. */
  readonly scene?: Scene;
  /** Under the maze. */
  readonly below?: unknown;
  /** Beside the maze, or after it in a narrow element. */
  readonly side: unknown;
}

export interface View {
  /** It changes nothing. */
  render(): Screen;
  /** The largest maze that it takes, if there is a limit. */
  maxSize?(): number;
  /** What stays on show when the maze is larger than that, such as a way to another chapter. */
  navigation?(): unknown;
  /** Its side panel copes with a text that is out of date. Any other is put away until it is whole. */
  staysOpen?(): boolean;
  /** What the element's `step`, `play`, `pause` and `seek` work on. */
  playback?(): Playback | undefined;
  /** The board whose walk it shows. */
  board?(): Board | undefined;
  /** Returns whether it used the key. Keys typed into a field never come here. */
  onKey?(event: KeyboardEvent, onMaze: boolean): boolean;
  /** With this it is offered every paste and drop, and the field aimed at. Returns whether it took it. */
  receive?(data: DataTransfer, field: Element | undefined): boolean;
}
