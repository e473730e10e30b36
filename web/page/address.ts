/** Keeps the address in step with the element, and in `history.state` all that a link cannot hold. */
import {
  fitsInLink,
  formatLink,
  LinkError,
  type LinkState,
  parseLink,
} from '../../src/model/link.js';
import type { MazeTacToe } from '../element/index.js';
import type { Inside } from '../element/inside.js';
import type { Version } from '../state/history.js';
import type { Lesson } from '../state/lesson.js';
import type { SavedSession } from '../state/session.js';
import { applyPlace, applySettings, currentState } from './link-state.js';

/** Safari lets a page change its address 100 times in 30 seconds. These two stay within that. */
const WRITE_INTERVAL_MILLISECONDS = 350;
const WRITES_IN_A_BURST = 10;
/** Raise it when `Saved` changes: a reload may bring a newer page. */
const FORMAT = 1;

interface Saved {
  readonly format: number;
  readonly fragment: string;
  readonly problem: string | undefined;
  readonly state: LinkState;
  readonly lesson: Lesson;
  readonly session: SavedSession;
}

export class Address {
  /** Why the link could not be opened. It is kept in the address bar until the user changes the maze. */
  problem: string | undefined;
  readonly #element: MazeTacToe;
  readonly #inside: Inside;
  #options: NonNullable<LinkState['options']> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #written = { signature: '', kept: true };
  /** When the writes so far would have ended, had each waited its turn. */
  #paidUpAt = 0;
  /** The text at the last render. */
  #version: Version | undefined;
  /** The fragment that the element has been told of. */
  #known = '';
  /** A reload that is under way loses the state if the address changes, so only the state is written. */
  #leaving = false;

  constructor(element: MazeTacToe, inside: Inside) {
    this.#element = element;
    this.#inside = inside;
    element.addController({ hostUpdated: () => this.#schedule() });
    element.addEventListener('maze-edited', () => {
      if (this.problem) element.requestUpdate();
      this.problem = undefined;
    });
    addEventListener('hashchange', () => this.read());
    document.addEventListener('visibilitychange', () => this.#write());
    for (const staying of ['pageshow', 'pointerdown', 'keydown'])
      addEventListener(staying, () => this.#stay(), true);
    // Firefox takes the state for a reload before `beforeunload`, and a write may be waiting.
    addEventListener('keydown', (event) => isReloadKey(event) && this.#write(), true);
    addEventListener('beforeunload', (event) => {
      this.#leaving = true;
      this.#write();
      // The browser asks before it lets go of work that could not be kept.
      if (!this.#written.kept && inside.presenter.session.workspace.history.canUndo)
        event.preventDefault();
    });
  }

  get framed(): boolean {
    return 'frame' in this.#options;
  }

  get state(): LinkState {
    return currentState(this.#element, this.#inside.presenter, this.#options);
  }

  read(): void {
    const saved: Partial<Saved> | null = history.state;
    this.problem = undefined;
    this.#known = location.hash;
    this.#written.signature = '';
    if (saved?.format === FORMAT && saved.fragment === location.hash) this.#restore(saved as Saved);
    else this.#openLink();
    this.#element.requestUpdate();
  }

  #openLink(): void {
    try {
      const link = parseLink(location.hash);
      if (!link) return;
      this.#options = link.options ?? {};
      applySettings(this.#element, link);
      this.#element.maze = link.maze;
      applyPlace(this.#inside.presenter, link);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.problem = `${error.message} The maze below is not the link's.`;
    }
  }

  #restore({ problem, state, lesson, session }: Saved): void {
    const { presenter, source } = this.#inside;
    this.problem = problem;
    this.#options = state.options ?? {};
    applySettings(this.#element, state);
    presenter.session.turnTo(lesson);
    source.restore(session);
    applyPlace(presenter, state);
  }

  #stay(): void {
    if (!this.#leaving) return;
    this.#leaving = false;
    this.#schedule();
  }

  /**
   * At once if possible, since a reload can overtake a write that waits. Keys and strokes wait for a
   * pause, because writing would hold up their count.
   */
  #schedule(): void {
    const before = this.#version;
    const version = this.#inside.presenter.session.workspace.history.current;
    this.#version = version;
    if (version === before && this.#timer !== undefined) return;
    const edited = version !== before && version.origin === before?.origin;
    const turn = this.#paidUpAt - WRITES_IN_A_BURST * WRITE_INTERVAL_MILLISECONDS;
    const wait = edited ? WRITE_INTERVAL_MILLISECONDS : turn - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#write(), wait);
    else this.#write();
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // Another link has just been entered, and its `hashchange` is on the way.
    if (location.hash !== this.#known) return;
    const { session } = this.#inside.presenter;
    const { state, problem } = this;
    const signature = JSON.stringify([state, problem, session.revision, this.#leaving]);
    if (signature === this.#written.signature) return;

    const maze = session.workspace.puzzle?.maze;
    const link = maze && fitsInLink(maze) ? formatLink(maze, state) : '';
    const fragment = problem || this.#leaving ? location.hash : link;
    const { lesson } = session;
    const saved = { format: FORMAT, fragment, problem, state, lesson, session: session.save() };
    const kept = replaceEntry(saved, fragment);
    if (!kept) replaceEntry(null, fragment);
    this.#known = location.hash;
    this.#written = { signature, kept };
    this.#paidUpAt = Math.max(this.#paidUpAt, performance.now()) + WRITE_INTERVAL_MILLISECONDS;
  }
}

function isReloadKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return key === 'F5' || ((ctrlKey || metaKey) && key === 'r');
}

/** Some frames may not change their address, and every browser limits the state's size. */
function replaceEntry(saved: Saved | null, fragment: string): boolean {
  try {
    history.replaceState(saved, '', location.href.replace(/#.*/, '') + fragment);
    return true;
  } catch {
    return false;
  }
}
