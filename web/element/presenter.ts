/** What one element has on show: its maze, its views, and which of them is in front. */
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Board } from '../../src/model/board.js';
import { solveMaze } from '../../src/model/solution.js';
import type { ViewName } from '../state/public-types.js';
import { State } from '../state/state.js';
import {
  type Destination,
  FIRST_SETTINGS,
  type Page,
  type Settings,
  type Tools,
} from '../state/tools.js';
import { Workspace } from '../state/workspace.js';
import type { View } from '../views/view.js';
import { type Activity, HOME_OF, offeredViews, VIEW_NAMES, VIEWS } from '../views/views.js';

export class Presenter {
  readonly settings = signal<Settings>(FIRST_SETTINGS);
  /** In a document and on screen. */
  readonly awake = signal(false);
  /** It has been in a document, and so has an identity. */
  readonly placed = signal(false);
  readonly page = signal<Page | undefined>(undefined);
  readonly announcement = signal('');
  /** The view that the host or the user asked for. */
  readonly wanted = signal<string | null>(null);
  readonly offered = computed(() => {
    const { views, readonly } = this.settings.value;
    return offeredViews(views, this.wanted.value, readonly);
  });
  /** A view that is not offered gives way to the first that is. */
  readonly name: ReadonlySignal<ViewName> = computed(
    () => this.offered.value.find((name) => name === this.wanted.value) ?? this.offered.value[0],
  );
  readonly workspace: Workspace;
  readonly state: State;
  /** Those that belong to no one view. */
  readonly tools: Omit<Tools, 'onShow' | 'running'>;
  readonly #views = new Map<ViewName, View>();

  constructor(host: Pick<Tools, 'emit' | 'afterRender' | 'identity'>) {
    const { settings, announcement } = this;
    const announce = (text: string): void => {
      // A live region speaks only when it changes.
      announcement.value = text && text === announcement.peek() ? `${text}\u00a0` : text;
    };
    const hidesAnswers = (): boolean => settings.value.hideAnswer;
    const workspace = new Workspace({ emit: host.emit, announce, hidesAnswers });
    const state = new State(workspace);
    this.workspace = workspace;
    this.state = state;
    this.tools = {
      ...host,
      state,
      settings,
      workspace,
      announce,
      page: this.page,
      mazeText: workspace.text,
      puzzle: workspace.puzzle,
      speed: state.field('speed', { first: 1 }),
      lit: signal<number | undefined>(undefined),
      offers: (name) => this.offered.value.includes(name),
      open: (name, destination) => this.#open(name, destination),
    };
    for (const name of VIEW_NAMES) {
      const inFront = (): boolean => this.name.value === name;
      const onShow = computed(() => inFront() && this.view !== undefined);
      const running = computed(() => onShow.value && this.awake.value);
      const tools = { ...this.tools, state: state.part(name, inFront), onShow, running };
      this.#views.set(name, VIEWS[name].create(tools));
    }
  }

  get activity(): Activity {
    return VIEWS[this.name.value];
  }

  /** The view in front. There is none while it lacks a maze that it can take. */
  get view(): View | undefined {
    const ready =
      this.activity.layout === 'whole'
        ? this.placed.value
        : this.workspace.mazeKey !== '' && this.exceededSize === undefined;
    return ready ? this.#views.get(this.name.value) : undefined;
  }

  /** The limit of the view in front, if the maze is larger. */
  get exceededSize(): number | undefined {
    const limit = this.#views.get(this.name.value)?.maxSize?.();
    return limit && this.workspace.puzzle.value.maze.size > limit ? limit : undefined;
  }

  /** That of the view in front, even while the maze is too large for it. */
  get navigation(): unknown {
    return this.#views.get(this.name.value)?.navigation?.();
  }

  /** The text box and the menus are there. */
  get showsText(): boolean {
    const { layout } = this.activity;
    return !this.settings.value.compact && layout !== 'figure' && layout !== 'whole';
  }

  /** A paste, a drop or an undo may change the maze. */
  get editable(): boolean {
    return !this.settings.value.readonly && (this.showsText || this.activity.edits === true);
  }

  /** Shows a board's walk, paused. Returns whether it wins and is on show. */
  choose(board: Board): boolean {
    const { maze } = this.workspace;
    const wins = maze !== undefined && solveMaze(maze).boards.includes(board);
    const name = this.activity.shows ? this.name.value : HOME_OF.board;
    if (!maze || !this.tools.offers(name) || !(wins || VIEWS[name].shows === 'any board'))
      return false;
    this.#open(name, { board });
    this.view?.playback?.()?.seek();
    return wins;
  }

  #open(name: ViewName, { maze, ...fields }: Destination = {}): void {
    batch(() => {
      if (maze !== undefined && maze !== this.workspace.text.value)
        this.workspace.replace(maze, true);
      this.wanted.value = name;
      this.state.set(fields.board ? { ...fields, step: undefined } : fields);
    });
  }
}
