/** Things that fly from a cell of the maze to their place beside it. */
import type { Layout } from '../../src/draw/shapes.js';
import { cellAt } from '../../src/model/maze.js';

/** In the window's pixels. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** Measures the maze in this element's shadow root once, and gives the middle of any cell. */
export function cellLocator(root: ParentNode, layout: Layout): (cell: number) => ScreenPoint {
  const {
    left = 0,
    top = 0,
    width = 0,
  } = root.querySelector('.field')?.getBoundingClientRect() ?? {};
  return (cell) => {
    const { row, column } = cellAt(layout, cell);
    const offset = (index: number): number => ((index + 0.5) * width) / layout.size;
    return { x: left + offset(column), y: top + offset(row) };
  };
}

/** The letter that Bessie has just picked up flies to its square of the large board. */
export function flyLetter(
  root: ParentNode,
  square: number,
  from: ScreenPoint,
  glide: number,
): void {
  const letter = root.querySelector(`[data-testid="live-board"] [data-square="${square}"] svg`);
  const to = letter?.getBoundingClientRect();
  if (!letter || !to?.width) return;
  const [x, y] = [from.x - to.left - to.width / 2, from.y - to.top - to.height / 2];
  const start = { transform: `translate(${x}px, ${y}px)` };
  letter.animate(
    [{ ...start, opacity: 0 }, { ...start, offset: 0.3, opacity: 1, easing: 'ease-in-out' }, {}],
    250 + 1.5 * glide,
  );
}
