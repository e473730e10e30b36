/**
 * A student's program may find a way to the JavaScript of the worker that runs it. So the worker
 * deletes everything that could reach the network or the page's storage, and keeps only a list of
 * harmless names.
 */
import { expose } from 'comlink';

/** A runtime needs these in order to compute, and none of them leads out of the worker. */
const HARMLESS = new RegExp(
  `^(${[
    '\\w*Array|\\w*Error|ArrayBuffer|DataView|Atomics|Object|Function|Boolean|Symbol|Number|BigInt',
    'Math|Date|String|RegExp|(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|JSON|Promise|Reflect',
    'Proxy|Intl|WebAssembly|Text(En|De)coder|globalThis|self|undefined|NaN|Infinity|isNaN',
    'isFinite|parseInt|parseFloat|performance|crypto|console|constructor',
  ].join('|')})$`,
);

/** `seal` will delete the worker's ways to talk, so Comlink is given its own copies. */
export function exposeThroughSeal(functions: object): void {
  expose(functions, {
    postMessage: self.postMessage.bind(self) as Worker['postMessage'],
    addEventListener: self.addEventListener.bind(self),
    removeEventListener: self.removeEventListener.bind(self),
  });
}

export function seal(): void {
  // `import()` is syntax and cannot be deleted, so we remove every way to turn text into code.
  for (const sample of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(sample), 'constructor', { value: undefined });
  }
  const inert = Object.defineProperty(() => {}, 'prototype', { value: Function.prototype });
  Object.assign(self, { Function: inert });
  for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!HARMLESS.test(name)) Reflect.deleteProperty(scope, name);
    }
  }
}
