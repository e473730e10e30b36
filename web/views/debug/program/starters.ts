/** What a student with no program is given. */
import type { LanguageId } from '../../../../src/check/languages/language.js';
import type { ProgramText } from '../../../runners/protocol.js';
import buggy from './starters/buggy.py';
import java from './starters/Main.java';
import c from './starters/starter.c';
import cpp from './starters/starter.cpp';
import python from './starters/starter.py';

export const NO_PROGRAM: ProgramText = { source: '', language: 'cpp' };

/** Each one reads the maze, and leaves the search to the student. */
export const STARTERS: Readonly<Record<LanguageId, string>> = { c, cpp, java, python };

/** Its bug is that it plays on after a win. It is in Python, which is the quickest to download. */
export const BUGGY_EXAMPLE: string = buggy;

export const FIRST_HINTS: readonly string[] = [
  'Play a small maze by hand, and stop halfway. What would a friend need to know, to carry on from there?',
  'Your friend needs just two things: the cell where Bessie stands, and the board. Call that pair a state. How many different states can there be?',
  'A square is empty, M or O, so there are at most 3⁹ = 19,683 boards. With 25 × 25 cells, that is few enough to visit every state once.',
  'Search as in a flood fill (DFS or BFS), but mark states as visited, not cells. Each step goes to a neighbouring cell that is not a wall, and may write one letter.',
  'A board that spells MOO ends the game: put it in a set, and go no further from it. The answer is the size of that set.',
];

export function isOwnWork(source: string): boolean {
  return source.trim() !== '' && ![BUGGY_EXAMPLE, ...Object.values(STARTERS)].includes(source);
}
