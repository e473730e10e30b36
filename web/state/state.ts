/** State that is declared once. The saved tab, the link and Share's snippets all come from here. */
import { batch } from '@preact/signals-core';
import { type Field, OwnedField } from './field.js';
import type { Workspace } from './workspace.js';

export type { Field };

/** How many mazes keep their own game and place, for when Undo brings one of them back. */
const MOST_MAZES = 200;

export interface Declaration<Value> {
  /** Data that JSON can hold, or bytes, as is every later value. */
  readonly first: Value;
  /** Each maze has its own value, which comes back whenever the maze does. */
  readonly ofMaze?: boolean;
  /** Each size of maze has its own value, so it outlasts an edit. */
  readonly ofSize?: boolean;
  /** With this it is in links, as `String(value)`. A text that means nothing gives undefined. */
  readonly parse?: (text: string) => Value | undefined;
  /** It would give a hidden answer away, so such a link leaves it out. */
  readonly spoils?: boolean;
  /** Each change to it on show is a step for the browser's Back button, as a change of view is. */
  readonly stepForBack?: boolean;
}

/** Values by path, such as `play.moves`. One for a maze that is not on show has `@` and its owner added. */
export type SavedState = Readonly<Record<string, unknown>>;

interface Entry extends Declaration<unknown> {
  readonly name: string;
  readonly field: OwnedField<unknown>;
  readonly onShow: () => boolean;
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
    const owner = (): string => {
      if (ofMaze) return this.#maze.mazeKey;
      return ofSize ? String(this.#maze.puzzle.value.maze.size) : '';
    };
    const field = new OwnedField(owner, first, MOST_MAZES);
    this.#entries.set(this.#path + name, { ...declaration, name, field, onShow: this.#onShow });
    return field;
  }

  /** Something that belongs to one maze, and is too fleeting to save. */
  passing<Value>(first: Value): Field<Value> {
    return new OwnedField(() => this.#maze.mazeKey, first, 1);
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

  save(which: 'all' | 'linked'): SavedState {
    const entries = [...this.#entries].filter(([, { parse }]) => parse || which === 'all');
    return Object.fromEntries(
      entries.flatMap(([path, { field }]) =>
        [...field.values.value].map(([owner, value]) => [
          owner === field.owner() ? path : `${path}@${owner}`,
          value,
        ]),
      ),
    );
  }

  /**
   * Replaces these fields' values, once their maze is back. Any other field is only filled in if it
   * has no value yet, because what a student has won or answered since is newer.
   */
  restore(saved: SavedState, which: 'all' | 'linked'): void {
    const keyed = Object.entries(saved).map(([key, value]) => [key.split('@'), value] as const);
    for (const [path, { field, parse }] of this.#entries) {
      if (!parse && which === 'linked' && field.values.value.size > 0) continue;
      const own = keyed.filter(([[savedPath]]) => savedPath === path);
      field.values.value = new Map(own.map(([[, owner = field.owner()], value]) => [owner, value]));
    }
  }

  /** The values of the fields on show that are steps for Back. */
  stepsForBack(): unknown[] {
    return this.#stepsForBack().map(([, { field }]) => field.value);
  }

  /** Sets those fields as they were saved, and no others. */
  goBackTo(saved: SavedState): void {
    for (const [path, { field, first }] of this.#stepsForBack()) field.value = saved[path] ?? first;
  }

  #stepsForBack(): [path: string, entry: Entry][] {
    return [...this.#entries].filter(([, { stepForBack, onShow }]) => stepForBack && onShow());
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
