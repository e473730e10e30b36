/** The layers of the maze: the ground, which changes rarely, and what moves over it. */
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { EMPTY_BOARD, moveSquare } from '../../src/model/board.js';
import { type Maze, WALL } from '../../src/model/maze.js';
import { outline } from '../draw/outline.js';
import { paintOverview } from '../draw/overview.js';
import { papersByMove } from '../draw/papers.js';
import { centre, corner, roundedSquare, UNIT } from '../draw/shapes.js';
import { trailSteps } from '../draw/trail.js';
import type { Scene } from './scene.js';

interface Ground {
  readonly walls: string;
  readonly papers: readonly (SVGTemplateResult | undefined)[];
}

const grounds = new WeakMap<Maze, Ground>();

function groundOf(maze: Maze): Ground {
  const ground = grounds.get(maze) ?? {
    walls: outline(maze, (cell) => maze.cells[cell] === WALL),
    papers: papersByMove(maze),
  };
  grounds.set(maze, ground);
  return ground;
}

function viewBox({ size }: Maze): string {
  return `0 0 ${size * UNIT} ${size * UNIT}`;
}

function region({ maze, marks }: Scene): unknown {
  return guard([maze, marks?.region], () => {
    const cells = new Set(marks?.region);
    return cells.size > 0
      ? svg`<path class="region" d=${outline(maze, (cell) => cells.has(cell))} />`
      : nothing;
  });
}

function detailedGround(maze: Maze): TemplateResult {
  const { walls } = groundOf(maze);
  const [x, y] = centre(maze, maze.start);
  return html`<svg viewBox=${viewBox(maze)} aria-hidden="true">
    <pattern id="straw" width="150" height="130" patternUnits="userSpaceOnUse">
      <path class="straw" d="M14 24l26-7M70 46l24 5M112 16l22 8M28 78l24 6M104 88l27-8M62 116l22-6" />
    </pattern>
    <circle class="start" cx=${x} cy=${y} r="27" />
    <path class="wall-shade" d=${walls} transform="translate(0 5)" />
    <path class="wall" d=${walls} />
    <path fill="url(#straw)" d=${walls} />
  </svg>`;
}

function papers(
  { maze, board = EMPTY_BOARD }: Scene,
  litSquare: number | undefined,
): TemplateResult {
  const groups = groundOf(maze).papers.map((shapes, move) => {
    const square = moveSquare(move);
    const state = `${board[square] === '.' ? '' : 'spent'} ${square === litSquare ? 'lit' : ''}`;
    return shapes && svg`<g class="papers ${state}">${shapes}</g>`;
  });
  return html`<svg class="layer" viewBox=${viewBox(maze)} aria-hidden="true">${groups}</svg>`;
}

function overview({ maze, marks }: Scene): unknown {
  const paint = (canvas?: Element): void => {
    if (canvas instanceof HTMLCanvasElement) paintOverview(canvas, maze, marks?.region ?? []);
  };
  return guard([maze, marks?.region], () => html`<canvas ${ref(paint)}></canvas>`);
}

function trail({ maze, trail }: Scene, gliding: boolean): unknown {
  const steps = trail ? trailSteps(maze, trail.cells, trail.step) : [];
  const latest = steps.pop();
  if (!latest) return nothing;
  const earlier = (steps[0]?.start ?? '') + steps.map(({ path }) => path).join('');
  const growing = svg`<path class="trail ${gliding ? 'growing' : ''}" pathLength="1" d=${latest.start + latest.path} />`;
  return svg`<path class="trail" d=${earlier} />${keyed(trail?.step, growing)}`;
}

function rings({ maze, marks = {}, cursor }: Scene): SVGTemplateResult[] {
  const { region: _, ...ringed } = marks;
  const kinds = Object.entries({ ...ringed, cursor: cursor ? [cursor.cell] : [] });
  return kinds.map(([kind, cells]) => {
    const cross = ([x, y]: readonly number[] = []): string => `M${x} ${y}m72 8l20 20m0-20l-20 20`;
    const shape = (cell: number): string =>
      roundedSquare(corner(maze, cell), 3, 14) +
      (kind === 'obstacle' ? cross(corner(maze, cell)) : '');
    return svg`<path class="ring ${kind}" d=${cells.map(shape).join('')} />`;
  });
}

export function mazePicture(
  scene: Scene,
  litSquare: number | undefined,
  gliding: boolean,
): TemplateResult {
  const detailed = scene.maze.size <= MAX_DETAILED_SIZE;
  return html`${detailed ? [detailedGround(scene.maze), papers(scene, litSquare)] : overview(scene)}
    <svg class="layer ${detailed ? '' : 'far'}" viewBox=${viewBox(scene.maze)} aria-hidden="true">
      ${detailed ? region(scene) : nothing}${trail(scene, gliding)}${scene.overlay}${rings(scene)}
    </svg>`;
}
