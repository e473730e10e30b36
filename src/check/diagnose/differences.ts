/** Words for the first board on which a program and the truth differ. */
import { counted } from '../../messages/words.js';
import { type Board, letterCount, SQUARE_NAMES, winningLines } from '../../model/board.js';
import { whyNeverHeld } from '../../model/explanation.js';
import { Route } from '../../model/game.js';
import type { Maze } from '../../model/maze.js';
import { narrateStep } from '../../model/narrate.js';
import { walkThrough } from '../../model/walk.js';
import type { Trace } from './report.js';

const WALKS_COMPARED = 40;

function differingSquares(one: Board, other: Board): number[] {
  return [...one].flatMap((letter, square) => (letter === other[square] ? [] : [square]));
}

/** Tells of a letter that changed or vanished between two boards, which no step of a game can cause. */
function impossibleChange(before: Board, after: Board): string[] {
  const [square, another] = differingSquares(before, after);
  if (square === undefined || another !== undefined || before[square] === '.') return [];
  const change = after[square] === '.' ? 'has vanished' : `has changed to ${after[square]}`;
  return [
    `If it came from the board before it, the ${before[square]} at the ${SQUARE_NAMES[square]} ${change}. In a game, a filled square keeps its letter.`,
  ];
}

function isPartOf(part: Board, whole: Board): boolean {
  return differingSquares(part, whole).every((square) => part[square] === '.');
}

export function whyExtra(
  maze: Maze,
  extra: Board,
  before: Board | null,
  truth: ReadonlySet<Board>,
): string[] {
  const won = [...truth].filter(
    (board) => isPartOf(board, extra) && winningLines(board).length > 0,
  );
  const ended = won.find((board) => letterCount(board) === letterCount(extra) - 1);
  return [
    `Your search printed [${extra}], but no game reaches that board.`,
    ...(ended
      ? [`It is [${ended}] with one more letter. That board spells MOO, so the game had ended.`]
      : []),
    ...(before && !ended ? impossibleChange(before, extra) : []),
    ...(ended ? [] : [whyNeverHeld(maze, extra)]),
  ];
}

/** Picks a missing board with the fewest letters, so that the program did print every board on the way to it. */
export function firstMissing(
  maze: Maze,
  lacking: readonly Board[],
): Pick<Trace, 'missing' | 'walk' | 'lostAt' | 'says'> {
  const fewest = Math.min(...lacking.map(letterCount));
  const [{ missing, walk } = { missing: null, walk: [] }] = lacking
    .filter((board) => letterCount(board) === fewest)
    .slice(0, WALKS_COMPARED)
    .map((board) => ({ missing: board, walk: walkThrough(maze, board) }))
    .sort((a, b) => a.walk.length - b.walk.length);
  const route = new Route(maze, walk);
  const [last, next] = [route.at(route.steps - 1), route.at(route.steps)];
  const says = [
    `Your search never printed [${missing}], but Bessie gets there in ${counted(route.steps, 'step')}.`,
    `Your boards run out at step ${route.steps}, which begins with [${last.board}]. ${narrateStep(maze, last, next)}`,
  ];
  return { missing, walk, lostAt: route.steps, says };
}
