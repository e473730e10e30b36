/** Keeps the textbook search at the step that its playback asks for, working in slices to get there. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Board } from '../../../src/model/board.js';
import { type Algorithm, type SearchStatus, TextbookSearch } from '../../../src/model/search.js';
import { censusOf } from '../../../src/model/study.js';
import { Playback } from '../../state/playback.js';
import { inSlices } from '../../state/slices.js';
import { type Field, NUMBER_OF_MAZE, setter } from '../../state/state.js';
import type { ChapterTools } from './chapter.js';

/** About a millisecond's work. */
const BATCH = 100_000;
/** So few steps are taken at once, also by a figure that is out of sight or being printed. */
const NEAR = 500;

interface Position {
  readonly playback: Playback;
  readonly progress: ReadonlySignal<{
    search: TextbookSearch;
    status: SearchStatus;
    wins: readonly Board[];
  }>;
  readonly busy: ReadonlySignal<boolean>;
  /** Stays at the step that it has come to. */
  readonly stop: () => void;
  readonly runToNextWin: (arrived: () => void) => void;
}

export function searchPosition(tools: ChapterTools, algorithm: Field<Algorithm>): Position {
  const { state, puzzle, onShow, running, speed } = tools;
  const search = computed(() => new TextbookSearch(puzzle.value.maze, 'dfs'));
  // Changes whenever the search has moved, since the search itself is no signal.
  const moved = signal({});
  const status = computed(() => moved.value && search.value.status);
  // Wins come in a fixed order, so the list is read again only when their number has changed.
  const edition = computed(() => `${algorithm.value} ${status.value.count}`);
  const wins = computed(() => (edition.value ? search.value.boards : []));
  const progress = computed(() => ({
    search: search.value,
    status: status.value,
    wins: wins.value,
  }));
  const atWin = state.passing<(() => void) | undefined>(undefined);
  const busy = computed((): boolean => Boolean(atWin.value) || status.value.step < playback.step);
  const playback = new Playback(
    { speed, running: computed(() => running.value && !busy.value) },
    {
      track: () => ({ length: censusOf(puzzle.value.maze).searchSteps }),
      pausedAt: state.field('step', NUMBER_OF_MAZE),
    },
  );

  function* runTo(target: number): Generator<void> {
    for (; search.value.status.step < target; yield) {
      search.value.advance(Math.min(BATCH, target - search.value.status.step));
      moved.value = {};
    }
  }

  function* runToWin(arrived: () => void): Generator<void> {
    // The user may move to another step meanwhile.
    for (; playback.step === search.value.status.step; yield) {
      const { step, done, event } = search.value.advanceToWin(BATCH);
      playback.seek(step);
      moved.value = {};
      if (done || event === 'new-win') break;
    }
    atWin.value = undefined;
    arrived();
  }

  function stop(): void {
    atWin.value = undefined;
    playback.seek(status.value.step);
  }

  effect(() => {
    if (!onShow.value) return;
    const target = playback.step;
    if (search.value.algorithm !== algorithm.value || target < search.value.status.step)
      search.value.restart(algorithm.value);
    const left = target - search.value.status.step;
    if (left <= NEAR) search.value.advance(left);
    moved.value = {};
    return left > NEAR && running.value ? inSlices(runTo(target)) : undefined;
  });
  effect(() => (running.value && atWin.value ? inSlices(runToWin(atWin.value)) : undefined));
  return { playback, progress, busy, stop, runToNextWin: setter(atWin) };
}
