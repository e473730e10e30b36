/** The second act of Solve: Bessie walks to one board after another, or to the one that was chosen. */
import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import type { Board } from '../../../src/model/board.js';
import { walkCells } from '../../../src/model/walk.js';
import { prefersStillness } from '../../state/playback.js';
import { BOARD_OF_MAZE, type Field, NUMBER_OF_MAZE } from '../../state/state.js';
import { WalkPlayer } from '../../widgets/walk-player.js';
import type { Tools } from '../view.js';
import { LineFilter } from './line-filter.js';

export type TourTools = Pick<Tools, 'state' | 'puzzle' | 'running' | 'speed' | 'announce'>;

export class Tour {
  readonly player: WalkPlayer;
  readonly filter: ReadonlySignal<LineFilter>;
  /** The line that the gallery is narrowed to. It gives way to a chosen board that is not on it. */
  readonly line: ReadonlySignal<number | undefined>;
  readonly boards: ReadonlySignal<readonly Board[]>;
  readonly board: ReadonlySignal<Board | undefined>;
  /** Where the user has stopped. A board that the tour is only passing is in no link. */
  readonly #chosen: Field<Board | undefined>;
  readonly #line: Field<number | undefined>;
  /** How far the tour has come, and whether it was paused there. */
  readonly #reached: Field<{ board?: Board | undefined; paused?: boolean }>;

  constructor(tools: TourTools, autoplays: () => boolean) {
    const { state, puzzle } = tools;
    this.#chosen = state.field('board', BOARD_OF_MAZE);
    this.#line = state.field('line', { ...NUMBER_OF_MAZE, spoils: true });
    this.#reached = state.passing({});
    this.filter = computed(() => new LineFilter(puzzle.value.answer?.boards ?? []));
    this.line = computed(() => {
      const [boards, chosen] = [this.filter.value.boardsOn(this.#line.value), this.#chosen.value];
      return (chosen ? boards.includes(chosen) : boards.length > 0) ? this.#line.value : undefined;
    });
    this.boards = computed(() => this.filter.value.boardsOn(this.line.value));
    this.board = computed(() => {
      const board = this.#chosen.value ?? this.#reached.value.board;
      return board && this.boards.value.includes(board) ? board : this.boards.value[0];
    });
    const goesOn = computed(() => {
      const [chosen, { board, paused }] = [this.#chosen.value, this.#reached.value];
      return chosen !== this.board.value || (paused === true && chosen === board);
    });
    this.player = new WalkPlayer(tools, {
      walk: () => {
        const [{ maze }, board] = [puzzle.value, this.board.value];
        const next = goesOn.value ? () => this.#goOn() : undefined;
        return board ? { maze, cells: walkCells(maze, board), next } : undefined;
      },
      pausedAt: state.field('step', { ...NUMBER_OF_MAZE, spoils: true }),
      autoplays,
      onPause: () => {
        if (!goesOn.value) return;
        this.#reached.value = { board: this.board.value, paused: true };
        this.#chosen.value = this.#reached.value.board;
      },
    });
  }

  get hasBegun(): boolean {
    return this.#chosen.value !== undefined || !this.player.playback.untouched;
  }

  /** Plays one walk, and stays with it. */
  choose(board: Board): void {
    batch(() => {
      this.#moveTo(undefined);
      this.#chosen.value = board;
      if (prefersStillness()) this.player.playback.seek(Number.POSITIVE_INFINITY);
      else this.player.playback.play();
    });
  }

  narrow(line: number | undefined): void {
    const { playing } = this.player.playback;
    const stays = this.filter.value.boardsOn(line).includes(this.board.value ?? '');
    batch(() => {
      if (!stays) this.#moveTo(undefined);
      else if (!this.#chosen.value) this.#reached.value = { board: this.board.value };
      this.#line.value = line;
      if (playing) this.player.playback.play();
    });
  }

  rewind(): void {
    this.#line.value = undefined;
    this.#moveTo(undefined);
  }

  #moveTo(board: Board | undefined): void {
    this.#reached.value = { board };
    this.#chosen.value = undefined;
    this.player.playback.reset();
  }

  #goOn(): void {
    const boards = this.boards.value;
    this.#moveTo(boards[(boards.indexOf(this.board.value ?? '') + 1) % boards.length]);
    this.player.playback.play();
  }
}
