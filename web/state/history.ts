/** The undo history of the maze's text. */
import { signal } from '@preact/signals-core';

/** In characters, so that many small mazes can be undone and a few huge ones. */
const LIMIT = 40_000_000;

export interface Version {
  readonly text: string;
  /** A whole new maze gets a new number, which the edits to it share. */
  readonly origin: number;
  /** A view brought this maze, and the user may want to go back from it. */
  readonly detour?: boolean;
}

export interface Versions {
  readonly past: readonly Version[];
  readonly current: Version;
  /** The next to be redone comes last. */
  readonly future: readonly Version[];
}

/** The last versions of a list that fit in so many characters. */
export function latest(versions: readonly Version[], characters: number): Version[] {
  let room = characters;
  const lastOut = versions.findLastIndex(({ text }) => {
    room -= text.length;
    return room < 0;
  });
  return versions.slice(lastOut + 1);
}

export class History {
  readonly #versions = signal<Versions>({ past: [], current: { text: '', origin: 0 }, future: [] });
  /** The gesture that made the current version, and how things stood before it. */
  #open: { gesture: object; before: Versions } | undefined;

  get versions(): Versions {
    return this.#versions.value;
  }

  set versions(versions: Versions) {
    this.#versions.value = versions;
    this.#open = undefined;
  }

  /** Versions in a row from the same gesture, such as one stroke, are one step. */
  add(current: Version, gesture: object = {}): void {
    const before = gesture === this.#open?.gesture ? this.#open.before : this.versions;
    const { text, origin } = before.current;
    // The blank before the first maze is nothing to go back to, and no change is no step.
    if ((origin === 0 && !text) || text === current.text) this.versions = { ...before, current };
    else {
      const past = latest([...before.past, before.current], LIMIT);
      this.versions = { past, current, future: [] };
      this.#open = { gesture, before };
    }
  }

  /** Leaves no trace of a gesture. Returns whether it had changed anything. */
  cancel(gesture: object): boolean {
    if (gesture !== this.#open?.gesture) return false;
    this.versions = this.#open.before;
    return true;
  }

  /** Returns whether there was a version to go to. */
  travel(direction: 'undo' | 'redo'): boolean {
    const [past, future] = [[...this.versions.past], [...this.versions.future]];
    const current = (direction === 'undo' ? past : future).pop();
    if (!current) return false;
    (direction === 'undo' ? future : past).push(this.versions.current);
    this.versions = { past, current, future };
    return true;
  }
}
