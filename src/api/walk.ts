import type { MazeSource } from '../binding/read.js';
import type { Board } from '../model/board.js';
import { readMaze } from '../model/maze.js';
import { type Walk, walkMaze } from '../model/walk.js';

/**
 * Finds a game that ends on the board, or returns null when there is none.
 * @throws {MazeError} for a bad maze or a malformed board.
 */
export function walk(maze: MazeSource, board: Board): Walk | null {
  return walkMaze(readMaze(maze), board);
}
