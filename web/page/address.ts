/** Keeps the address and the saved tab in step with the element, and gives each view its turn for Back. */
import { batch, computed, signal } from '@preact/signals-core';
import {
  fitsInLink,
  formatLink,
  LinkError,
  type LinkFields,
  parseLink,
} from '../../src/model/link.js';
import type { MazeTacToe } from '../element/index.js';
import type { Inside } from '../element/inside.js';
import { linkFields, settingsIn } from './link-fields.js';
import { FORMAT, type SavedTab, savedTab } from './saved-tab.js';

/** Safari lets a page change its address 100 times in 30 seconds. These stay within that. */
const WRITE_INTERVAL_MILLISECONDS = 400;
const WRITES_IN_A_BURST = 10;
/** A new entry may jump the queue, as Back can follow at once. */
const WRITES_WITH_NEW_ENTRIES = 20;
/** These of a link's flags say how the page is shown, and nothing on it changes them. */
const PAGE_FLAGS = ['frame', 'autoplay', 'discover'];

export class Address {
  /** Why the link could not be opened. It is kept in the address bar until the user changes the maze. */
  readonly problem = signal<string | undefined>(undefined);
  readonly flags = signal<Record<string, boolean>>({});
  readonly #element: MazeTacToe;
  readonly #inside: Inside;
  readonly #tab = computed(() => {
    const { presenter } = this.#inside;
    return {
      problem: this.problem.value,
      link: linkFields(presenter, this.flags.value),
      hidesAnswers: presenter.settings.value.hideAnswer,
      workspace: presenter.workspace.save(),
      state: presenter.state.save(),
    };
  });
  #visit = Math.random();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What the present entry holds. `tab` is absent until it has been written. */
  #entry: { fragment: string; turn?: string; tab?: object; kept?: boolean } = { fragment: '' };
  /** When the writes so far would have ended, had each waited its turn. */
  #paidUpAt = 0;
  /** A reload that is under way loses the state if the address changes, so only the state is written. */
  #leaving = false;

  constructor(element: MazeTacToe, inside: Inside) {
    this.#element = element;
    this.#inside = inside;
    this.#read();
    // Once all that changes together has changed.
    this.#tab.subscribe(() => queueMicrotask(() => this.#schedule()));
    element.addEventListener('maze-edited', () => {
      this.problem.value = undefined;
    });
    addEventListener('popstate', () => this.#read());
    document.addEventListener('visibilitychange', () => this.#write());
    for (const staying of ['pageshow', 'pointerdown', 'keydown'])
      addEventListener(staying, () => this.#stay(), true);
    // Firefox takes the state for a reload before `beforeunload`, and a write may be waiting.
    addEventListener('keydown', (event) => isReloadKey(event) && this.#write(), true);
    addEventListener('beforeunload', (event) => {
      this.#leaving = true;
      this.#write();
      // The browser asks before it lets go of work that could not be kept.
      if (this.#entry.kept === false && inside.presenter.workspace.versions.past.length > 0)
        event.preventDefault();
    });
  }

  /** What Back goes back by. */
  get #turn(): string {
    const { view, chapter } = this.#tab.value.link;
    return `${view} ${chapter}`;
  }

  #read(): void {
    const saved = savedTab(history.state, location.hash);
    batch(() => {
      // Within a visit the maze, the game and all else are newer than the entry, and stay.
      if (saved?.visit === this.#visit) this.#turnTo(saved.link);
      else if (saved) this.#restore(saved);
      else this.#openLink();
    });
    this.#entry = { fragment: location.hash, turn: this.#turn };
    queueMicrotask(() => this.#schedule());
  }

  #openLink(): void {
    const { workspace, state } = this.#inside.presenter;
    this.problem.value = undefined;
    try {
      const link = parseLink(location.hash);
      if (!link) return;
      const { maze, fields } = link;
      this.#visit = Math.random();
      // The maze comes first, so that hiding or showing the answer touches no other.
      this.#element.maze = maze;
      this.#settle(fields);
      workspace.setHidden('hide-answer' in fields);
      state.clear();
      const chapter = fields.chapter ?? (fields.algorithm && 'search');
      this.#turnTo({ view: chapter && 'learn', ...fields, chapter });
      state.set(fields);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.problem.value = `${error.message} The maze below is not the link's.`;
    }
  }

  #restore({ problem, visit, link, hidesAnswers, workspace, state }: SavedTab): void {
    const { presenter, source } = this.#inside;
    this.problem.value = problem;
    this.#visit = visit;
    this.#settle(link);
    this.#element.hideAnswer = hidesAnswers;
    source.restore(workspace);
    presenter.state.restore(state);
    this.#turnTo(link);
    presenter.state.set(link);
  }

  #settle(fields: LinkFields): void {
    this.flags.value = Object.fromEntries(PAGE_FLAGS.map((flag) => [flag, flag in fields]));
    Object.assign(this.#element, settingsIn(fields));
  }

  #turnTo({ view, chapter }: LinkFields): void {
    const { wanted, state } = this.#inside.presenter;
    wanted.value = view ?? null;
    if (chapter || 'chapter' in state.link(false)) state.set({ chapter });
  }

  #stay(): void {
    if (!this.#leaving) return;
    this.#leaving = false;
    this.#entry = { ...this.#entry, tab: {} };
    this.#schedule();
  }

  /** At once if possible, since a reload can overtake a write that waits. */
  #schedule(): void {
    const burst = this.#turn === this.#entry.turn ? WRITES_IN_A_BURST : WRITES_WITH_NEW_ENTRIES;
    // Saving megabytes after each key would make typing lag.
    const wait = this.#inside.presenter.workspace.awaitsPause
      ? WRITE_INTERVAL_MILLISECONDS
      : this.#paidUpAt - burst * WRITE_INTERVAL_MILLISECONDS - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#write(), wait);
    else this.#write();
  }

  #write(): void {
    const [tab, turn, entry] = [this.#tab.value, this.#turn, this.#entry];
    // Another link may have just been entered, whose `popstate` is on the way.
    if (tab === entry.tab || location.hash !== entry.fragment) return;
    const { workspace } = this.#inside.presenter;
    const { maze } = workspace.puzzle.value;
    const link = workspace.mazeKey && fitsInLink(maze) ? formatLink(maze, tab.link) : '';
    const fragment = tab.problem || this.#leaving ? location.hash : link;
    // In a frame, Back belongs to the host.
    const isNew = turn !== entry.turn && !this.#leaving && parent === window;
    const saved: SavedTab = { ...tab, format: FORMAT, fragment, visit: this.#visit };
    const kept = writeEntry(isNew, saved, fragment);
    if (!kept) writeEntry(isNew, null, fragment);
    this.#entry = { fragment: location.hash, turn, tab, kept };
    this.#paidUpAt = Math.max(this.#paidUpAt, performance.now()) + WRITE_INTERVAL_MILLISECONDS;
  }
}

function isReloadKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'F5' || ((ctrlKey || metaKey) && key === 'r');
}

/** Some frames may not change their address, and every browser limits the state's size. */
function writeEntry(isNew: boolean, saved: SavedTab | null, fragment: string): boolean {
  try {
    const address = location.href.replace(/#.*/, '') + fragment;
    history[isNew ? 'pushState' : 'replaceState'](saved, '', address);
    return true;
  } catch {
    return false;
  }
}
