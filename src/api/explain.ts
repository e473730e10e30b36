import type { MazeSource } from '../binding/read.js';
import { counted, listed } from '../messages/words.js';
import {
  type Board,
  boardText,
  letterCount,
  members,
  moveName,
  parseBoard,
} from '../model/board.js';
import { type Cell, cellAt, cellText, engineWith, type Maze, readMaze } from '../model/maze.js';
import { type Walk, walkMaze } from './walk.js';

/** In the order of `Reason` in src/engine/teach/explain.h. */
const REASONS = [null, 'no-line', 'wins-earlier', 'missing-paper', 'blocked'] as const;
const MARKS = { region: 1, obstacle: 2, needed: 4 } as const;

export type Reason = NonNullable<(typeof REASONS)[number]>;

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
  /** For `blocked`: the most of the board that Bessie can build with the game still on. */
  readonly fullest: Board | null;
  /** For `blocked`: where she can walk with `fullest`. */
  readonly region: readonly Cell[];
  /** For `blocked`: the papers that she still needs. */
  readonly needed: readonly Cell[];
  /** For `blocked`: the papers or walls in her way. */
  readonly obstacles: readonly Cell[];
}

function names(moves: number): string[] {
  return members(moves).map(moveName);
}

interface Blockage {
  readonly target: number;
  readonly fullest: number;
  readonly walledOff: number;
  readonly tooSoon: number;
  readonly obstacles: readonly string[];
}

function describeBlockage({ target, fullest, walledOff, tooSoon, obstacles }: Blockage): string {
  const written = letterCount(boardText(fullest));
  const total = counted(letterCount(boardText(target)), 'letter');
  const progress = `Bessie can write ${written || 'none'} of the ${total}.`;
  if (walledOff) return `${progress} Walls seal off every ${listed(names(walledOff))}.`;

  const sentences = [progress];
  if (tooSoon) {
    sentences.push(`Stepping on ${listed(names(tooSoon), 'or')} next would end the game too soon.`);
  }
  const beyond = names(target & ~fullest & ~tooSoon);
  const wrong = obstacles.filter((paper) => !names(tooSoon).includes(paper));
  if (beyond.length > 0) {
    const gates = listed(obstacles, 'or');
    const effect =
      wrong.length === obstacles.length ? ', which writes a letter that this board lacks' : '';
    sentences.push(`Every way to ${listed(beyond, 'or')} crosses ${gates}${effect}.`);
  }
  return sentences.join(' ');
}

export function explainMaze(maze: Maze, board: Board): Explanation {
  const target = parseBoard(board);
  const reply = engineWith(maze).query('explain', target);
  const [code = 0, missing = 0, fullest = 0, walledOff = 0, tooSoon = 0] = reply;
  const marks = reply.subarray(5);
  const marked = (mark: number): number[] =>
    [...marks.keys()].filter((i) => (marks[i] ?? 0) & mark);
  const cells = (indexes: number[]): Cell[] => indexes.map((index) => cellAt(maze, index));
  const obstacles = marked(MARKS.obstacle);
  const reason = REASONS[code] ?? null;

  const messages: Record<Reason, () => string> = {
    'no-line': () => 'This board does not spell MOO in any row, column or diagonal.',
    'wins-earlier': () =>
      'Whichever letter came last, the other letters already spelled MOO, so the game was over.',
    'missing-paper': () => `The maze has no paper ${listed(names(missing), 'or')}.`,
    blocked: () => {
      const papers = [...new Set(obstacles.map((index) => cellText(maze, index)))].sort();
      return describeBlockage({ target, fullest, walledOff, tooSoon, obstacles: papers });
    },
  };
  let walk: Walk | null | undefined;
  return {
    reachable: reason === null,
    reason,
    message: reason ? messages[reason]() : 'A game can end on this board.',
    get walk(): Walk | null {
      walk ??= reason ? null : walkMaze(maze, board);
      return walk;
    },
    missing: reason === 'missing-paper' ? names(missing) : [],
    fullest: reason === 'blocked' ? boardText(fullest) : null,
    region: cells(marked(MARKS.region)),
    needed: cells(marked(MARKS.needed)),
    obstacles: cells(obstacles),
  };
}

/**
 * Says whether a game can end on the board, and if not, why.
 * @throws {MazeError} for a bad maze or a malformed board.
 */
export function explain(maze: MazeSource, board: Board): Explanation {
  return explainMaze(readMaze(maze), board);
}
