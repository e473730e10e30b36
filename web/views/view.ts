/** What the element asks of an activity. A view keeps its state while others are shown. */
import type { Board } from '../../src/model/board.js';
import type { Scene } from '../stage/scene.js';
import type { Lesson } from '../state/lesson.js';
import type { Playback } from '../state/playback.js';
import type { Puzzle } from '../state/workspace.js';

export interface Screen {
  readonly scene: Scene;
  /** Under the maze. */
  readonly below?: unknown;
  /** Beside the maze, or after it in a narrow element. */
  readonly side: unknown;
}

/**
 * Why a view is opened: on a whole `new` maze, on an `edited` one, or on the same one with its
 * `answer` hidden or shown.
 */
export type Change = 'new' | 'edited' | 'answer';

interface Activity {
  /** Starts or stops whatever runs by itself. It is called after each render. */
  run?(awake: boolean): void;
  /** Returns whether it used the key. Keys typed into a field never come here. */
  onKey?(event: KeyboardEvent, onMaze: boolean): boolean;
  afterRender?(root: ShadowRoot): void;
}

/** An activity on the workspace's maze. */
export interface View extends Activity {
  /** Called before anything else, and whenever the puzzle has changed. */
  open(puzzle: Puzzle, change: Change): void;
  /** Called after each `open`, and whenever the chapter or the algorithm has changed. */
  turnTo?(lesson: Lesson): void;
  /** It changes nothing. */
  render(puzzle: Puzzle): Screen;
  /** Its side panel copes with a text that is out of date. Any other is put away until it is whole. */
  readonly staysOpen?: boolean;
  readonly playback?: Playback | undefined;
  /** The board whose walk it shows, and the way to show another. */
  readonly board?: Board | undefined;
  choose?(board: Board): boolean;
  /** Called when the host takes its `board` away. */
  dropBoard?(): void;
  /** The search spreading through the maze, which plays before the walks. */
  readonly discovering?: boolean;
  startDiscovery?(): void;
  endDiscovery?(): void;
}

/** An activity with mazes of its own. The text box, the menus and Share are put away meanwhile. */
export interface StandaloneView extends Activity {
  renderWhole(): unknown;
  /** Takes what was dropped on the element, or pasted outside its fields. */
  receive?(data: DataTransfer): void;
}
