/** Python can reach this worker's JavaScript, so the worker gives up all but the language itself. */

/** What Pyodide needs in order to compute. None of it leads out of the worker. */
const HARMLESS = new RegExp(
  `^(${[
    '\\w*Array|\\w*Error|ArrayBuffer|DataView|Atomics|Object|Function|Boolean|Symbol|Number|BigInt',
    'Math|Date|String|RegExp|(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|JSON|Promise|Reflect',
    'Proxy|Intl|WebAssembly|Text(En|De)coder|globalThis|self|undefined|NaN|Infinity|isNaN',
    'isFinite|parseInt|parseFloat|performance|crypto|console|constructor',
  ].join('|')})$`,
);

export function seal(): void {
  // `import()` is syntax, and cannot be removed. So no text may become code.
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
