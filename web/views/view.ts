import type { Board } from '../../src/model/board.js';
import type { Scene } from '../stage/scene.js';
import type { Playback } from '../state/playback.js';
import type { Puzzle } from '../state/workspace.js';

export interface Screen {
  readonly scene: Scene;
  /** Under the maze. */
  readonly below?: unknown;
  /** Beside the maze, or after it in a narrow element. */
  readonly side: unknown;
}

/** One activity. It keeps its state while others are shown. */
export interface View {
  /** Called before the first render, and whenever the maze has changed. */
  open(puzzle: Puzzle): void;
  render(puzzle: Puzzle): Screen;
  /** Its side panel copes with a text that is out of date. Any other is put away until it is whole. */
  readonly staysOpen?: boolean;
  /** Starts or stops whatever runs by itself. */
  run?(awake: boolean): void;
  /** Returns whether it used the key. Keys typed into a field never come here. */
  onKey?(event: KeyboardEvent, onMaze: boolean): boolean;
  readonly playback?: Playback | undefined;
  /** The board whose walk it shows, and the way to show another. */
  readonly board?: Board | undefined;
  choose?(board: Board): boolean;
}
