import type { MazeSource } from '../binding/read.js';
import type { Board } from '../model/board.js';
import { type Explanation, explainMaze } from '../model/explanation.js';
import { readMaze } from '../model/maze.js';

/**
 * Says whether a game can end on the board, and if not, why.
 * @throws {MazeError} for a bad maze or a malformed board.
 */
export function explain(maze: MazeSource, board: Board): Explanation {
  return explainMaze(readMaze(maze), board);
}
