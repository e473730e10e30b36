/** Which activities there are. Whatever the element does differently for one of them is said here. */
import type { ViewName } from '../state/public-types.js';
import { DebugView, isProgramFile } from './debug/debug.js';
import { editView } from './edit/edit.js';
import { learnView } from './learn/learn.js';
import { pictureView } from './picture/picture.js';
import { playView } from './play/play.js';
import { solveView } from './solve/solve.js';
import type { Tools, View } from './view.js';
import { whyNotView } from './why-not/why-not.js';

export interface Activity {
  readonly label: string;
  readonly create: (tools: Tools) => View;
  /**
   * By default a `panel` beside the maze shares its room with the maze's text. A `lesson` has that
   * room to itself, a `figure` has no text or menus, and a `whole` view has no maze either.
   */
  readonly layout?: 'panel' | 'lesson' | 'figure' | 'whole';
  /** It is there to change the maze, so a locked element leaves it out. */
  readonly edits?: boolean;
  /** The boards that `choose` can show in it. */
  readonly shows?: 'winning boards' | 'any board';
  /** Such a file opens it, whichever view it is dropped on. */
  readonly opensFile?: (name: string) => boolean;
}

/** A setting that the view on show has no use for goes to the first of these that has. */
export const VIEWS: Readonly<Record<ViewName, Activity>> = {
  solve: { label: 'Solve', create: solveView, shows: 'winning boards' },
  edit: { label: 'Edit', create: editView, edits: true },
  play: { label: 'Play', create: playView },
  'why-not': { label: 'Why not?', create: whyNotView, shows: 'any board' },
  learn: { label: 'Learn', create: learnView, layout: 'lesson' },
  debug: {
    label: 'Debug',
    create: (tools) => new DebugView(tools),
    layout: 'whole',
    opensFile: isProgramFile,
  },
  picture: { label: 'Picture', create: pictureView, layout: 'figure', shows: 'winning boards' },
};

export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];
/** Where a board is shown when the view on show shows none, and where a chapter is. */
export const HOME_OF = { board: 'solve', chapter: 'learn' } as const;

/** The views that `views` names, in its order. The picture is offered only when it is named. */
export function offeredViews(
  views: string | null,
  wanted: string | null,
  readonly: boolean,
): [ViewName, ...ViewName[]] {
  const named = [...new Set(views?.split(/[\s,]+/))].flatMap((word) =>
    VIEW_NAMES.filter((name) => name === word),
  );
  const byDefault = VIEW_NAMES.filter((name) => (name === 'picture') === (wanted === 'picture'));
  const [first = 'solve', ...rest] = (named.length > 0 ? named : byDefault).filter(
    (name) => !(readonly && VIEWS[name].edits),
  );
  return [first, ...rest];
}
