/** A walk in words. */

import { counted } from '../messages/words.js';
import { Route } from '../model/game.js';
import { cellAt, type Maze } from '../model/maze.js';
import { narrateStep } from '../model/narrate.js';
import type { Walk } from '../model/walk.js';

/** A line for each step: where Bessie is, the board, and what happened. */
export function describeWalk(maze: Maze, { cells, shortest }: Walk): string {
  const route = new Route(
    maze,
    cells.map(({ row, column }) => row * maze.size + column),
  );
  const lines = [
    `${counted(route.steps, 'step')}${shortest ? ', the fewest possible' : ''}. Rows and columns count from 0.`,
    'step  row  col  board',
  ];
  for (let step = 0; step <= route.steps; step++) {
    const state = route.at(step);
    const { row, column } = cellAt(maze, state.cell);
    const numbers = [step, row, column].map((number) => String(number).padStart(4));
    const sentence = step === 0 ? 'Bessie starts.' : narrateStep(maze, route.at(step - 1), state);
    lines.push(`${numbers.join(' ')}  ${state.board}  ${sentence}`);
  }
  return lines.join('\n');
}
