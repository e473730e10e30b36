/** Keeps the student's program as they type, and the ten before it. */
import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { Submission } from '../../../runners/protocol.js';
import type { Field } from '../../../state/state.js';
import type { Tools } from '../../view.js';
import { isOwnWork, NO_PROGRAM } from './starters.js';
import { ProgramStore, type StoredProgram } from './store.js';

const MOST_EARLIER = 10;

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

export class Keeper {
  readonly #identity: () => string;
  /** A tab writes only over its own program. To edit any other makes a new one. */
  readonly #ownId: Field<string | undefined>;
  /** Those that the storage would not take. They at least outlast a reload, with the tab. */
  readonly #refused: Field<readonly StoredProgram[]>;
  /** What the storage held when Debug was first shown. */
  readonly #found = signal<readonly StoredProgram[] | undefined>(undefined);
  readonly #written = signal<StoredProgram | undefined>(undefined);
  readonly #listed = signal<readonly StoredProgram[]>([]);
  readonly #takenAway = signal<readonly string[]>([]);
  #isSetAside = false;

  readonly #current = computed((): StoredProgram | undefined => {
    if (this.#written.value) return this.#written.value;
    const known = newestFirst([...(this.#found.value ?? []), ...this.#refused.value]);
    return known.find(({ id }) => id === this.#ownId.value) ?? known[0];
  });

  /** Leaving now would lose some work. */
  readonly atRisk = computed((): boolean =>
    this.#refused.value.some(
      ({ source }) => isOwnWork(source) && !this.#takenAway.value.includes(source),
    ),
  );

  constructor({ state, onShow, identity }: Pick<Tools, 'state' | 'onShow' | 'identity'>) {
    this.#identity = identity;
    this.#ownId = state.field<string | undefined>('program-id', { first: undefined });
    this.#refused = state.field<readonly StoredProgram[]>('unstored', { first: [] });
    const inherited = state.field<readonly Submission[]>('inherited', { first: [] });
    effect(() => {
      if (onShow.value && !this.#found.peek()) this.#found.value = this.#store.list();
    });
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
    effect(() => {
      if (!this.atRisk.value) return;
      const ask = (event: Event): void => event.preventDefault();
      addEventListener('beforeunload', ask);
      return () => removeEventListener('beforeunload', ask);
    });
  }

  get #store(): ProgramStore {
    return new ProgramStore(this.#identity());
  }

  get program(): Submission {
    return this.#current.value ?? NO_PROGRAM;
  }

  get earlier(): StoredProgram[] {
    return worthKeeping([...this.#listed.value, ...this.#refused.value])
      .filter(({ source }) => source !== this.program.source)
      .slice(0, MOST_EARLIER);
  }

  /** Other tabs write too. */
  refresh(): void {
    this.#listed.value = this.#store.list();
  }

  /** The next text is another program, and this one stays as it is. */
  setAside(): void {
    this.#isSetAside ||= isOwnWork(this.program.source);
  }

  write({ source, language }: Submission): void {
    const last = this.#current.value;
    // A duplicated tab starts with the same id.
    const overtaken = last && (this.#store.read(last.id)?.savedAt ?? 0) > last.savedAt;
    const goesOn = last && last.id === this.#ownId.value && !overtaken && !this.#isSetAside;
    const savedAt = Math.max(Date.now(), (last?.savedAt ?? 0) + 1);
    const id = goesOn ? last.id : `${savedAt}-${Math.random().toString(36).slice(2, 8)}`;
    this.#isSetAside = false;
    batch(() => {
      if (!goesOn) this.#dropOldest();
      this.#ownId.value = id;
      this.#written.value = { id, source, language, savedAt };
      this.#put(this.#written.value);
    });
  }

  /** It has been copied or saved. */
  noteTakenAway(): void {
    this.#takenAway.value = [...this.#takenAway.value, this.program.source];
  }

  forget(): void {
    this.#store.removeAll();
    batch(() => {
      this.#ownId.value = this.#written.value = undefined;
      this.#found.value = this.#listed.value = this.#refused.value = [];
    });
  }

  #put(program: StoredProgram): void {
    const isBlank = program.source.trim() === '';
    if (isBlank) this.#store.remove(program.id);
    const refused = isBlank || this.#store.write(program) ? [] : [program];
    this.#refused.value = [
      ...this.#refused.value.filter(({ id }) => id !== program.id),
      ...refused,
    ];
  }

  #dropOldest(): void {
    const all = this.#store.list();
    const kept = worthKeeping(all).slice(0, MOST_EARLIER);
    for (const program of all) if (!kept.includes(program)) this.#store.remove(program.id);
  }
}
