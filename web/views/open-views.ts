/** One element's views. Each is made when it is first needed, and told what changed meanwhile. */
import type { ViewName } from '../element/public-types.js';
import type { Lesson } from '../state/lesson.js';
import type { Session } from '../state/session.js';
import type { Puzzle } from '../state/workspace.js';
import type { Change, StandaloneView, View } from './view.js';
import { tooLarge, VIEWS } from './views.js';

interface Entry {
  readonly view: View | StandaloneView;
  /** What the view was last told. */
  told?: { puzzle: Puzzle; lesson: Lesson; origin: number };
}

export class OpenViews {
  readonly #session: Session;
  readonly #entries = new Map<ViewName, Entry>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** The view, up to date. There is none without a maze, unless it needs none. */
  open(name: ViewName): View | StandaloneView | undefined {
    const kind = VIEWS[name];
    const entry = this.#entries.get(name) ?? { view: new kind.Class(this.#session) };
    this.#entries.set(name, entry);
    const { view, told } = entry;
    if ('renderWhole' in view) return view;

    const { workspace, lesson } = this.#session;
    const { puzzle, solved } = workspace;
    if (!puzzle || !solved) return undefined;
    if (puzzle.maze.size > kind.maxSize) return tooLarge(kind);
    const { origin } = solved.version;
    entry.told = { puzzle, lesson, origin };
    if (told?.puzzle !== puzzle) {
      const small: Change = told?.puzzle.maze === puzzle.maze ? 'answer' : 'edited';
      view.open(puzzle, told?.origin === origin ? small : 'new');
    }
    if (told?.puzzle !== puzzle || told.lesson !== lesson) view.turnTo?.(lesson);
    return view;
  }

  /** Lets one view run, or none. */
  run(active: View | StandaloneView | undefined): void {
    for (const { view } of this.#entries.values()) view.run?.(view === active);
  }
}
