// The API where the platform lacks something. Each case needs a process of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { pathTo } from '../support/mazes.mjs';

/** What solving prints, or the error that it throws, after `setUp` has run. */
function outcomeAfter(setUp, maze = '1\nBBB') {
  const script = `${setUp};
    const { solve } = await import('maze-tac-toe');
    try { console.log(solve(${JSON.stringify(maze)}).count); } catch (error) { console.log(error.code, error.message); }`;
  const options = { cwd: pathTo(''), encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], options).trim();
}

const failing = (name, error) => `WebAssembly.${name} = function () { throw ${error}; }`;

test("it imports and solves without TextEncoder and TextDecoder, as under Jest's jsdom", () => {
  const remove = 'delete globalThis.TextEncoder; delete globalThis.TextDecoder';
  assert.equal(outcomeAfter(remove), '0');
  const damaged = 'Bessie 🐄\n4\n############\n###BBBM€1###\n###......###\n############';
  assert.match(outcomeAfter(remove, damaged), /Line 4, column 7.*M€1/);
  assert.equal(outcomeAfter(remove, damaged), outcomeAfter('', damaged));
});

test('each reason that the engine cannot start gets its own message', () => {
  const oldChrome =
    "new RangeError('WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.')";
  const policy = "new WebAssembly.CompileError('Refused to compile or instantiate')";
  const noMemory = "new RangeError('Out of memory: Cannot allocate Wasm memory for new instance')";
  for (const [setUp, pattern] of [
    ['delete globalThis.WebAssembly', /^no-webassembly This browser has no WebAssembly/],
    [failing('Module', oldChrome), /^no-webassembly This browser is too old.*115/],
    [failing('Module', policy), /^no-webassembly This site.*wasm-unsafe-eval/],
    [failing('Instance', noMemory), /^out-of-memory/],
  ]) {
    assert.match(outcomeAfter(setUp), pattern);
  }
});
