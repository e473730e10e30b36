/** State that is declared once. The saved tab, the link and Share's snippets all come from here. */
import { batch, signal } from '@preact/signals-core';

/** Whatever reads it is redrawn when it changes. */
export interface Field<Value> {
  value: Value;
}

export interface Declaration<Value> {
  /** Plain data, as is every later value. */
  readonly first: Value;
  /** It belongs to one maze, and starts afresh with another. */
  readonly ofMaze?: boolean;
  /** With this it is in links, as `String(value)`. A text that means nothing gives undefined. */
  readonly parse?: (text: string) => Value | undefined;
  /** It would give a hidden answer away, so such a link leaves it out. */
  readonly spoils?: boolean;
}

interface Entry extends Declaration<unknown> {
  readonly name: string;
  readonly field: Field<unknown>;
  readonly onShow: () => boolean;
}

export class State {
  readonly #mazeKey: () => string;
  /** Those of every part, by path, such as `learn.flood.cell`. */
  #entries = new Map<string, Entry>();
  #path = '';
  #onShow = (): boolean => true;

  constructor(mazeKey: () => string) {
    this.#mazeKey = mazeKey;
  }

  /** The state of a view or a chapter. Its fields are in the link while it is on show. */
  part(name: string, onShow: () => boolean): State {
    const part = new State(this.#mazeKey);
    part.#entries = this.#entries;
    part.#path = `${this.#path}${name}.`;
    part.#onShow = () => this.#onShow() && onShow();
    return part;
  }

  field<Value>(name: string, declaration: Declaration<Value>): Field<Value> {
    const { first, ofMaze } = declaration;
    const field = ofMaze ? this.passing(first) : signal(first);
    this.#entries.set(this.#path + name, { ...declaration, name, field, onShow: this.#onShow });
    return field;
  }

  /** Something that belongs to one maze, and is too fleeting to save. */
  passing<Value>(first: Value): Field<Value> {
    const mazeKey = this.#mazeKey;
    const held = signal<{ key: string; value: Value } | undefined>(undefined);
    return {
      get value() {
        return held.value?.key === mazeKey() ? held.value.value : first;
      },
      set value(value) {
        if (value !== this.value) held.value = { key: mazeKey(), value };
      },
    };
  }

  /** The field with this name in links: the one on show, or else the first that was declared. */
  find(name: string): Field<unknown> | undefined {
    return this.#linked(name)?.field;
  }

  /** Sets fields by their names in links. Undefined starts one afresh. */
  set(texts: Readonly<Record<string, string | undefined>>): void {
    batch(() => {
      for (const [name, text] of Object.entries(texts)) {
        const entry = this.#linked(name);
        if (entry) entry.field.value = (text ? entry.parse?.(text) : undefined) ?? entry.first;
      }
    });
  }

  /** Starts afresh all that a link can set. What a student has won or answered stays. */
  clear(): void {
    for (const { field, first, parse } of this.#entries.values()) if (parse) field.value = first;
  }

  link(hidesAnswer: boolean): Record<string, string> {
    const shared = [...this.#entries.values()].filter(
      ({ parse, onShow, spoils, field, first }) =>
        parse && onShow() && !(spoils && hidesAnswer) && field.value !== first,
    );
    return Object.fromEntries(shared.map(({ name, field }) => [name, String(field.value)]));
  }

  save(): Record<string, unknown> {
    const changed = [...this.#entries].filter(([, { field, first }]) => field.value !== first);
    return Object.fromEntries(changed.map(([path, { field }]) => [path, field.value]));
  }

  /** It comes after the maze. On Back, what has been won or answered since is newer, and stays. */
  restore(saved: Readonly<Record<string, unknown>>): void {
    this.clear();
    for (const [path, { field, first }] of this.#entries)
      if (path in saved && field.value === first) field.value = saved[path];
  }

  #linked(name: string): Entry | undefined {
    const named = [...this.#entries.values()].filter((entry) => entry.parse && entry.name === name);
    return named.find(({ onShow }) => onShow()) ?? named[0];
  }
}

/** A step, a cell or a line of one maze, if one has been chosen. */
export const NUMBER_OF_MAZE: Declaration<number | undefined> = {
  first: undefined,
  ofMaze: true,
  parse: (text) => (Number(text) >= 0 ? Math.trunc(Number(text)) : undefined),
};

export function matching(pattern: RegExp): (text: string) => string | undefined {
  return (text) => (pattern.test(text) ? text : undefined);
}

/** A board that may be one of the answer's. */
export const BOARD_OF_MAZE = {
  first: undefined,
  ofMaze: true,
  parse: matching(/^[.MO]{9}$/),
  spoils: true,
} satisfies Declaration<string | undefined>;

export function oneOf<Name extends string>(names: readonly [Name, ...Name[]]): Declaration<Name> {
  return { first: names[0], parse: (text) => names.find((name) => name === text) };
}
