/** Makes a JavaScript function from source text. It is the only place where text becomes code. */
import type { Callable } from '../classes.js';

/** It is held here, because the worker gives up its global one. */
const compile = Function;
let functionCount = 0;

export class Scope {
  readonly #names = new Map<object | symbol, string>();

  /**
   * A tag for pieces of source. Text and numbers are written into it. Anything else, such as a
   * helper function, a class or a Java string, is passed to the function as a constant.
   */
  readonly js = (
    pieces: TemplateStringsArray,
    ...values: (string | number | object | symbol)[]
  ): string => {
    let source = pieces[0] as string;
    for (const [index, value] of values.entries()) {
      const isText = typeof value === 'string' || typeof value === 'number';
      source += (isText ? value : this.#nameOf(value)) + (pieces[index + 1] as string);
    }
    return source;
  };

  /** Each function has a name of its own, or a browser would optimise all that look alike as one. */
  define(parameters: string, body: string, keyword = 'function', label = ''): Callable {
    const source = `"use strict";return(${keyword} j${functionCount++}${label}(${parameters}){${body}})`;
    return compile(...this.#names.values(), source)(...this.#names.keys());
  }

  #nameOf(value: object | symbol): string {
    const name = this.#names.get(value) ?? `k${this.#names.size}`;
    this.#names.set(value, name);
    return name;
  }
}
