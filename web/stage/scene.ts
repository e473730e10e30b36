/** What a view wants drawn on the maze. It holds no rules, only the outcome. */
import type { SVGTemplateResult } from 'lit';
import type { Board } from '../../src/model/board.js';
import type { Maze } from '../../src/model/maze.js';

export type MarkKind = 'region' | 'next' | 'needed' | 'obstacle' | 'waiting' | 'current';

export interface Scene {
  readonly maze: Maze;
  /** Papers whose squares are filled on it are drawn faded. */
  readonly board?: Board;
  readonly bessie?: number | undefined;
  readonly trail?: { readonly cells: ArrayLike<number>; readonly step: number };
  /** How long she takes to cross one cell. */
  readonly glide?: number;
  readonly marks?: Partial<Record<MarkKind, readonly number[]>>;
  readonly overlay?: SVGTemplateResult | undefined;
  /** How to work the maze, for screen readers. */
  readonly help?: string;
  /** A chosen cell, which the arrow keys and a tap can move. */
  readonly cursor?: {
    readonly cell: number;
    readonly move: (cell: number, byKey?: KeyboardEvent) => void;
  };
  readonly onTap?: (cell: number) => void;
  /** Dragging. All calls for one stroke share its `gesture`. */
  readonly onStroke?: (from: number, to: number, gesture: object) => void;
}
