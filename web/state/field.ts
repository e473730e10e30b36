/** A value that belongs to an owner, such as one maze. Each owner has a value of its own. */
import { signal } from '@preact/signals-core';

/** Whatever reads it is redrawn when it changes. */
export interface Field<Value> {
  value: Value;
}

export class OwnedField<Value> implements Field<Value> {
  /** By owner, with the latest to be set last. An owner that is absent has the first value. */
  readonly values = signal<ReadonlyMap<string, Value>>(new Map());
  readonly owner: () => string;
  readonly #first: Value;
  readonly #mostOwners: number;

  constructor(owner: () => string, first: Value, mostOwners: number) {
    this.owner = owner;
    this.#first = first;
    this.#mostOwners = mostOwners;
  }

  get value(): Value {
    const [values, owner] = [this.values.value, this.owner()];
    return values.has(owner) ? (values.get(owner) as Value) : this.#first;
  }

  set value(value: Value) {
    if (value === this.value) return;
    const owner = this.owner();
    const values = [...this.values.value].filter(([other]) => other !== owner);
    if (value !== this.#first) values.push([owner, value]);
    this.values.value = new Map(values.slice(-this.#mostOwners));
  }
}
