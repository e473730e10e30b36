import type { Direction } from '../../src/model/game.js';
import { cellAt, type Grid } from '../../src/model/maze.js';

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

const OFFSETS: Readonly<Record<Direction, readonly [rows: number, columns: number]>> = {
  north: [-1, 0],
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
};

/** Such a key belongs to the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** The next cell that way, or the same one at the edge. */
export function cellTowards(grid: Grid, cell: number, direction: Direction): number {
  const { row, column } = cellAt(grid, cell);
  const [rows, columns] = OFFSETS[direction];
  const within = (index: number): number => Math.max(0, Math.min(grid.size - 1, index));
  return within(row + rows) * grid.size + within(column + columns);
}

export function undoDirection(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // On a keyboard without Latin letters, the key's position counts.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '');
  if (letter.toLowerCase() === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter.toLowerCase() === 'y' && event.ctrlKey ? 'redo' : undefined;
}

export function isTextField(target: Element): boolean {
  const fields = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
  return target.nodeType === Node.ELEMENT_NODE && target.matches(fields);
}
