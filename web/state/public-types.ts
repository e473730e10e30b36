import type { Report } from '../../src/check/diagnose/report.js';
import type { MazeError } from '../../src/messages/error.js';
import type { Board } from '../../src/model/board.js';
import type { Cell } from '../../src/model/maze.js';
import type { Solution } from '../../src/model/solution.js';

export type ViewName = 'solve' | 'edit' | 'play' | 'why-not' | 'learn' | 'debug' | 'picture';

export type ChapterName = 'problem' | 'flood' | 'graph' | 'number' | 'search' | 'shortcut';

/** All bubble, and fire once the element shows what they report. */
export interface MazeTacToeEventMap {
  'maze-solved': CustomEvent<Solution>;
  'maze-error': CustomEvent<MazeError>;
  'maze-edited': CustomEvent<{ readonly maze: string }>;
  'maze-won': CustomEvent<{ readonly board: Board; readonly found: number }>;
  'maze-guessed': CustomEvent<{
    readonly guess: number;
    readonly count: number;
    readonly correct: boolean;
  }>;
  'maze-step': CustomEvent<{
    readonly view: ViewName;
    readonly step: number;
    /** The letters written so far. */
    readonly board: Board;
    /** Where Bessie stands, if she is drawn. */
    readonly cell: Cell | null;
  }>;
  'maze-checked': CustomEvent<Pick<Report, 'verdict' | 'rule'>>;
}

export type Emit = <Name extends keyof MazeTacToeEventMap>(
  name: Name,
  detail: MazeTacToeEventMap[Name]['detail'],
) => void;

declare global {
  interface GlobalEventHandlersEventMap extends MazeTacToeEventMap {}
}
