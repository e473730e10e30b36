// The plain search and the single flood, compiled with the engine's flags.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from '../lib/engine.mjs';
import { ROOT } from '../lib/process.mjs';

/** @typedef {'plain_search' | 'one_flood'} Yardstick */
/** @typedef {Record<Yardstick | 'text_take', (value: number) => number>} Calls */

cmakeBuild({ folder: 'build/wasm', target: 'yardsticks', wasm: true });
const module = new WebAssembly.Module(readFileSync(join(ROOT, 'build/wasm/yardsticks.wasm')));
const wasm = /** @type {Calls & { memory: WebAssembly.Memory, _initialize: () => void }} */ (
  new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth() {} } }).exports
);
wasm._initialize();

/**
 * The text is in memory before the call, which favours the yardstick.
 * @param {Yardstick} name @param {string} text @returns {() => number}
 */
export function yardstick(name, text) {
  const address = wasm.text_take(text.length);
  new TextEncoder().encodeInto(text, new Uint8Array(wasm.memory.buffer, address, text.length));
  return () => wasm[name](address);
}
