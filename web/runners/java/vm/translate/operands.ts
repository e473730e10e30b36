/**
 * The operand stack (§2.6.2), as it is while a method is translated. Place 0 is the variable `s0`,
 * and so on. But a value that needs only local variables and arithmetic stays an expression until
 * it is used, so `iload_1 iload_2 iadd istore_3` becomes one statement.
 *
 * A value is a list of JavaScript expressions: two for a long, and one for all else.
 */
import { slotsOf } from '../descriptors.js';

const IS_SIMPLE = /^(\w+|\(-\d+\))$/;

export class Operands {
  /** How many of the variables `s0`, `s1`, … have been used. */
  variableCount = 0;
  #entries: string[] = [];
  readonly #emit: (statement: string) => void;

  constructor(emit: (statement: string) => void) {
    this.#emit = emit;
  }

  get height(): number {
    return this.#entries.length;
  }

  /** The expressions must have no effects, and must read nothing but variables. */
  push(type: string, ...value: string[]): void {
    this.#entries.push(...value, ...(type === 'D' ? ['0'] : []));
  }

  pop(type: string): string[] {
    const value = this.#entries.splice(this.height - slotsOf(type));
    return type === 'D' ? value.slice(0, 1) : value;
  }

  /** Pops several values, and gives their expressions in the order in which they were pushed. */
  popAll(types: Iterable<string>, how: 'pop' | 'popSimple' = 'pop'): string[] {
    const values = [...types].reverse().map((type) => this[how](type));
    return values.reverse().flat();
  }

  /** For a value that will be mentioned more than once. */
  popSimple(type: string): string[] {
    for (let place = this.height - slotsOf(type); place < this.height; place++)
      if (!IS_SIMPLE.test(this.#entries[place] as string)) this.#settle(place);
    return this.pop(type);
  }

  /** Evaluates a value now, and pushes it. */
  compute(type: string, ...value: string[]): void {
    const variables = value.map((_, half) => this.#variable(this.height + half));
    this.assign(variables, value);
    this.push(type, ...variables);
  }

  /** First it works out whatever on the stack still needs the variables' old values. */
  assign([variable = '', high]: readonly string[], [value, highValue]: readonly string[]): void {
    this.#settleUsersOf(variable, this.height);
    if (high) this.#settleUsersOf(high, this.height);
    if (!high) this.#emit(`${variable}=${value};`);
    else this.#emit(`t=${value};${high}=${highValue};${variable}=t;`);
  }

  /** Before a jump, every value must be in its own variable, where the target expects it. */
  settleAll(): void {
    for (let place = 0; place < this.height; place++) this.#settle(place);
  }

  /** At the target of a jump. */
  restart(height: number): void {
    this.#entries = Array.from({ length: height }, (_, place) => this.#variable(place));
  }

  /** The `dup` instructions: it copies the top `count` places, and puts them below `under` more. */
  duplicate(count: number, under: number): void {
    const bottom = this.height - count - under;
    for (let place = bottom; place < this.height; place++)
      if (under > 0 || !IS_SIMPLE.test(this.#entries[place] as string)) this.#settle(place);
    if (under === 0) {
      this.#entries.push(...this.#entries.slice(bottom));
      return;
    }
    this.settleAll();
    const top = this.height;
    for (let from = top - 1; from >= bottom; from--) this.#emit(`s${from + count}=s${from};`);
    for (let copy = 0; copy < count; copy++) this.#emit(`s${bottom + copy}=s${top + copy};`);
    this.restart(top + count);
  }

  #variable(place: number): string {
    this.variableCount = Math.max(this.variableCount, place + 1);
    return `s${place}`;
  }

  #settle(place: number): void {
    const [variable, value] = [this.#variable(place), this.#entries[place]];
    if (value === variable) return;
    this.#settleUsersOf(variable, place);
    this.#emit(`${variable}=${value};`);
    this.#entries[place] = variable;
  }

  #settleUsersOf(variable: string, below: number): void {
    for (let place = 0; place < below; place++)
      if (this.#entries[place]?.includes(variable)) this.#settle(place);
  }
}
