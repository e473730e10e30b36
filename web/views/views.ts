/** Which activities there are, and which one an element shows. */
import { html } from 'lit';
import { CONTEST_MAX_SIZE, MAX_DETAILED_SIZE, MAX_SIZE } from '../../src/binding/limits.js';
import type { ViewName } from '../element/public-types.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import { DebugView } from './debug/debug.js';
import { EditView } from './edit.js';
import { LearnView } from './learn/learn.js';
import { PlayView } from './play.js';
import { SolveView } from './solve.js';
import type { View } from './view.js';
import { WhyNotView } from './why-not.js';

interface Kind {
  readonly label: string;
  readonly maxSize: number;
  readonly Class: new (session: Session) => View;
}

export const VIEWS: Readonly<Record<ViewName, Kind>> = {
  solve: { label: 'Solve', maxSize: MAX_SIZE, Class: SolveView },
  edit: { label: 'Edit', maxSize: MAX_DETAILED_SIZE, Class: EditView },
  play: { label: 'Play', maxSize: MAX_DETAILED_SIZE, Class: PlayView },
  'why-not': { label: 'Why not?', maxSize: MAX_DETAILED_SIZE, Class: WhyNotView },
  learn: { label: 'Learn', maxSize: CONTEST_MAX_SIZE, Class: LearnView },
  debug: { label: 'Debug', maxSize: MAX_SIZE, Class: DebugView },
};

const ALL = Object.keys(VIEWS) as ViewName[];

/** The views named in the attribute, in its order; all of them if it names none. */
export function offeredViews(
  attribute: string | null,
  readonly: boolean,
): [ViewName, ...ViewName[]] {
  const allowed = ALL.filter((name) => !readonly || name !== 'edit');
  const named = [...new Set(attribute?.split(/[\s,]+/))].flatMap((word) =>
    allowed.filter((name) => name === word),
  );
  const [first = 'solve', ...rest] = named.length > 0 ? named : allowed;
  return [first, ...rest];
}

function tooLarge({ label, maxSize }: Kind): View {
  return {
    open() {},
    render: ({ maze }) => ({
      scene: { maze, bessie: maze.start },
      side: html`<p class="headline">This maze is too large for “${label}”</p>
        <p>It takes mazes up to ${maxSize}×${maxSize}, and this one is ${maze.size}×${maze.size}. Try a smaller one.</p>`,
    }),
  };
}

/** Makes each view when it is first needed, and opens it on each new maze when it is next shown. */
export class Views {
  readonly #session: Session;
  readonly #made = new Map<ViewName, { view: View; puzzle?: Puzzle }>();

  constructor(session: Session) {
    this.#session = session;
  }

  get(name: ViewName, puzzle: Puzzle): View {
    const kind = VIEWS[name];
    if (puzzle.maze.size > kind.maxSize) return tooLarge(kind);
    const entry = this.#made.get(name) ?? { view: new kind.Class(this.#session) };
    this.#made.set(name, entry);
    if (entry.puzzle !== puzzle) entry.view.open(puzzle);
    entry.puzzle = puzzle;
    return entry.view;
  }

  /** Lets one view run, or none. */
  run(active: View | undefined): void {
    for (const { view } of this.#made.values()) view.run?.(view === active);
  }
}
