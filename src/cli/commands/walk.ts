import type { Command } from 'commander';
import { explainMaze } from '../../model/explanation.js';
import { walkMaze } from '../../model/walk.js';
import { addBoardCommand } from '../board-command.js';
import { describeWalk } from '../walk-text.js';

export function addWalk(program: Command): void {
  addBoardCommand(program, {
    name: 'walk',
    description: 'show a game that ends on a board',
    json: walkMaze,
    text(maze, board) {
      const walk = walkMaze(maze, board);
      if (walk) return describeWalk(maze, walk);
      return `No walk ends on this board. ${explainMaze(maze, board).message}`;
    },
  });
}
