/** The maze with no controls, as a figure beside a paragraph. */
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { nothing } from 'lit';
import { type Figure, figureOf } from '../../../src/draw/figure.js';
import type { Board } from '../../../src/model/board.js';
import type { Playback } from '../../state/playback.js';
import { BOARD_OF_MAZE, type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { liveBoard } from '../../widgets/large-board.js';
import { WalkPlayer } from '../../widgets/walk-player.js';
import type { Screen, Tools, View } from '../view.js';

type PictureTools = Pick<
  Tools,
  'state' | 'settings' | 'puzzle' | 'running' | 'speed' | 'lit' | 'announce'
>;

export class PictureView implements View {
  readonly staysOpen = true;
  readonly #tools: PictureTools;
  readonly #board: Field<Board | undefined>;
  readonly #figure: ReadonlySignal<Figure>;
  readonly #player: WalkPlayer;

  constructor(tools: PictureTools) {
    const { state, settings, puzzle } = tools;
    this.#tools = tools;
    this.#board = state.field('board', BOARD_OF_MAZE);
    this.#figure = computed(() => figureOf(puzzle.value.maze, this.board));
    this.#player = new WalkPlayer(tools, {
      walk: () => ({ maze: puzzle.value.maze, cells: this.#figure.value.trail?.cells ?? [] }),
      pausedAt: state.field('step', { ...NUMBER_OF_MAZE, spoils: true }),
      autoplays: () => settings.value.autoplay,
      restsAtEnd: true,
    });
  }

  /** The walk to it, or what keeps Bessie from it, would spoil a hidden answer. */
  get board(): Board | undefined {
    return this.#tools.puzzle.value.answer && this.#board.value;
  }

  get playback(): Playback | undefined {
    return this.#tools.puzzle.value.answer && this.#player.playback;
  }

  render(): Screen {
    const { puzzle, lit } = this.#tools;
    const walk = this.#player.scene;
    const board = walk?.board ?? this.board;
    return {
      scene: { ...(walk ?? this.#figure.value), maze: puzzle.value.maze, still: true },
      side: board ? liveBoard(lit, board, { unwon: !walk }) : nothing,
    };
  }
}
