/**
 * Keeps the browser's history in step with the tab. Whenever anything changes, the present entry gets
 * a link to what is on show and a copy of the tab's work. A change of view makes a new entry.
 */
import { fitsInLink, formatLink } from '../../src/model/link.js';
import type { Workspace } from '../state/workspace.js';
import { dropLastCopy, keepLastCopy, lastCopy } from './last-copy.js';
import { type SavedTab, savedTab } from './saved-tab.js';
import type { Tab } from './tab.js';

/** Safari lets a page change its address 100 times in 30 seconds. These stay within that. */
const WRITE_INTERVAL_MILLISECONDS = 400;
const WRITES_IN_A_BURST = 10;
/** A new entry may jump the queue, as Back can follow at once. */
const WRITES_WITH_NEW_ENTRIES = 20;

export class Address {
  readonly #tab: Tab;
  readonly #workspace: Workspace;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What the present entry holds. `written` is absent until it has been written. */
  #entry: { fragment: string; screen?: string; written?: object; kept?: boolean } = {
    fragment: '',
  };
  /** When the writes so far would have ended, had each waited its turn. */
  #paidUpAt = 0;
  /** A reload that is under way loses the state if the address changes, so only the state is written. */
  #leaving = false;

  constructor(tab: Tab, workspace: Workspace) {
    this.#tab = tab;
    this.#workspace = workspace;
    this.#read();
    // Once all that changes together has changed.
    tab.contents.subscribe(() => queueMicrotask(() => this.#schedule()));
    addEventListener('popstate', () => this.#read());
    addEventListener('pagehide', () => keepLastCopy(tab.save(location.hash)));
    addEventListener('pageshow', () => dropLastCopy(tab.id));
    document.addEventListener('visibilitychange', () => this.#write());
    for (const staying of ['pageshow', 'pointerdown', 'keydown'])
      addEventListener(staying, () => this.#stay(), true);
    // Firefox takes the state for a reload before `beforeunload`, and a write may be waiting.
    addEventListener('keydown', (event) => isReloadKey(event) && this.#write(), true);
    addEventListener('beforeunload', (event) => {
      this.#leaving = true;
      this.#write();
      // The browser asks before it lets go of work that could not be kept.
      if (this.#entry.kept === false && workspace.versions.past.length > 0) event.preventDefault();
    });
  }

  #read(): void {
    const entry = savedTab(history.state, location.hash);
    if (entry) this.#tab.returnTo(entry, lastCopy(entry.tab));
    else this.#tab.openLink(location.hash);
    this.#entry = { fragment: location.hash, screen: this.#tab.screen };
    queueMicrotask(() => this.#schedule());
  }

  #stay(): void {
    if (!this.#leaving) return;
    this.#leaving = false;
    this.#entry = { ...this.#entry, written: {} };
    this.#schedule();
  }

  /** At once if possible, since a reload can overtake a write that waits. */
  #schedule(): void {
    const burst =
      this.#tab.screen === this.#entry.screen ? WRITES_IN_A_BURST : WRITES_WITH_NEW_ENTRIES;
    // Saving megabytes after each key would make typing lag.
    const wait = this.#workspace.awaitsPause
      ? WRITE_INTERVAL_MILLISECONDS
      : this.#paidUpAt - burst * WRITE_INTERVAL_MILLISECONDS - performance.now();
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#write(), wait);
    else this.#write();
  }

  #write(): void {
    const [contents, screen, entry] = [this.#tab.contents.value, this.#tab.screen, this.#entry];
    // Another link may have just been entered, whose `popstate` is on the way.
    if (contents === entry.written || location.hash !== entry.fragment) return;
    const { maze } = this.#workspace.puzzle.value;
    const link = this.#workspace.mazeKey && fitsInLink(maze) ? formatLink(maze, contents.link) : '';
    const fragment = contents.problem || this.#leaving ? location.hash : link;
    // In a frame, Back belongs to the host.
    const isNew = screen !== entry.screen && !this.#leaving && parent === window;
    const kept = writeEntry(isNew, this.#tab.save(fragment), fragment);
    if (!kept) writeEntry(isNew, null, fragment);
    this.#entry = { fragment: location.hash, screen, written: contents, kept };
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
