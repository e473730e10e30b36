/** Which activities there are. */
import { html } from 'lit';
import { CONTEST_MAX_SIZE, MAX_DETAILED_SIZE, MAX_SIZE } from '../../src/binding/limits.js';
import type { ViewName } from '../element/public-types.js';
import type { Session } from '../state/session.js';
import { DebugView } from './debug/debug.js';
import { EditView } from './edit.js';
import { LearnView } from './learn/learn.js';
import { PictureView } from './picture.js';
import { PlayView } from './play.js';
import { SolveView } from './solve.js';
import type { StandaloneView, View } from './view.js';
import { WhyNotView } from './why-not.js';

export interface Kind {
  readonly label: string;
  readonly maxSize: number;
  readonly Class: new (session: Session) => View | StandaloneView;
}

export const VIEWS: Readonly<Record<ViewName, Kind>> = {
  solve: { label: 'Solve', maxSize: MAX_SIZE, Class: SolveView },
  edit: { label: 'Edit', maxSize: MAX_DETAILED_SIZE, Class: EditView },
  play: { label: 'Play', maxSize: MAX_DETAILED_SIZE, Class: PlayView },
  'why-not': { label: 'Why not?', maxSize: MAX_DETAILED_SIZE, Class: WhyNotView },
  learn: { label: 'Learn', maxSize: CONTEST_MAX_SIZE, Class: LearnView },
  debug: { label: 'Debug', maxSize: MAX_SIZE, Class: DebugView },
  picture: { label: 'Picture', maxSize: MAX_SIZE, Class: PictureView },
};

const ALL = Object.keys(VIEWS) as ViewName[];
const USUAL = ALL.filter((name) => name !== 'picture');

/** The views that `views` names, in its order. The picture is offered only when it is named. */
export function offeredViews(
  views: string | null,
  wanted: string | null,
  readonly: boolean,
): [ViewName, ...ViewName[]] {
  const named = [...new Set(views?.split(/[\s,]+/))].flatMap((word) =>
    ALL.filter((name) => name === word),
  );
  const byDefault = wanted === 'picture' ? (['picture'] as const) : USUAL;
  const [first = 'solve', ...rest] = (named.length > 0 ? named : byDefault).filter(
    (name) => !readonly || name !== 'edit',
  );
  return [first, ...rest];
}

/** Stands in for a view while the maze is too large for it. */
export function tooLarge({ label, maxSize }: Kind): View {
  return {
    open() {},
    render: ({ maze }) => ({
      scene: { maze, bessie: maze.start },
      side: html`<p class="headline">This maze is too large for “${label}”</p>
        <p>It takes mazes up to ${maxSize}×${maxSize}, and this one is ${maze.size}×${maze.size}. Try a smaller one.</p>`,
    }),
  };
}
