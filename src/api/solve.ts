import { type MazeSource, type ReadOptions, sourceText } from '../binding/read.js';
import { type Solution, solveText } from '../model/solution.js';

/**
 * Finds every board on which a game in this maze can end.
 * @throws {MazeError} unless the text holds exactly one whole maze.
 */
export function solve(maze: MazeSource, options?: ReadOptions): Solution {
  return solveText(sourceText(maze, options), options);
}
