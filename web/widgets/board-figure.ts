/** One board on the maze: the walk to it, resting at its end, or else what stands in its way. */
import { computed } from '@preact/signals-core';
import { figureOf } from '../../src/draw/figure.js';
import type { Board } from '../../src/model/board.js';
import type { Scene } from '../stage/scene.js';
import { NUMBER_OF_ANSWER } from '../state/state.js';
import type { Tools } from '../state/tools.js';
import { type PlayerTools, WalkPlayer } from './walk-player.js';

export type FigureTools = PlayerTools & Pick<Tools, 'state' | 'settings' | 'puzzle' | 'lit'>;

export function boardFigure(
  tools: FigureTools,
  board: () => Board | undefined,
): { player: WalkPlayer; scene: () => Scene } {
  const { state, settings, puzzle } = tools;
  const figure = computed(() => ({
    ...figureOf(puzzle.value.maze, board()),
    maze: puzzle.value.maze,
  }));
  const player = new WalkPlayer(tools, {
    walk: () => ({ maze: figure.value.maze, cells: figure.value.trail?.cells ?? [] }),
    pausedAt: state.field('step', NUMBER_OF_ANSWER),
    autoplays: () => settings.value.autoplay,
    restsAtEnd: true,
  });
  return { player, scene: () => player.scene ?? figure.value };
}
