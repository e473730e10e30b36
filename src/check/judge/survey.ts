/** The mazes that show how a program gives its answer, whatever else is wrong with it. */
import { walledIn } from '../../model/maze.js';

/**
 * The maze that shows whether a program needs a file. It has a win, because a program that fails to
 * read its maze may well print 0.
 */
export const FILES_MAZE = walledIn(['BBB M11 O12 O13']);

/** These are easy mazes, with the answers 0, 0, 0, 1, 1, 1, 2, 3 and 8. */
export const SURVEY: readonly string[] = [
  ['BBB'],
  ['BBB M11 O12'],
  ['BBB ...', '... ...'],
  ['BBB M11 O12 O13'],
  ['BBB ... M11 O12 O13'],
  ['BBB', 'M11', 'O12', 'O13'],
  ['BBB O12 O13 O23 M11', '### ### ### M33'],
  ['### ### ### ### M11', 'BBB O12 O13 O23 O22 M21', '### ### ### ### M33'],
  ['M21 M23', '... ... M11', 'O13 M32', 'O12', 'BBB'],
].map((rows) => walledIn(rows));
