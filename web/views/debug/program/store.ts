/**
 * What Debug keeps in the browser's storage for one element of one page: programs, and the mazes
 * that the student typed. Each program has a key of its own, so two tabs never write over each other.
 * A tab also leaves a mark that names the program which it has open, so that no other tab deletes it.
 */
import b4a from 'b4a';
import { LANGUAGE_IDS } from '../../../../src/check/languages/languages.js';
import type { ProgramToRun } from '../../../runners/protocol.js';

/** What users have stored must open in every later release: a new shape needs a migration. */
const VERSION = 1;

const EVERY_KEY = 'maze-tac-toe program ';
const OPEN_MARKS = `${EVERY_KEY}open `;
/** A tab that crashed leaves its mark behind, so a mark counts for only this long. */
const MARK_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
/** Earlier releases put the address's query in a key, between the path and the element's name. */
const QUERY_IN_KEY = /^([^?#]*)\?[^#]*/;

export type EditorProgram = Pick<ProgramToRun, 'source' | 'language' | 'bytes'>;

export interface StoredProgram extends EditorProgram {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

/** `ownBefore` is the one that `own` took the place of. */
export type TypedMazes = Partial<Readonly<Record<'own' | 'ownBefore', string>>>;

/** Storage may be refused or full, and another script may have written nonsense in it. */
function tried<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function keysFrom(prefix: string): string[] {
  return tried(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

/** A value from a later version counts as absent, and so is left alone. */
function readKey(key: string): Record<string, unknown> {
  const value = tried(() => JSON.parse(localStorage.getItem(key) ?? ''));
  return value?.version === VERSION ? value : {};
}

/** Returns whether the browser took it. */
function writeKey(key: string, value: object): boolean {
  const text = JSON.stringify({ version: VERSION, ...value });
  tried(() => localStorage.setItem(key, text));
  return tried(() => localStorage.getItem(key)) === text;
}

function removeKey(key: string): void {
  tried(() => localStorage.removeItem(key));
}

/** Marks a program as open in this tab, until the tab closes or the function returned is called. */
export function markAsOpen(id: string): () => void {
  const key = OPEN_MARKS + Math.random().toString(36).slice(2);
  const mark = (): unknown => writeKey(key, { id, since: Date.now() });
  const unmark = (): void => removeKey(key);
  mark();
  addEventListener('pageshow', mark);
  addEventListener('pagehide', unmark);
  return () => {
    removeEventListener('pageshow', mark);
    removeEventListener('pagehide', unmark);
    unmark();
  };
}

/** The ids of the programs that tabs have open. It clears away the marks that are too old. */
function openIds(): unknown[] {
  for (const key of keysFrom(OPEN_MARKS))
    if (Date.now() - Number(readKey(key).since) > MARK_MILLISECONDS) removeKey(key);
  return keysFrom(OPEN_MARKS).map((key) => readKey(key).id);
}

export class ProgramStore {
  readonly #prefix: string;

  constructor(page: string) {
    this.#prefix = `${EVERY_KEY}${JSON.stringify(page)} `;
  }

  read(id: string): StoredProgram | undefined {
    const { source, language: named, savedAt, bytes: base64 } = readKey(this.#keyOf(id));
    const language = LANGUAGE_IDS.find((known) => known === named);
    if (typeof source !== 'string' || !language || typeof savedAt !== 'number') return undefined;
    const bytes = typeof base64 === 'string' && tried(() => b4a.from(base64, 'base64'));
    return { id, source, language, savedAt, ...(bytes && { bytes }) };
  }

  list(): StoredProgram[] {
    return [...this.#keysById().keys()].flatMap((id) => this.read(id) ?? []);
  }

  /** Returns whether the browser took it. */
  write({ id, bytes, ...program }: StoredProgram): boolean {
    return writeKey(this.#keyOf(id), { ...program, bytes: bytes && b4a.toString(bytes, 'base64') });
  }

  remove(id: string): void {
    removeKey(this.#keyOf(id));
  }

  /**
   * Removes old programs, except those that a tab has open. Those that an earlier release stored
   * under a query stay too, because each query had its own ten, and the student expects to find them.
   */
  removeOld(ids: readonly string[]): void {
    const open = openIds();
    for (const id of ids) if (!open.includes(id)) removeKey(this.#prefix + id);
  }

  /** Removes those of the site's other pages too, because it is for leaving a shared computer. */
  removeAll(): void {
    for (const key of keysFrom(EVERY_KEY)) removeKey(key);
    tried(() => sessionStorage.removeItem(`${this.#prefix}shown`));
  }

  /** The program that this tab had on show, for a reload. Another tab may have made a newer one. */
  readShownId(): string | undefined {
    return tried(() => sessionStorage.getItem(`${this.#prefix}shown`)) ?? undefined;
  }

  writeShownId(id: string): void {
    tried(() => sessionStorage.setItem(`${this.#prefix}shown`, id));
  }

  readMazes(): TypedMazes {
    const { own, ownBefore } = readKey(`${this.#prefix}mazes`);
    return {
      ...(typeof own === 'string' && { own }),
      ...(typeof ownBefore === 'string' && { ownBefore }),
    };
  }

  writeMazes({ own, ownBefore }: TypedMazes): void {
    writeKey(`${this.#prefix}mazes`, { own, ownBefore });
  }

  #keysById(): Map<string, string> {
    return new Map(
      keysFrom(EVERY_KEY).flatMap((key) => {
        const plain = key.replace(QUERY_IN_KEY, '$1');
        return plain.startsWith(this.#prefix) ? [[plain.slice(this.#prefix.length), key]] : [];
      }),
    );
  }

  #keyOf(id: string): string {
    return this.#keysById().get(id) ?? this.#prefix + id;
  }
}
