/** Papers. All those with one move share their paths, so 4,000 cost no more elements than 18. */
import { MOVES, moveLetter, moveSquare } from '../model/board.js';
import { FLOOR, type Grid } from '../model/maze.js';
import { type Look, letterColour } from './palette.js';
import { atLeast, corner, letterPath, type Point, roundedSquare, square } from './shapes.js';
import { filled, group, type Shape, stroked } from './svg.js';

/** In a smaller cell the tiny grid cannot be read. */
const LEAST_CARD_PIXELS = 32;
const GRID_AT = 48;
const GRID_STEP = 14;

/** A paper is spent once its square is filled, and lit while that square is pointed at. */
export type PaperState = 'fresh' | 'spent' | 'lit';

type PathAt = (corner: Point) => string;

const tinyGrid: PathAt = ([x, y]) => {
  const [one, two, side] = [GRID_STEP, 2 * GRID_STEP, 3 * GRID_STEP];
  const rules = `m${one} 0v${side}m${one} 0v${-side}m${-two} ${one}h${side}m0 ${one}h${-side}`;
  return square([x + GRID_AT, y + GRID_AT], side) + rules;
};

/** A big letter, and a tiny board that marks its square. */
function cards(move: number, corners: readonly Point[], state: PaperState, look: Look): Shape[] {
  const { palette } = look;
  const all = (path: PathAt): string => corners.map(path).join('');
  const [letter, spent] = [moveLetter(move), state === 'spent'];
  const colour = letterColour(palette, letter);
  const [markX, markY] = corner({ size: 3 }, moveSquare(move));
  const place = (offset: number): number => GRID_AT + (offset / 100) * GRID_STEP - 1;
  const paper = { fresh: palette.surface, spent: 'none', lit: palette.highlight }[state];
  return [
    filled(
      all((at) => roundedSquare(at, 4, 11)),
      paper,
      {
        stroke: colour,
        'stroke-width': atLeast(state === 'lit' ? 5 : 2.5, 1.2, look),
        'stroke-dasharray': spent ? '6 6' : undefined,
      },
    ),
    stroked(all(tinyGrid), palette.text, atLeast(1.5, 0.8, look), { opacity: spent ? 0.6 : 0.4 }),
    filled(
      all(([x, y]) => square([x + place(markX), y + place(markY)], GRID_STEP + 2)),
      colour,
    ),
    stroked(
      all(([x, y]) => letterPath(letter, [x + 30, y + 30], 30)),
      colour,
      9,
    ),
  ];
}

/** A letter alone, on a tile of its colour. */
function tiles(move: number, corners: readonly Point[], state: PaperState, look: Look): Shape[] {
  const { palette } = look;
  const all = (path: PathAt): string => corners.map(path).join('');
  const letter = moveLetter(move);
  const colour = letterColour(palette, letter);
  const tile = all((at) => roundedSquare(at, 6, 18));
  const letters = all(([x, y]) => letterPath(letter, [x + 50, y + 50], 44));
  if (state === 'fresh') return [filled(tile, colour), stroked(letters, palette.floor, 12)];
  const paper = state === 'lit' ? palette.highlight : 'none';
  const edge = { stroke: colour, 'stroke-width': state === 'lit' ? 12 : 4 };
  return [filled(tile, paper, edge), stroked(letters, colour, 12)];
}

export function papers(
  move: number,
  corners: readonly Point[],
  state: PaperState,
  look: Look,
): Shape {
  if (corners.length === 0) return group([]);
  const kind = look.cellPixels >= LEAST_CARD_PIXELS ? 'cards' : 'tiles';
  return group({ cards, tiles }[kind](move, corners, state, look), {
    class: `papers ${kind} ${state}`,
    opacity: state === 'spent' ? 0.72 : undefined,
  });
}

export function cornersByMove(grid: Grid): Point[][] {
  const corners = Array.from({ length: MOVES }, (): Point[] => []);
  grid.cells.forEach((content, cell) => {
    if (content < FLOOR) corners[content]?.push(corner(grid, cell));
  });
  return corners;
}
