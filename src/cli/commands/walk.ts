import type { Command } from 'commander';
import { explainMaze } from '../../api/explain.js';
import { walkCells, walkMaze } from '../../api/walk.js';
import { addBoardCommand } from '../board-command.js';
import { describeWalk } from '../walk-text.js';

export function addWalk(program: Command): void {
  addBoardCommand(program, {
    name: 'walk',
    description: 'show a game that ends on a board',
    json: walkMaze,
    text(maze, board) {
      const cells = walkCells(maze, board);
      if (cells.length > 0) return describeWalk(maze, cells);
      return `No walk ends on this board. ${explainMaze(maze, board).message}`;
    },
  });
}
