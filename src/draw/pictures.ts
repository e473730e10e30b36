/** Whole SVG pictures, for a file or for a page of HTML. */
import { type Board, EMPTY_BOARD, moveSquare } from '../model/board.js';
import type { Maze } from '../model/maze.js';
import { BOARD_MARGIN, BOARD_PITCH, boardRow, boardRowViewBox, describeBoard } from './board.js';
import { BESSIE } from './cow.js';
import { type Figure, figureOf, walkFigure } from './figure.js';
import { borderCrop, ground } from './ground.js';
import { region, rings } from './marks.js';
import { LIGHT, type Look, type Palette } from './palette.js';
import { cornersByMove, papers } from './papers.js';
import { corner, UNIT } from './shapes.js';
import { filled, group, markup, type Shape } from './svg.js';
import { orderBadges, trail, trailSteps, writingSteps } from './trail.js';

const BOARD_PIXELS = 96;
/** The board beside a maze, as a share of the maze's width. */
const BOARD_SHARE = 0.36;

export interface MazePictureOptions {
  /** Draws the walk to this board, or what keeps Bessie from it, and the board beside the maze. */
  readonly board?: Board | undefined;
  /** In place of a board: the cells of any walk from the start. */
  readonly walk?: readonly number[] | undefined;
  /** How much of the walk to draw. All of it by default. */
  readonly step?: number | undefined;
  readonly highlight?: readonly number[] | undefined;
  readonly palette?: Palette | undefined;
}

function svg(label: string, viewBox: string, pixels: readonly number[], content: Shape[]): string {
  const [width, height] = pixels.map(Math.round);
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox, width, height };
  return markup({ tag: 'svg', attributes: { ...root, role: 'img', 'aria-label': label }, content });
}

function layers(figure: Figure, crop: number, look: Look): Shape {
  const { maze, board = EMPTY_BOARD, bessie = maze.start, marks = {} } = figure;
  const { cells, step } = figure.trail ?? { cells: [], step: 0 };
  const writers = writingSteps(maze, cells, step).map((writing) => cells[writing] ?? 0);
  return group([
    ground(maze, crop, look),
    region(maze, marks.region ?? [], look),
    trail(trailSteps(maze, cells, [1, step], look), look),
    ...cornersByMove(maze).map((corners, move) =>
      papers(move, corners, board[moveSquare(move)] === '.' ? 'fresh' : 'spent', look),
    ),
    rings(maze, marks, look),
    group([BESSIE], { transform: bessiePlace(figure, corner(maze, bessie)) }),
    orderBadges(maze, writers, look),
  ]);
}

/** In a still picture she steps aside on a paper, which could not otherwise be read. */
function bessiePlace({ trail }: Figure, [x, y]: readonly [number, number]): string {
  return trail?.step
    ? `translate(${x - 6} ${y + 46}) scale(0.56)`
    : `translate(${x + 4} ${y + 4}) scale(0.92)`;
}

export function mazeSvg(maze: Maze, options: MazePictureOptions = {}): string {
  const { board, walk, step, highlight = [], palette = LIGHT } = options;
  const figure = walk?.length ? walkFigure(maze, walk, step) : figureOf(maze, board, step);
  // Large enough for every paper's grid, up to the contest's size.
  const look = { palette, cellPixels: Math.max(2, Math.min(90, 1000 / maze.size)) };
  const crop = borderCrop(maze, highlight);
  const side = maze.size * UNIT - 2 * crop;
  const margin = Math.round(side / 50);
  const boardSide = board ? Math.round(side * BOARD_SHARE) : 0;
  const [width, height] = [side + boardSide + (board ? 3 : 2) * margin, side + 2 * margin];
  const near = crop - margin;

  const content = [
    filled(`M${near} ${near}h${width}v${height}h${-width}z`, palette.surface),
    layers({ ...figure, marks: { ...figure.marks, highlight } }, crop, look),
  ];
  if (board) {
    const [x, y] = [crop + side + margin, crop + (side - boardSide) / 2];
    const scale = (boardSide / BOARD_PITCH).toFixed(3);
    const transform = `translate(${x} ${y}) scale(${scale}) translate(${BOARD_MARGIN} ${BOARD_MARGIN})`;
    const shown = (figure.trail && figure.board) ?? board;
    content.push(group([boardRow([shown], palette, figure.trail !== undefined)], { transform }));
  }
  return svg(
    `A maze, ${maze.size} by ${maze.size}${figure.trail ? ", with Bessie's walk" : ''}`,
    `${near} ${near} ${width} ${height}`,
    [width, height].map((units) => (units * look.cellPixels) / UNIT),
    content,
  );
}

export function boardSvg(board: Board, palette: Palette = LIGHT): string {
  const pixels = [BOARD_PIXELS, BOARD_PIXELS];
  return svg(describeBoard(board), boardRowViewBox(1), pixels, [boardRow([board], palette)]);
}
