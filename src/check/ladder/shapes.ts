/** Ways to lay out and turn the ladder's mazes. */
import { MOVES, moveName } from '../../model/board.js';
import { walledIn } from '../../model/maze.js';

/** Up to this size a row fits in any buffer that a student would choose. */
export const TINY_SIZE = 8;
const STRAIGHT_CELLS = TINY_SIZE - 2;

export const WIN = 'M11 O12 O13';

export function floor(count: number): string {
  return Array<string>(count).fill('...').join(' ');
}

export function walls(count: number): string {
  return Array<string>(count).fill('###').join(' ');
}

/** The cells of a corridor that winds down a square, as [row, column]. */
function winding(side: number): [number, number][] {
  return Array.from({ length: side }, (_, row): [number, number][] => {
    const columns = [...Array(side).keys()];
    if (row % 4 > 1) columns.reverse();
    return (row % 2 ? columns.slice(-1) : columns).map((column) => [row, column]);
  }).flat();
}

/** Lays these cells out as one corridor. It is straight if that fits a tiny maze, and otherwise it winds. */
export function corridor(text: string): string {
  const cells = text.split(' ');
  if (cells.length <= STRAIGHT_CELLS) return walledIn([text]);
  let side = 3;
  while (winding(side).length < cells.length) side++;
  const rows = Array.from({ length: side }, () => walls(side).split(' '));
  for (const [index, [row, column]] of winding(side).entries())
    rows[row]?.splice(column, 1, cells[index] ?? '###');
  return walledIn(rows.map((row) => row.join(' ')));
}

/** Two ways from the start, which meet again before the win. */
export function diamond(upper: string, lower: string): string {
  return walledIn([`BBB ${upper}`, `${lower} ${WIN}`]);
}

/** Papers in side rooms off a hall, so that many boards must pass the cell before M11. */
export function hall(above: string, below: string): string {
  return walledIn([above, `${floor(above.split(' ').length)} M11`, `O13 ${below}`, 'O12', 'BBB']);
}

function rearranged(maze: string, from: (index: number, size: number) => number): string {
  const cells = maze.slice(maze.indexOf('\n')).match(/.../g) ?? [];
  const size = Math.sqrt(cells.length);
  const moved = cells.map((_, i) => `${i % size ? '' : '\n'}${cells[from(i, size)]}`);
  return `${size}${moved.join('')}\n`;
}

/** Half a turn: east becomes west, and south north. */
export function turned(maze: string): string {
  return rearranged(maze, (index, size) => size * size - 1 - index);
}

/** Mirrored in the diagonal: east becomes south, and west north. */
export function mirrored(maze: string): string {
  return rearranged(maze, (index, size) => (index % size) * size + Math.floor(index / size));
}

/** Swaps each paper's row and column. The board is mirrored, but the walks and the answer stay the same. */
export function relabelled(maze: string): string {
  return maze.replace(/([MO])(\d)(\d)/g, '$1$3$2');
}

/** Walls, papers and floor at random, with the start in the middle. */
export function scattered(
  size: number,
  wallShare: number,
  paperShare: number,
  seed: number,
): string {
  let state = seed;
  const random = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const inside = [...Array(size - 2).keys()];
  const middle = inside.length >> 1;
  const cell = (row: number, column: number): string => {
    if (row === middle && column === middle) return 'BBB';
    const roll = random();
    if (roll < wallShare) return '###';
    return roll < wallShare + paperShare ? moveName(Math.floor(random() * MOVES)) : '...';
  };
  return walledIn(inside.map((row) => inside.map((column) => cell(row, column)).join(' ')));
}
