/** The one undo history: versions of the maze's text. */

/** In characters, so that many small mazes can be undone and a few huge ones. */
const LIMIT = 40_000_000;

export interface Version {
  readonly text: string;
  /** A whole new maze gets a new number, which the edits to it share. */
  readonly origin: number;
  /** Its answer waits for a guess. Kept with each version, so that undoing shows no other's. */
  hidden: boolean;
  guess?: number | undefined;
}

export interface SavedHistory {
  readonly past: readonly Version[];
  readonly current: Version;
  readonly future: readonly Version[];
}

/** The last versions of a list that fit in so many characters. */
function latest(versions: readonly Version[], characters: number): Version[] {
  let room = characters;
  const lastOut = versions.findLastIndex(({ text }) => {
    room -= text.length;
    return room < 0;
  });
  return versions.slice(lastOut + 1);
}

export class History {
  current: Version = { text: '', origin: 0, hidden: false };
  #past: Version[] = [];
  #future: Version[] = [];
  /** The gesture that made the current version, and the redoing that it put an end to. */
  #open: { gesture: object; future: Version[] } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get versions(): Version[] {
    return [...this.#past, this.current, ...this.#future];
  }

  /** Versions in a row from the same gesture, such as one stroke, are one step. */
  add(version: Version, gesture: object = {}): void {
    if (version.text === this.current.text) {
      this.current = version;
      return;
    }
    if (gesture !== this.#open?.gesture) {
      this.#open = { gesture, future: this.#future };
      // The blank before the first maze is nothing to go back to.
      if (this.current.origin > 0 || this.current.text)
        this.#past = latest([...this.#past, this.current], LIMIT);
      this.#future = [];
    }
    this.current = version;
    // A gesture that comes back to where it began is no step.
    if (version.text === this.#past.at(-1)?.text) this.cancel(gesture);
  }

  /** Leaves no trace of a gesture. Returns whether it had changed anything. */
  cancel(gesture: object): boolean {
    if (gesture !== this.#open?.gesture) return false;
    this.current = this.#past.pop() ?? this.current;
    this.#future = this.#open.future;
    this.#open = undefined;
    return true;
  }

  /** Returns whether there was a version to go to. */
  travel(direction: 'undo' | 'redo'): boolean {
    const [from, to] =
      direction === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    const version = from.pop();
    if (!version) return false;
    to.push(this.current);
    this.current = version;
    this.#open = undefined;
    return true;
  }

  /** The current version, and so many characters of the nearest ones on each side. */
  save(characters: number): SavedHistory {
    return {
      past: latest(this.#past, characters),
      current: this.current,
      future: latest(this.#future, characters),
    };
  }

  restore({ past, current, future }: SavedHistory): void {
    [this.#past, this.current, this.#future] = [[...past], current, [...future]];
    this.#open = undefined;
  }
}
