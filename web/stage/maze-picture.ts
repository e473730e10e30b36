/** The maze in layers that are painted apart, so that a step does not repaint the hay. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { MAX_DETAILED_SIZE } from '../../src/binding/limits.js';
import { ground } from '../../src/draw/ground.js';
import { region, rings } from '../../src/draw/marks.js';
import type { Look } from '../../src/draw/palette.js';
import { cornersByMove, type PaperState, papers } from '../../src/draw/papers.js';
import { UNIT } from '../../src/draw/shapes.js';
import { group } from '../../src/draw/svg.js';
import { orderBadges, trail, trailLine, trailSteps, writingSteps } from '../../src/draw/trail.js';
import { EMPTY_BOARD, moveSquare } from '../../src/model/board.js';
import { drawn } from '../draw/drawn.js';
import { paintOverview } from '../draw/overview.js';
import { glowingCells, glowLabels } from './glow.js';
import type { Scene } from './scene.js';

/** Only the end of a longer walk is drawn. */
const MOST_STEPS = 4000;
/** In a longer walk, the way to earlier letters fades until she has arrived. */
const FADES_FROM_STEPS = 30;

/** How the stage shows a scene just now. */
export interface Framing extends Look {
  readonly crop: number;
  readonly litSquare: number | undefined;
  readonly gliding: boolean;
}

const writingStepsOf = new WeakMap<object, number[]>();

/** A walk can have millions of steps, so each is looked through once. */
function writtenSoFar({ maze, trail }: Scene): number[] {
  if (!trail) return [];
  const { cells, step } = trail;
  const steps = writingStepsOf.get(cells) ?? writingSteps(maze, cells, cells.length - 1);
  writingStepsOf.set(cells, steps);
  return steps.filter((writing) => writing <= step);
}

function paperLayer({ maze, board = EMPTY_BOARD }: Scene, framing: Framing): unknown {
  const stateOf = (square: number): PaperState => {
    if (square === framing.litSquare) return 'lit';
    return board[square] === '.' ? 'fresh' : 'spent';
  };
  return guard([maze, board, framing.litSquare, framing.cellPixels], () =>
    drawn(
      group(
        cornersByMove(maze).map((corners, move) =>
          papers(move, corners, stateOf(moveSquare(move)), framing),
        ),
      ),
    ),
  );
}

function overview({ maze, marks }: Scene): unknown {
  const paint = (canvas?: Element): void => {
    if (canvas) paintOverview(canvas as HTMLCanvasElement, maze, marks?.region ?? []);
  };
  return guard([maze, marks?.region], () => html`<canvas ${ref(paint)}></canvas>`);
}

function trailLayer(scene: Scene, framing: Framing): unknown {
  if (!scene.trail) return nothing;
  const { cells, step } = scene.trail;
  const first = Math.max(1, step - MOST_STEPS);
  const steps = trailSteps(scene.maze, cells, [first, step], framing);
  const latest = framing.gliding ? steps.splice(-1) : [];
  const fades = cells.length > FADES_FROM_STEPS && step < cells.length - 1;
  const legStart = writtenSoFar(scene).findLast((writing) => writing < step) ?? 0;
  const earlier = steps.splice(0, fades ? legStart - first + 1 : 0);
  const walked = group([
    group([trail(earlier, framing)], { opacity: 0.45 }),
    trail(steps, framing),
  ]);
  const growing = trailLine(latest, framing, { class: 'trail growing', pathLength: 1 });
  // A new node for each step starts its animation again.
  return svg`${drawn(walked)}${keyed(step, svg`${drawn(growing)}`)}`;
}

export function mazePicture(scene: Scene, framing: Framing): TemplateResult {
  const { maze, marks = {}, cursor, glow } = scene;
  const { crop, cellPixels } = framing;
  const detailed = maze.size <= MAX_DETAILED_SIZE;
  const layer = (content: unknown): TemplateResult =>
    html`<svg viewBox="0 0 ${maze.size * UNIT} ${maze.size * UNIT}" aria-hidden="true">${content}</svg>`;
  const groundLayer = svg`${guard([maze, crop, cellPixels], () => drawn(ground(maze, crop, framing)))}
    ${guard([maze, marks.region, cellPixels], () => drawn(region(maze, marks.region ?? [], framing)))}`;
  const writers = writtenSoFar(scene).map((step) => scene.trail?.cells[step] ?? 0);
  const labels = glow ? glowLabels(maze, glow, framing) : orderBadges(maze, writers, framing);
  const ringed = rings(maze, { ...marks, cursor: cursor ? [cursor.cell] : [] }, framing);
  return html`${detailed ? layer(groundLayer) : overview(scene)}
    ${layer(glow ? drawn(glowingCells(maze, glow, framing)) : trailLayer(scene, framing))}
    ${detailed ? layer(paperLayer(scene, framing)) : nothing}
    ${layer(drawn(group([scene.overlay ?? group([]), ringed, labels])))}`;
}
