import type { Solution } from '../../src/api/solve.js';
import type { MazeError } from '../../src/messages/error.js';
import type { Board } from '../../src/model/board.js';

export type ViewName = 'solve' | 'edit' | 'play' | 'why-not' | 'learn' | 'debug';

/** All bubble, and fire once the element shows what they report. */
export interface MazeTacToeEventMap {
  'maze-solved': CustomEvent<Solution>;
  'maze-error': CustomEvent<MazeError>;
  'maze-edited': CustomEvent<{ readonly maze: string }>;
  'maze-won': CustomEvent<{ readonly board: Board; readonly found: number }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends MazeTacToeEventMap {}
}
