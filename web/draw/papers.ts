/** Papers: a card with a big letter, and a tiny board that marks its square. */
import { type SVGTemplateResult, svg } from 'lit';
import { MOVES, moveLetter, moveSquare } from '../../src/model/board.js';
import { FLOOR, type Grid } from '../../src/model/maze.js';
import { corner, letterPath, type Point, roundedSquare } from './shapes.js';

const GRID_AT = 49;
const GRID_STEP = 14;

/** All the papers with one move, as four paths, so that 4,000 papers cost no more elements than 18. */
export function paperShapes(move: number, corners: readonly Point[]): SVGTemplateResult {
  const square = moveSquare(move);
  const all = (shape: (corner: Point) => string): string => corners.map(shape).join('');
  const box = (x: number, y: number, side: number): string =>
    `M${x} ${y}h${side}v${side}h${-side}z`;
  const side = 3 * GRID_STEP;
  const [markX, markY] = [(square % 3) * GRID_STEP - 1, Math.floor(square / 3) * GRID_STEP - 1];
  const [one, two] = [GRID_STEP, 2 * GRID_STEP];
  const rules = `m${one} 0v${side}m${one} 0v${-side}m${-two} ${one}h${side}m0 ${one}h${-side}`;
  return svg`<g class=${moveLetter(move)}>
    <path class="card" d=${all((at) => roundedSquare(at, 3, 12))} />
    <path class="rules" d=${all(([x, y]) => box(x + GRID_AT, y + GRID_AT, side) + rules)} />
    <path class="mark" d=${all(([x, y]) => box(x + GRID_AT + markX, y + GRID_AT + markY, GRID_STEP + 2))} />
    <path class="letter" d=${all(([x, y]) => letterPath(moveLetter(move), [x + 31, y + 31], 35))} />
  </g>`;
}

/** For each move, the drawing of its papers. */
export function papersByMove(grid: Grid): (SVGTemplateResult | undefined)[] {
  const corners = Array.from({ length: MOVES }, (): Point[] => []);
  grid.cells.forEach((content, cell) => {
    if (content < FLOOR) corners[content]?.push(corner(grid, cell));
  });
  return corners.map((list, move) => (list.length > 0 ? paperShapes(move, list) : undefined));
}
