/**
 * Stores the student's program as they type, and keeps the ten before it.
 *
 * A tab opens the program that it last had, or else the newest. It writes only over a program that
 * it made itself: an edit to any other is stored as a new program, so two tabs never lose each
 * other's work. A program that is pasted over, or replaced by a file, also stays as it was.
 */
import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { ProgramText } from '../../../runners/protocol.js';
import type { Field } from '../../../state/state.js';
import type { Tools } from '../../view.js';
import { isOwnWork, NO_PROGRAM } from './starters.js';
import { type EditorProgram, markAsOpen, ProgramStore, type StoredProgram } from './store.js';

const MOST_EARLIER = 10;

export type AutosaveTools = Pick<Tools, 'state' | 'onShow' | 'identity'>;

function newestFirst(programs: readonly StoredProgram[]): StoredProgram[] {
  return programs.toSorted((a, b) => b.savedAt - a.savedAt);
}

/** The latest copy of each text that is a student's own. */
function worthKeeping(programs: readonly StoredProgram[]): StoredProgram[] {
  return newestFirst(programs).filter(
    ({ source }, at, all) =>
      isOwnWork(source) && all.findIndex((other) => other.source === source) === at,
  );
}

function isInFrameOfAnotherSite(): boolean {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}

export class Autosave {
  readonly #identity: () => string;
  /** The program that this tab made, and may write over. */
  readonly #ownId: Field<string | undefined>;
  /** Programs that the storage would not take. The tab holds them, so that they outlast a reload. */
  readonly #refused: Field<readonly StoredProgram[]>;
  /** What the storage held when Debug was first shown. */
  readonly #found = signal<readonly StoredProgram[] | undefined>(undefined);
  readonly #written = signal<StoredProgram | undefined>(undefined);
  /** What the storage held when the list of earlier programs was last opened. */
  readonly #listed = signal<readonly StoredProgram[]>([]);
  /** The texts that the student has saved as a file, or copied. */
  readonly #takenAway = signal<readonly string[]>([]);
  readonly #isFramed = computed(isInFrameOfAnotherSite);
  #isSetAside = false;

  readonly #current = computed((): StoredProgram | undefined => {
    if (this.#written.value) return this.#written.value;
    const known = newestFirst([...(this.#found.value ?? []), ...this.#refused.value]);
    const wanted = (this.#found.value && this.store.readShownId()) ?? this.#ownId.value;
    return known.find(({ id }) => id === wanted) ?? known[0];
  });

  /**
   * Why the student's work may not be there next time. `refused`: the storage would not take it.
   * `framed`: in a frame of another site, Safari accepts a write and forgets it on closing.
   */
  readonly risk = computed((): 'refused' | 'framed' | undefined => {
    const isOnlyCopy = ({ source }: ProgramText): boolean =>
      isOwnWork(source) && !this.#takenAway.value.includes(source);
    if (this.#refused.value.some(isOnlyCopy)) return 'refused';
    return isOnlyCopy(this.program) && this.#isFramed.value ? 'framed' : undefined;
  });

  constructor({ state, onShow, identity }: AutosaveTools) {
    this.#identity = identity;
    this.#ownId = state.field<string | undefined>('program-id', { first: undefined });
    this.#refused = state.field<readonly StoredProgram[]>('unstored', { first: [] });
    effect(() => {
      if (onShow.value && !this.#found.peek()) this.#found.value = this.store.list();
    });
    const shownId = computed(() => this.#found.value && this.#current.value?.id);
    effect(() => {
      if (shownId.value) this.store.writeShownId(shownId.value);
      // After a reload in another view, the tab still has its own program, though it has not shown it.
      const id = shownId.value ?? this.#ownId.value;
      return id ? markAsOpen(id) : undefined;
    });
    effect(() => {
      if (this.risk.value !== 'refused') return;
      const ask = (event: Event): void => event.preventDefault();
      addEventListener('beforeunload', ask);
      return () => removeEventListener('beforeunload', ask);
    });
    this.#adopt(state.field<readonly ProgramText[]>('inherited', { first: [] }));
  }

  get store(): ProgramStore {
    return new ProgramStore(this.#identity());
  }

  get program(): EditorProgram {
    return this.#current.value ?? NO_PROGRAM;
  }

  get earlier(): StoredProgram[] {
    return worthKeeping([...this.#listed.value, ...this.#refused.value]).filter(
      ({ source }) => source !== this.program.source,
    );
  }

  /** Reads the earlier programs again, since other tabs write too. */
  refresh(): void {
    this.#listed.value = this.store.list();
  }

  /** Makes the next write a new program, so that this one stays as it is. */
  setAside(): void {
    this.#isSetAside ||= isOwnWork(this.program.source);
  }

  write({ source, language, bytes }: EditorProgram): void {
    const last = this.#current.value;
    // A duplicated tab starts with the same id, and the other tab may have written since.
    const overtaken = last && (this.store.read(last.id)?.savedAt ?? 0) > last.savedAt;
    const goesOn = last && last.id === this.#ownId.value && !overtaken && !this.#isSetAside;
    const savedAt = Math.max(Date.now(), (last?.savedAt ?? 0) + 1);
    const id = goesOn ? last.id : `${savedAt}-${Math.random().toString(36).slice(2, 8)}`;
    this.#isSetAside = false;
    batch(() => {
      if (!goesOn) this.#dropOldest();
      this.#ownId.value = id;
      this.#written.value = { id, source, language, bytes, savedAt };
      this.#put(this.#written.value);
    });
  }

  /** The student has copied the program, or saved it as a file. */
  noteTakenAway(): void {
    this.#takenAway.value = [...this.#takenAway.value, this.program.source];
  }

  forget(): void {
    this.store.removeAll();
    batch(() => {
      this.#ownId.value = this.#written.value = undefined;
      this.#found.value = this.#listed.value = this.#refused.value = [];
    });
  }

  /** The first release kept programs in the tab alone. They are stored as soon as they arrive. */
  #adopt(inherited: Field<readonly ProgramText[]>): void {
    effect(() => {
      const programs = inherited.value;
      if (programs.length === 0) return;
      inherited.value = [];
      untracked(() => {
        for (const program of programs) {
          this.setAside();
          this.write(program);
        }
      });
    });
  }

  #put(program: StoredProgram): void {
    const isBlank = program.source.trim() === '';
    if (isBlank) this.store.remove(program.id);
    const refused = isBlank || this.store.write(program) ? [] : [program];
    this.#refused.value = [
      ...this.#refused.value.filter(({ id }) => id !== program.id),
      ...refused,
    ];
  }

  #dropOldest(): void {
    const all = this.store.list();
    const kept = worthKeeping(all).slice(0, MOST_EARLIER);
    this.store.removeOld(all.filter((program) => !kept.includes(program)).map(({ id }) => id));
  }
}
