/** What a view wants drawn on the maze. It holds no rules, only the outcome. */
import type { Figure } from '../../src/draw/figure.js';
import type { Shape } from '../../src/draw/svg.js';
import type { Maze } from '../../src/model/maze.js';
import type { Glow } from './glow.js';

export interface Scene extends Figure {
  readonly maze: Maze;
  /** How long she takes to cross one cell. */
  readonly glide?: number;
  readonly glow?: Glow;
  readonly overlay?: Shape;
  /** How many times wider than its box it is drawn. */
  readonly zoom?: number;
  /** The text no longer holds this maze. */
  readonly outOfDate?: boolean;
  /** How to work the maze, for screen readers. */
  readonly help?: string;
  /** A figure in a text: it has no zoom, and takes no focus. */
  readonly still?: boolean;
  /** A chosen cell, which the arrow keys and a tap can move. */
  readonly cursor?: {
    readonly cell: number;
    readonly move: (cell: number, byKey?: KeyboardEvent) => void;
  };
  readonly onTap?: (cell: number) => void;
  /** Dragging. All calls for one stroke share its `gesture`. */
  readonly onStroke?: (from: number, to: number, gesture: object) => void;
  /** Takes back a stroke that was not finished. */
  readonly onCancel?: (gesture: object) => void;
}

export function atStart(maze: Maze): Scene {
  return { maze, bessie: maze.start };
}
