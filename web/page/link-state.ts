/** From a link to the element, and back. */

import type { LinkState } from '../../src/model/link.js';
import type { Algorithm } from '../../src/model/search.js';
import type { ChapterName, MazeTacToe, ViewName } from '../element/index.js';
import type { Presenter } from '../element/presenter.js';
import { FIRST_LESSON } from '../state/lesson.js';

type Options = NonNullable<LinkState['options']>;

/** Everything but the maze, the board and the step. */
export function applySettings(element: MazeTacToe, { view, options = {} }: LinkState): void {
  const framed = 'frame' in options;
  element.views = options.views ?? null;
  element.highlight = options.highlight ?? null;
  element.readonly = 'readonly' in options;
  element.hideAnswer = 'hide-answer' in options;
  element.compact = 'compact' in options;
  element.autoplay = 'autoplay' in options || !framed;
  element.discover = 'discover' in options || !framed;
  element.theme = options.theme === 'light' || options.theme === 'dark' ? options.theme : null;
  element.view = null;
  element.chapter = (options.chapter ??
    (options.algorithm ? 'search' : null)) as ChapterName | null;
  element.algorithm = (options.algorithm ?? null) as Algorithm | null;
  if (view) element.view = view as ViewName;
}

/** It comes after the maze. */
export function applyPlace(presenter: Presenter, { board, step }: LinkState): void {
  // The first board with no step is where the tour begins anyway.
  if (board && board === presenter.board && step === undefined) presenter.skipDiscovery();
  else presenter.preset({ board, step });
}

function currentOptions(element: MazeTacToe, given: Options): Options {
  const { view, chapter, algorithm } = element;
  const learning = view === 'learn';
  const framed = 'frame' in given;
  const options = {
    frame: framed,
    views: element.views,
    readonly: element.readonly,
    'hide-answer': element.hideAnswer,
    autoplay: element.autoplay && (framed || 'autoplay' in given),
    discover: element.discover && (framed || 'discover' in given),
    compact: element.compact,
    theme: element.theme,
    highlight: element.highlight,
    chapter: learning && chapter,
    algorithm:
      learning && chapter === 'search' && algorithm !== FIRST_LESSON.algorithm && algorithm,
  };
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, value]) =>
      value ? [[name, value === true ? '1' : value]] : [],
    ),
  );
}

/** What is on show. A step is kept only while paused, and a board only if the user stopped at it. */
export function currentState(element: MazeTacToe, presenter: Presenter, given: Options): LinkState {
  const { view, step, playing } = element;
  const passing = presenter.view?.discovering || (playing && presenter.view?.playback?.next);
  const board = (!passing && element.board) || undefined;
  const paused = !passing && !playing && (board !== undefined || step > 0);
  return { view, board, step: paused ? step : undefined, options: currentOptions(element, given) };
}
