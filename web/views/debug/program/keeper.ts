/** Keeps the student's program as they type, and the ten before it. */
import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { Submission } from '../../../runners/protocol.js';
import type { Field } from '../../../state/state.js';
import type { Tools } from '../../view.js';
import { isOwnWork, NO_PROGRAM } from './starters.js';
import { ProgramStore, type StoredProgram } from './store.js';

const MOST_EARLIER = 10;

function newestOfEach(programs: readonly StoredProgram[]): StoredProgram[] {
  return programs
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .filter(({ source }, at, all) => all.findIndex((other) => other.source === source) === at);
}

export class Keeper {
  readonly #identity: () => string;
  /** What this tab last wrote. A tab writes only over its own, and any other's becomes an earlier one. */
  readonly #own: Field<StoredProgram | undefined>;
  /** What the storage held when Debug was first shown. */
  readonly #found = signal<readonly StoredProgram[] | undefined>(undefined);
  readonly #stored = signal<readonly StoredProgram[]>([]);
  /** Those that the storage would not take. */
  readonly #refused = signal<readonly StoredProgram[]>([]);
  readonly #takenAway = signal<readonly string[]>([]);
  #isSetAside = false;

  /** A saved tab may be a few keys behind the storage. */
  readonly #current = computed((): StoredProgram | undefined => {
    const [own, found = []] = [this.#own.value, this.#found.value];
    if (!own) return found[0];
    return found.find(({ id, savedAt }) => id === own.id && savedAt > own.savedAt) ?? own;
  });

  /** Leaving now would lose some work. */
  readonly atRisk = computed((): boolean =>
    this.#refused.value.some(
      ({ source }) => isOwnWork(source) && !this.#takenAway.value.includes(source),
    ),
  );

  constructor({ state, onShow, identity }: Pick<Tools, 'state' | 'onShow' | 'identity'>) {
    this.#identity = identity;
    this.#own = state.field<StoredProgram | undefined>('program', { first: undefined });
    const inherited = state.field<readonly Submission[]>('inherited', { first: [] });
    effect(() => {
      if (onShow.value && !this.#found.peek()) this.#found.value = newestOfEach(this.#store.list());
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
    // A program that came back with its tab may be in no storage.
    effect(() => {
      const own = this.#own.value;
      if (own && this.#found.value && !this.#store.read(own.id)) untracked(() => this.#put(own));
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
    return newestOfEach([...this.#stored.value, ...this.#refused.value])
      .filter(({ source }) => isOwnWork(source) && source !== this.program.source)
      .slice(0, MOST_EARLIER);
  }

  /** Other tabs write too. */
  refresh(): void {
    this.#stored.value = this.#store.list();
  }

  /** The next text is another program, and this one stays as it is. */
  setAside(): void {
    this.#isSetAside ||= isOwnWork(this.program.source);
  }

  write({ source, language }: Submission): void {
    const last = this.#own.value && this.#current.value;
    // A duplicated tab starts with the same id.
    const overtaken = last && (this.#store.read(last.id)?.savedAt ?? 0) > last.savedAt;
    const goesOn = last && !overtaken && !this.#isSetAside;
    const savedAt = Math.max(Date.now(), (this.#current.value?.savedAt ?? 0) + 1);
    const id = goesOn ? last.id : `${savedAt}-${Math.random().toString(36).slice(2, 8)}`;
    this.#isSetAside = false;
    batch(() => {
      if (!goesOn) this.#dropOldest();
      this.#own.value = { id, source, language, savedAt };
      this.#put(this.#own.value);
    });
  }

  /** It has been copied or saved. */
  noteTakenAway(): void {
    this.#takenAway.value = [...this.#takenAway.value, this.program.source];
  }

  forget(): void {
    this.#store.removeAll();
    batch(() => {
      this.#own.value = undefined;
      this.#found.value = this.#stored.value = this.#refused.value = [];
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
    const kept = newestOfEach(all.filter(({ source }) => isOwnWork(source))).slice(0, MOST_EARLIER);
    for (const program of all) if (!kept.includes(program)) this.#store.remove(program.id);
  }
}
