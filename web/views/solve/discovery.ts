/** The first act of Solve: the search spreads through the maze, and fills the gallery as it wins. */
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { CONTEST_MAX_SIZE } from '../../../src/binding/limits.js';
import { counted, formatNumber } from '../../../src/messages/words.js';
import type { Board } from '../../../src/model/board.js';
import { glowLegend } from '../../stage/glow.js';
import type { Scene } from '../../stage/scene.js';
import { Playback, prefersStillness } from '../../state/playback.js';
import { inSlices } from '../../state/slices.js';
import { NUMBER_OF_ANSWER } from '../../state/state.js';
import { digits } from '../../widgets/answer.js';
import { button } from '../../widgets/controls.js';
import { playbackBar } from '../../widgets/playback-bar.js';
import type { Tools } from '../view.js';
import { FlyingBoards } from './flying-boards.js';
import { Recording } from './recording.js';
import type { Tour, TourTools } from './tour.js';

export type DiscoveryTools = TourTools & Pick<Tools, 'settings' | 'afterRender'>;

/** What is on the stage and around it. */
export interface Act {
  readonly scene: Scene;
  readonly below?: unknown;
  readonly sentence?: unknown;
  /** The last board to be found by now. */
  readonly latest?: Board | undefined;
  /** Tells which boards are yet to be found, or to land. */
  readonly isAwaited?: (board: Board) => boolean;
}

interface Discovery {
  readonly active: ReadonlySignal<boolean>;
  act(): Act;
  /** Skips it or starts it. It is one button, so that it keeps the focus. */
  toggle(count: number): unknown;
  /** The layer that its boards fly in. */
  readonly layer: unknown;
}

/** In one column, the gallery may have pushed the maze off the screen. */
export function showMaze(root: ShadowRoot): void {
  root.querySelector('.stage')?.scrollIntoView?.({ block: 'nearest' });
}

export function makeDiscovery(tools: DiscoveryTools, tour: Tour): Discovery {
  const { state, settings, puzzle, speed } = tools;
  const flying = new FlyingBoards();
  // The user asked to watch it, or it has ended.
  const wanted = state.field<boolean | undefined>('watching', { first: undefined, ofMaze: true });
  // Being recorded is not enough: a host may set a board an instant after the maze.
  const hasMoved = state.passing(false);
  const recording = computed(() => new Recording(puzzle.value.maze, finish));
  const possible = (): boolean =>
    Boolean(puzzle.value.answer) && puzzle.value.maze.size <= CONTEST_MAX_SIZE;
  const active = computed((): boolean => {
    if (!possible() || tour.hasBegun()) return false;
    const unasked = settings.value.discover && puzzle.value.isNew && !prefersStillness();
    return wanted.value ?? (unasked || !playback.untouched);
  });
  const running = computed(() => tools.running.value && active.value);
  const playback = new Playback(
    { speed, running },
    {
      track: () => recording.value.track.value,
      pausedAt: state.field('depth', NUMBER_OF_ANSWER),
      autoplays: () => true,
      onTick(from) {
        const wins = recording.value.winsBetween(from, playback.step);
        hasMoved.value = true;
        flying.launch(puzzle.value.maze, wins, speed.value);
      },
      onPause() {
        hasMoved.value = true;
        flying.landAll();
      },
    },
  );
  effect(() => (running.value ? inSlices(recording.value.work) : flying.landAll()));
  // It forgets its place once the host switches it off, or a walk takes over.
  computed(() => settings.value.discover).subscribe((on) => on || playback.reset());
  computed(() => tour.hasBegun()).subscribe((begun) => {
    if (begun && hasMoved.value) wanted.value = false;
    if (begun) playback.reset();
  });

  function watch(wants: boolean): void {
    wanted.value = wants;
    playback.reset();
  }

  function start(): void {
    tour.rewind();
    watch(true);
    tools.afterRender(showMaze);
  }

  function finish(): void {
    watch(false);
    if (!prefersStillness()) tour.player.playback.play();
  }

  function act(): Act {
    const [{ maze }, { step }, flights] = [puzzle.value, playback, flying.flights.value];
    const [search, glow] = [recording.value, recording.value.glowAt(step)];
    const within = (): string => `so far, within ${counted(playback.step, 'step')}.`;
    const speak = (): void =>
      tools.announce(`Found ${formatNumber(search.foundWithin(playback.step))} ${within()}`);
    return {
      scene: { maze, bessie: maze.start, glow },
      below: playbackBar(playback, speak),
      sentence: html`<div class="sentence discovery-sentence">
        <span class="idea">Bessie tries every walk at once.</span>
        <b>Found <span data-testid="found" translate="no">${digits(search.foundWithin(step))}</span> ${within()}</b>
        ${glowLegend(glow)}
      </div>`,
      latest: search.latestWithin(step),
      isAwaited: (board) => !search.isFoundWithin(board, step) || flights.has(board),
    };
  }

  function toggle(count: number): unknown {
    if (!possible()) return nothing;
    const hasPlayed = wanted.value !== undefined || hasMoved.value;
    const idle = hasPlayed ? 'Replay the search' : 'Watch the search';
    const total = html`<span class="quiet">Found <span data-testid="found" translate="no">${digits(count)}</span></span>`;
    return html`<div class="row discovery-toggle">
      ${hasPlayed && !active.value ? total : nothing}${active.value ? button('Skip the search', finish) : button(idle, start)}
    </div>`;
  }

  return { active, act, toggle, layer: flying.render() };
}
