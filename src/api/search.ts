import type { MazeSource } from '../binding/read.js';
import { MazeError } from '../messages/error.js';
import { readMaze } from '../model/maze.js';
import { type Search, type SearchOptions, TextbookSearch } from '../model/search.js';

/**
 * Starts the textbook search on a maze of up to 25×25.
 * @throws {MazeError} for a bad maze, or a larger one.
 */
export function search(maze: MazeSource, options?: SearchOptions): Search {
  const algorithm = options?.algorithm ?? 'dfs';
  if (algorithm !== 'dfs' && algorithm !== 'bfs') {
    throw new MazeError('bad-argument', 'The algorithm must be "dfs" or "bfs".');
  }
  return new TextbookSearch(readMaze(maze, options), algorithm);
}
