/**
 * The work in one browser tab, and what Back, Forward and a reload do to it.
 *
 * Every entry of the history holds a copy of the work, as it was when that entry was last on show.
 * Putting that copy back would undo whatever has been done since. So the tab has one body of work,
 * and an entry only says which part of it to show: which visit, and which of its screens. A copy is
 * used only when it is newer than the work in hand, as it is after a reload.
 */
import { batch, computed, signal } from '@preact/signals-core';
import { LinkError, type LinkFields, parseLink } from '../../src/model/link.js';
import type { MazeTacToe } from '../element/index.js';
import type { Inside } from '../element/inside.js';
import { linkFields, settingsIn } from './link-fields.js';
import { FORMAT, type SavedTab, type Visit, type Work } from './saved-tab.js';

/** These of a link's flags say how the page is shown, and nothing on it changes them. */
const PAGE_FLAGS = ['frame', 'autoplay', 'discover'];
/** Browsers keep about this many entries, so Back cannot reach an older visit. */
const MOST_VISITS = 50;

export class Tab {
  /** Why the link could not be opened. It stays in the address bar until the user changes the maze. */
  readonly problem = signal<string | undefined>(undefined);
  readonly flags = signal<Record<string, boolean>>({});
  /** It is a new object after each change. */
  readonly contents = computed((): Work & Pick<SavedTab, 'problem'> => ({
    ...this.#visitOnShow('all'),
    otherVisits: this.#otherVisits.value,
    problem: this.problem.value,
  }));
  id = Math.random();
  readonly #element: MazeTacToe;
  readonly #inside: Inside;
  readonly #visit = signal(Math.random());
  readonly #otherVisits = signal<readonly Visit[]>([]);
  /** The number that these contents have. Any copy is newer than a page that has just loaded. */
  #revision: { number: number; contents?: object } = { number: -1 };

  constructor(element: MazeTacToe, inside: Inside) {
    this.#element = element;
    this.#inside = inside;
    element.addEventListener('maze-edited', () => {
      this.problem.value = undefined;
    });
  }

  /** Names the view on show, and its chapter or the like. Each change to it is a step for Back. */
  get screen(): string {
    const { name, state } = this.#inside.presenter;
    return JSON.stringify([name.value, ...state.stepsForBack()]);
  }

  save(fragment: string): SavedTab {
    const revision = this.#countChanges();
    return { ...this.contents.value, format: FORMAT, fragment, tab: this.id, revision };
  }

  /** Begins a new visit, unless the fragment is no link or a damaged one. */
  openLink(fragment: string): void {
    const { workspace, state, wanted } = this.#inside.presenter;
    batch(() => {
      this.problem.value = undefined;
      try {
        const link = parseLink(fragment);
        if (!link) return;
        const { maze, fields } = link;
        this.#leaveFor(Math.random());
        // The maze comes first, so that hiding or showing the answer touches no other.
        this.#element.maze = maze;
        this.#settle(fields);
        workspace.setHidden('hide-answer' in fields);
        state.clear();
        const chapter = fields.chapter ?? (fields.algorithm && 'search');
        wanted.value = fields.view ?? (chapter ? 'learn' : null);
        // The chapter comes before the fields that several chapters have, such as `step`.
        state.set({ chapter });
        state.set(fields);
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        this.problem.value = `${error.message} The maze below is not the one from the link.`;
      }
    });
  }

  /** Shows an entry's screen with the newest work: that in hand, the entry's copy, or `otherCopy`. */
  returnTo(entry: SavedTab, otherCopy: SavedTab | undefined): void {
    const { wanted, state } = this.#inside.presenter;
    const copy = otherCopy && otherCopy.revision > entry.revision ? otherCopy : entry;
    const isNewer = copy.revision > this.#countChanges();
    batch(() => {
      if (isNewer) {
        this.id = copy.tab;
        this.#visit.value = copy.visit;
        this.#otherVisits.value = copy.otherVisits;
        this.#show(copy, 'all');
      }
      if (entry.visit !== this.#visit.value) {
        const known = this.#otherVisits.value.find(({ visit }) => visit === entry.visit);
        this.#leaveFor(entry.visit);
        this.#show(known ?? entry, 'linked');
      }
      this.problem.value = entry.problem;
      wanted.value = entry.link.view ?? null;
      state.goBackTo(entry.state);
    });
    // Merely showing an old copy must not make it pass for a newer one.
    if (isNewer) this.#revision = { number: copy.revision, contents: this.contents.value };
  }

  /** Returns the revision of the work in hand. */
  #countChanges(): number {
    const [{ number, contents }, now] = [this.#revision, this.contents.value];
    if (this.#hasWork && now !== contents) this.#revision = { number: number + 1, contents: now };
    return this.#revision.number;
  }

  /** It has none until its first maze arrives. */
  get #hasWork(): boolean {
    return this.#inside.presenter.workspace.versions.current.origin > 0;
  }

  #visitOnShow(which: 'all' | 'linked'): Visit {
    const { presenter } = this.#inside;
    return {
      visit: this.#visit.value,
      link: linkFields(presenter, this.flags.value),
      hidesAnswers: presenter.settings.value.hideAnswer,
      workspace: presenter.workspace.save(),
      state: presenter.state.save(which),
    };
  }

  /** Puts the visit on show among the others. */
  #leaveFor(next: number): void {
    const others = this.#otherVisits.value.filter(({ visit }) => visit !== next);
    if (this.#hasWork) others.push(this.#visitOnShow('linked'));
    this.#otherVisits.value = others.slice(-MOST_VISITS);
    this.#visit.value = next;
  }

  #show({ link, hidesAnswers, workspace, state }: Visit, which: 'all' | 'linked'): void {
    const { presenter, source } = this.#inside;
    this.#settle(link);
    this.#element.hideAnswer = hidesAnswers;
    source.restore(workspace);
    presenter.state.restore(state, which);
    // A tab of format 1 has its board and its step in the link alone.
    presenter.wanted.value = link.view ?? null;
    presenter.state.set(link);
  }

  #settle(fields: LinkFields): void {
    this.flags.value = Object.fromEntries(PAGE_FLAGS.map((flag) => [flag, flag in fields]));
    Object.assign(this.#element, settingsIn(fields));
  }
}
