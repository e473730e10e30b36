/** State that is declared once. The saved tab, the link and Share's snippets all come from here. */
import { batch, signal } from '@preact/signals-core';
import type { Workspace } from './workspace.js';

/** Whatever reads it is redrawn when it changes. */
export interface Field<Value> {
  value: Value;
}

export interface Declaration<Value> {
  /** Plain data, as is every later value. */
  readonly first: Value;
  /** It belongs to one maze, and starts afresh with another. */
  readonly ofMaze?: boolean;
  /** It outlasts an edit, but not a maze of another size. */
  readonly ofSize?: boolean;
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

/** It has its first value again while its owner is another than the one that it was set for. */
function fieldOf<Value>(owner: () => unknown, first: Value): Field<Value> {
  const held = signal({ owner: undefined as unknown, value: first });
  return {
    get value() {
      return held.value.owner === owner() ? held.value.value : first;
    },
    set value(value) {
      if (value !== this.value) held.value = { owner: owner(), value };
    },
  };
}

export class State {
  readonly #maze: Pick<Workspace, 'mazeKey' | 'puzzle'>;
  /** Those of every part, by path, such as `learn.flood.cell`. */
  #entries = new Map<string, Entry>();
  #path = '';
  #onShow = (): boolean => true;

  constructor(maze: Pick<Workspace, 'mazeKey' | 'puzzle'>) {
    this.#maze = maze;
  }

  /** The state of a view or a chapter. Its fields are in the link while it is on show. */
  part(name: string, onShow: () => boolean): State {
    const part = new State(this.#maze);
    part.#entries = this.#entries;
    part.#path = `${this.#path}${name}.`;
    part.#onShow = () => this.#onShow() && onShow();
    return part;
  }

  field<Value>(name: string, declaration: Declaration<Value>): Field<Value> {
    const { first, ofMaze, ofSize } = declaration;
    const size = (): unknown => ofSize && this.#maze.puzzle.value.maze.size;
    const field = ofMaze ? this.passing(first) : fieldOf(size, first);
    this.#entries.set(this.#path + name, { ...declaration, name, field, onShow: this.#onShow });
    return field;
  }

  /** Something that belongs to one maze, and is too fleeting to save. */
  passing<Value>(first: Value): Field<Value> {
    return fieldOf(() => this.#maze.mazeKey, first);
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

/** A step or a line that would give a hidden answer away. */
export const NUMBER_OF_ANSWER: typeof NUMBER_OF_MAZE = { ...NUMBER_OF_MAZE, spoils: true };

/** For a control to call. */
export function setter<Value>(field: Field<Value>): (value: Value) => void {
  return (value) => {
    field.value = value;
  };
}

export function matching(pattern: RegExp): (text: string) => string | undefined {
  return (text) => (pattern.test(text) ? text : undefined);
}

export const BOARD_TEXT: ReturnType<typeof matching> = matching(/^[.MO]{9}$/);

export const BOARD_OF_ANSWER: Declaration<string | undefined> = {
  first: undefined,
  ofMaze: true,
  parse: BOARD_TEXT,
  spoils: true,
};

export function oneOf<Name extends string>(names: readonly [Name, ...Name[]]): Declaration<Name> {
  return { first: names[0], parse: (text) => names.find((name) => name === text) };
}
