/** The textbook search from start to end, which on some legal mazes takes many seconds. */
import { formatNumber } from '../messages/words.js';
import type { Maze } from '../model/maze.js';
import { type Algorithm, TextbookSearch } from '../model/search.js';
import type { Solution } from '../model/solution.js';
import { censusOf } from '../model/study.js';
import { ProgressLine } from './check/progress.js';

/** About half a second's work. A shorter search shows no progress. */
const STEPS_BETWEEN_REPORTS = 50_000_000;

export function searchThrough(maze: Maze, algorithm: Algorithm): Solution {
  const search = new TextbookSearch(maze, algorithm);
  const total = censusOf(maze).searchSteps;
  const progress = new ProgressLine();
  while (!search.advance(STEPS_BETWEEN_REPORTS).done) {
    const { step, count } = search.status;
    const percent = Math.floor((100 * step) / total);
    progress.show(`${percent}% of ${formatNumber(total)} steps, ${formatNumber(count)} found`);
  }
  if (total > STEPS_BETWEEN_REPORTS) progress.clear();
  return { count: search.status.count, boards: search.boards.sort(), warnings: maze.warnings };
}
