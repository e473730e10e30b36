import { examineBoard, type Findings } from '../binding/playing.js';
import { listed } from '../messages/words.js';
import { describeBlockage } from './blockage.js';
import { type Board, moveName, parseBoard } from './board.js';
import { type Cell, cellAt, type Grid } from './maze.js';
import { type Walk, walkMaze } from './walk.js';

export type Reason = 'no-line' | 'wins-earlier' | 'missing-paper' | 'blocked';

export interface Explanation {
  /** Whether a game can end on the board. */
  readonly reachable: boolean;
  /** The first reason that applies, or null for a reachable board. */
  readonly reason: Reason | null;
  readonly message: string;
  /** For a reachable board. It is found when first read. */
  readonly walk: Walk | null;
  /** For `missing-paper`: the papers that the maze lacks, such as "M13". */
  readonly missing: readonly string[];
  /** For `blocked`: the most of the board that Bessie can build without ending the game. */
  readonly fullest: Board | null;
  /** For `blocked`: where she can walk with `fullest`. */
  readonly region: readonly Cell[];
  /** For `blocked`: the papers with the letters that `fullest` lacks. */
  readonly needed: readonly Cell[];
  /** For `blocked`: the papers or walls in her way. */
  readonly obstacles: readonly Cell[];
}

const MESSAGES: Record<Findings['reason'], (target: Board, findings: Findings) => string> = {
  none: () => 'A game can end on this board.',
  'no-line': () => 'This board does not spell MOO in any row, column or diagonal.',
  'wins-earlier': () =>
    'Whichever letter came last, the other letters already spelled MOO, so the game was over.',
  'missing-paper': (_, { moves }) =>
    `The maze has no paper ${listed(moves.missing.map(moveName), 'or')}.`,
  blocked: describeBlockage,
};

/** Why no game ever holds a board, whether or not it wins. */
export function whyNeverHeld(grid: Grid, board: Board): string {
  const findings = examineBoard(grid, board, 'any');
  return MESSAGES[findings.reason](board, findings);
}

export function explainMaze(grid: Grid, target: Board): Explanation {
  const findings = examineBoard(grid, parseBoard(target));
  const reason = findings.reason === 'none' ? null : findings.reason;
  const cells = (indexes: number[]): Cell[] => indexes.map((index) => cellAt(grid, index));
  let walk: Walk | null | undefined;
  return {
    reachable: reason === null,
    reason,
    message: MESSAGES[findings.reason](target, findings),
    get walk(): Walk | null {
      walk ??= reason ? null : walkMaze(grid, target);
      return walk;
    },
    missing: reason === 'missing-paper' ? findings.moves.missing.map(moveName) : [],
    fullest: reason === 'blocked' ? findings.fullest : null,
    region: cells(findings.cells.region),
    needed: cells(findings.cells.needed),
    obstacles: cells(findings.cells.obstacles),
  };
}
