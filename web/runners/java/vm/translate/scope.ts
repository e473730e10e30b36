/** Makes a JavaScript function from source text. It is the only place where text becomes code. */
import type { Callable } from '../classes.js';

/** It is held here, because the worker gives up its global one. */
const compile = Function;
let functionCount = 0;

/**
 * Chromium treats a closure's variables as constants, except in a loop that it optimises while that
 * loop runs, such as a search in `main`. Globals are constants there too, so a program uses those.
 */
const globalNames = new Map<object | symbol, string>();

function globalNameOf(value: object | symbol): string {
  const name = globalNames.get(value) ?? `javaConstant${globalNames.size}`;
  globalNames.set(value, name);
  Object.defineProperty(globalThis, name, { value });
  return name;
}

export class Scope {
  readonly #usesGlobals: boolean;
  readonly #names = new Map<object | symbol, string>();

  constructor(usesGlobals = false) {
    this.#usesGlobals = usesGlobals;
  }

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
    if (this.#usesGlobals) return globalNameOf(value);
    const name = this.#names.get(value) ?? `k${this.#names.size}`;
    this.#names.set(value, name);
    return name;
  }
}
