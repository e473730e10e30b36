/** The second act of Solve: Bessie walks to one board after another, or to the one that was chosen. */
import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import { counted } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { walkCells } from '../../../src/model/walk.js';
import { prefersStillness } from '../../state/playback.js';
import { BOARD_OF_ANSWER, NUMBER_OF_ANSWER } from '../../state/state.js';
import { type PlayerTools, WalkPlayer } from '../../widgets/walk-player.js';
import type { Tools } from '../view.js';
import { LineFilter } from './line-filter.js';

export type TourTools = PlayerTools & Pick<Tools, 'state' | 'puzzle'>;

export interface Tour {
  readonly player: WalkPlayer;
  readonly boards: ReadonlySignal<readonly Board[]>;
  readonly board: ReadonlySignal<Board | undefined>;
  /** A walk has been chosen, played or paused. */
  hasBegun(): boolean;
  /** Plays one walk, and stays with it. */
  choose(board: Board): void;
  rewind(): void;
  filterButtons(): unknown;
}

export function makeTour(tools: TourTools, autoplays: () => boolean): Tour {
  const { state, puzzle, announce } = tools;
  // Where the user has stopped. A board that the tour is only passing is in no link.
  const chosen = state.field('board', BOARD_OF_ANSWER);
  const chosenLine = state.field('line', NUMBER_OF_ANSWER);
  // How far the tour has come, and whether it was paused there.
  const reached = state.passing<{ board?: Board | undefined; pausedOn?: Board | undefined }>({});
  const filter = computed(() => new LineFilter(puzzle.value.answer?.boards ?? []));
  // The filter gives way to a chosen board that is not on its line.
  const line = computed(() => {
    const onLine = filter.value.boardsOn(chosenLine.value);
    return onLine.includes(chosen.value ?? onLine[0] ?? '') ? chosenLine.value : undefined;
  });
  const boards = computed(() => filter.value.boardsOn(line.value));
  const board = computed(() => {
    const wanted = chosen.value ?? reached.value.board;
    return wanted && boards.value.includes(wanted) ? wanted : boards.value[0];
  });
  const goesOn = computed(
    () => chosen.value !== board.value || reached.value.pausedOn === board.value,
  );
  const player = new WalkPlayer(tools, {
    walk: () => {
      const [{ maze }, next] = [puzzle.value, goesOn.value ? goOn : undefined];
      return board.value ? { maze, cells: walkCells(maze, board.value), next } : undefined;
    },
    pausedAt: state.field('step', NUMBER_OF_ANSWER),
    autoplays,
    onPause: () => {
      if (!goesOn.value) return;
      reached.value = { board: board.value, pausedOn: board.value };
      chosen.value = reached.value.board;
    },
  });
  const { playback } = player;

  function moveTo(passed?: Board, stopped?: Board): void {
    [reached.value, chosen.value] = [{ board: passed }, stopped];
    playback.reset();
  }

  function goOn(): void {
    moveTo(boards.value[(boards.value.indexOf(board.value ?? '') + 1) % boards.value.length]);
    playback.play();
  }

  function narrow(next: number | undefined): void {
    const { playing } = playback;
    batch(() => {
      if (!filter.value.boardsOn(next).includes(board.value ?? '')) moveTo();
      else if (!chosen.value) reached.value = { board: board.value };
      chosenLine.value = next;
      if (playing) playback.play();
    });
    announce(`Showing ${counted(boards.value.length, 'board')}.`);
  }

  return {
    player,
    boards,
    board,
    hasBegun: () => chosen.value !== undefined || !playback.untouched,
    choose(stopped) {
      moveTo(undefined, stopped);
      if (prefersStillness()) playback.seek(playback.length);
      else playback.play();
    },
    rewind() {
      chosenLine.value = undefined;
      moveTo();
    },
    filterButtons: () => filter.value.render(line.value, narrow),
  };
}
