import type { Command } from 'commander';
import { counted } from '../../messages/words.js';
import type { Board } from '../../model/board.js';
import { explainMaze } from '../../model/explanation.js';
import { type Cell, cellText, type Maze } from '../../model/maze.js';
import { addBoardCommand } from '../board-command.js';
import { describeWalk } from '../walk-text.js';

const MOST_CELLS = 12;

function listCells(maze: Maze, cells: readonly Cell[]): string {
  const shown = cells
    .slice(0, MOST_CELLS)
    .map(({ row, column }) => `${cellText(maze, row * maze.size + column)} (${row}, ${column})`);
  if (cells.length > MOST_CELLS) shown.push(`and ${cells.length - MOST_CELLS} more`);
  return shown.join(', ');
}

function describe(maze: Maze, board: Board): string {
  const { reason, message, fullest, region, needed, obstacles, walk } = explainMaze(maze, board);
  if (walk) return `reachable: ${message}\n${describeWalk(maze, walk)}`;
  if (!fullest) return `${reason}: ${message}`;
  return [
    `${reason}: ${message}`,
    `Fullest board: ${fullest}, with which she can reach ${counted(region.length, 'cell')}.`,
    `Still needed:  ${listCells(maze, needed)}`,
    `In her way:    ${listCells(maze, obstacles)}`,
    'Places are (row, column), counted from 0.',
  ].join('\n');
}

export function addExplain(program: Command): void {
  addBoardCommand(program, {
    name: 'explain',
    description: 'say whether a game can end on a board, and if not, why',
    json: explainMaze,
    text: describe,
  });
}
